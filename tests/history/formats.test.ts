// A file of each format version that was ever released. They are never made again.
import { copyFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { digestOf } from '../../sim/core/digest.ts';
import { FORMAT_VERSION } from '../../sim/history/schema.ts';
import { verifyHistory } from '../../sim/history/verify.ts';
import { fixture, run, scratchFolder, worldOf } from '../support/worlds.ts';
import { query, reopened } from './support.ts';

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

it('opens format 1 whole: stones with evolved exchange, and one added by hand', () => {
  const { world, history } = reopened(fixture('format-1-stones.vivarium'));
  const straight = run(worldOf({ world: 'stones', seed: 5, width: 5, params: { exchange: 'evolved' } }), 10);
  straight.plan({ do: 'add', at: { x: 2, y: 2 } }).apply();
  expect(digestOf(world)).toBe(digestOf(run(straight, 10)));
  expect(world.descent()).toEqual(straight.descent());
  expect(verifyHistory(history, 1)).toBe(2);
});

it('opens format 2 whole: bots with families, a diary, a budget and two branches', () => {
  const { world, history } = reopened(fixture('format-2-bots.vivarium'));
  const straight = run(worldOf({ seed: 5, width: 32, height: 24, params: { sunPace: 0, sunBottom: 16 } }), 600);
  straight.setParams({ ...straight.setup.params, sunTop: 12 });
  expect(digestOf(world)).toBe(digestOf(run(straight, 300)));
  expect(world.descent()).toEqual(straight.descent());
  expect([history.budget(), history.diary().length > 0]).toEqual([20_000_000, true]);
  expect(verifyHistory(history, 1)).toBe(history.snapshots().length);
});

it('goes on with a file of format 1, which then is of the present format and has lost nothing', () => {
  const path = scratchFolder()('old.vivarium');
  copyFileSync(fixture('format-1-bots.vivarium'), path);
  const simulation = reopened(path);
  simulation.recordInPlace();
  simulation.addNote('Still here');
  run(simulation, 100).snapshot();
  simulation.close();
  const { history } = reopened(path);
  expect(query(path, 'PRAGMA user_version')).toEqual([{ user_version: FORMAT_VERSION }]);
  expect(history.diary()).toContainEqual(expect.objectContaining({ tick: 45, text: 'Still here' }));
  expect(history.snapshots().flatMap(({ name }) => name ?? [])).toEqual(['Early days']);
  expect(verifyHistory(history, 1)).toBeGreaterThan(4);
});
