// @module-tag slow
import { statSync } from 'node:fs';
import { expect, it } from 'vitest';
import { digestOf } from '../../sim/core/digest.ts';
import { withTable } from '../../sim/export/tables/read.ts';
import { STATS } from '../../sim/export/tables/stats.ts';
import { ALL_EDITS } from '../../sim/history/branch-path.ts';
import { usageOf } from '../../sim/history/budget.ts';
import { setBudget } from '../../sim/history/history-changes.ts';
import { verifyHistory } from '../../sim/history/verify.ts';
import { run, scratchFolder, worldOf } from '../support/worlds.ts';
import { failOnDamage, recorded, reopened, SMALL } from './support.ts';

const TINY = { ...SMALL, seed: 5, width: 32, height: 24 };
const BUDGET = 1_000_000;
const TICKS = 17_000;
const EDIT_TICK = 1234;

it('stays within its budget, and keeps what matters and the way to every tick', () => {
  const at = scratchFolder();
  const simulation = recorded(at('a.vivarium'), TINY);
  simulation.saver.takesDueSnapshots = false;
  const straight = worldOf(TINY);
  const names = straight.kind.stats.map(({ name }) => name);
  const rowNow = () => {
    const stats = straight.stats();
    return [straight.setup.tick, ...names.map((name) => stats[name]), 1];
  };
  const rows = [rowNow()];
  const digests = new Map();
  setBudget(simulation, BUDGET);
  for (let tick = 1; tick <= TICKS; tick++) {
    for (const each of [simulation, straight]) each.step();
    rows.push(rowNow());
    if (tick === EDIT_TICK) {
      simulation.editor.setParams({ sunTop: 20 });
      straight.setParams({ ...straight.setup.params, sunTop: 20 });
    }
    if (tick === 777) simulation.saver.snapshot({ name: 'Named', thumbnail: null });
    if (tick % 200 === 0 || simulation.playhead.current.events.length > 0) simulation.saver.snapshot();
    if (tick % 4001 === 0) digests.set(tick, digestOf(straight));
  }
  const { history } = simulation;
  expect(straight.stats().population).toBeGreaterThan(0);
  expect(usageOf(history)).toMatchObject({ warning: null });

  const snapshots = history.snapshots();
  expect(snapshots.length).toBeLessThan(TICKS / 200 / 2);
  expect(snapshots.find(({ name }) => name === 'Named').tick).toBe(777);
  const moments = history.diary().map(({ tick }) => tick);
  expect(moments.length).toBeGreaterThan(5);
  expect(snapshots.map(({ tick }) => tick)).toEqual(expect.arrayContaining([0, ...moments]));

  const kept = history.generationsAt(
    history.branchPath(1),
    rows.map(([tick]) => tick),
  );
  expect(kept.length).toBeLessThan(TICKS / 3);
  for (const [from, to] of [
    [0, TICKS + 1],
    [8192, 16_384],
  ]) {
    for (let column = 1; column <= names.length; column++) {
      const extremes = (table) => {
        const values = table.filter(([tick]) => tick >= from && tick < to).map((row) => row[column]);
        return [Math.min(...values), Math.max(...values)];
      };
      expect(extremes(kept)).toEqual(extremes(rows));
    }
  }

  const notes = [];
  const options = { threads: 1, onDamage: failOnDamage, onNote: (note) => notes.push(note) };
  const replayed = withTable(history, 1, STATS, { to: TICKS }, options, (table) => [...table.rows]);
  // As text, which is many times quicker to compare.
  expect(JSON.stringify(replayed)).toBe(JSON.stringify(rows));
  expect(notes[0].replaceAll(',', '')).toContain(`Replayed ${rows.length - kept.length} thinned-out ticks`);

  for (const [tick, digest] of digests) {
    simulation.playhead.goTo({ branch: 1, tick, edits: ALL_EDITS }, failOnDamage);
    expect(digestOf(simulation.world)).toBe(digest);
  }
  expect(verifyHistory(history, 1)).toBeGreaterThan(10);
  simulation.close();
  expect(statSync(at('a.vivarium')).size).toBeLessThanOrEqual(BUDGET);
});

it('warns where the budget holds fewer than three snapshots, and keeps three', () => {
  const simulation = recorded(scratchFolder()('a.vivarium'), { width: 200, height: 200 });
  expect(usageOf(simulation.history).warning).toBeNull();
  setBudget(simulation, BUDGET);
  for (let round = 0; round < 5; round++) run(simulation, 1).saver.snapshot();
  expect(usageOf(simulation.history).warning).toContain('fewer than three snapshots');
  expect(simulation.history.snapshots().map(({ tick }) => tick)).toEqual([0, 4, 5]);
});

it('blames the three snapshots that always stay, where the first is the large one', () => {
  const simulation = recorded(scratchFolder()('a.vivarium'), { width: 200, height: 200 });
  setBudget(simulation, BUDGET);
  simulation.editor.setParams({ sunTop: 0, sunBottom: 0 });
  run(simulation, 150).saver.snapshot();
  run(simulation, 1).saver.snapshot();
  const [first, , last] = simulation.history.snapshots().map(({ bytes }) => bytes);
  expect(3 * last).toBeLessThan(first);
  setBudget(simulation, first);
  expect(usageOf(simulation.history).warning).toContain('fewer than three snapshots');
});

it.each([
  ['bots', TINY],
  ['stones', { world: 'stones', width: 6 }],
])('%s: a branch that starts at a thinned-out tick has that tick’s statistics, and opens again', (_, scene) => {
  const path = scratchFolder()('a.vivarium');
  const simulation = recorded(path, scene);
  const stats = run(simulation, 20).world.stats();
  simulation.saver.snapshot();
  run(simulation, 20).commit(({ db }) => db.exec('DELETE FROM generations WHERE tick BETWEEN 1 AND 39'));
  simulation.playhead.goTo({ branch: 1, tick: 20, edits: 0 }, failOnDamage);
  simulation.editor.setParams({ mutationRate: 0.5 });
  simulation.commit();
  simulation.close();
  const { position, history } = reopened(path);
  expect(position).toEqual({ branch: 2, tick: 20, edits: 1 });
  expect(history.generationsAt(history.branchPath(2), [20])).toEqual([
    [20, ...history.kind.stats.map(({ name }) => stats[name]), 1],
  ]);
});
