import { mkdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { expect, it, vi } from 'vitest';
import { run, scratchFolder } from '../support/worlds.ts';
import { recorded, reopened } from './support.ts';

// Elsewhere than on Windows it changes nothing. So there a stand-in marks the paths that have been through it.
const namespaced = vi.hoisted(() => []);
vi.mock('node:path', async (original) => {
  const path = await original();
  const toNamespacedPath = (each) => {
    namespaced.push(each);
    return process.platform === 'win32' ? path.toNamespacedPath(each) : `/.${each}`;
  };
  return { ...path, toNamespacedPath };
});

it('records, saves and opens at a path of over 260 characters, and names it as it was given', () => {
  const folder = join(scratchFolder()(), ...Array(3).fill('long'.repeat(22)));
  mkdirSync(folder, { recursive: true });
  const path = join(folder, 'saved.vivarium');
  run(recorded(join(folder, 'work.vivarium')), 3).saver.saveCopy(path);
  const { history, position } = reopened(path);
  expect([position.tick, history.path]).toEqual([3, path]);
  expect(history.db.name).not.toBe(path);
  expect(namespaced.filter((each) => each.startsWith(`${folder}${sep}.saved.vivarium`))).toHaveLength(1);
});
