import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createWorld } from '../../sim/core/setup.ts';
import { sceneFrom } from '../../sim/files/scene-file.ts';

export function worldOf(scene, { threads = 1, options = {} } = {}) {
  const world = createWorld(sceneFrom({ world: 'bots', seed: 1, ...scene }), options, threads);
  // The hook keeps the world alive, and Electron has room for only about a hundred at once.
  if (threads > 1) onTestFinished(() => world.dispose());
  return world;
}

export function run(world, ticks) {
  for (let tick = 0; tick < ticks; tick++) world.step();
  return world;
}

export const listsOf = (world) =>
  Object.fromEntries(Object.entries(world.contents()).map(([name, list]) => [name, [...list]]));

export const newFolder = () => realpathSync(mkdtempSync(join(tmpdir(), 'vivarium-test-')));
export const removeFolder = (folder) => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });

/** Gives paths in a folder that is removed after the test. */
export function scratchFolder() {
  const folder = newFolder();
  onTestFinished(() => removeFolder(folder));
  return (name = '') => join(folder, name);
}

export const hashOfFile = (path) => createHash('sha256').update(readFileSync(path)).digest('hex');

export const fixture = (name) => join(import.meta.dirname, '../fixtures', name);
