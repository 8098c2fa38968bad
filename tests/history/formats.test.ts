// A file of each format version that was ever released. They are never made again.
import { expect, it } from 'vitest';
import { digestOf } from '../../sim/core/digest.ts';
import { verifyHistory } from '../../sim/history/verify.ts';
import { fixture, run, worldOf } from '../support/worlds.ts';
import { reopened } from './support.ts';

it('opens format 1 whole: bots with an edit on each of two branches, and a named snapshot', () => {
  const { world, history, position } = reopened(fixture('format-1-bots.vivarium'));
  const straight = run(worldOf({ seed: 5, width: 24, height: 16 }), 20);
  straight.setParams({ ...straight.setup.params, shade: 2 });
  expect(position).toEqual({ branch: 2, tick: 45, edits: 1 });
  expect(digestOf(world)).toBe(digestOf(run(straight, 25)));
  expect(history.branches().map(({ lastTick }) => lastTick)).toEqual([40, 45]);
  expect(history.snapshots().flatMap(({ name }) => name ?? [])).toEqual(['Early days']);
  expect(verifyHistory(history, 1)).toBe(4);
});
