import { readdirSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { digestOf } from '../../sim/core/digest.ts';
import { StorageError } from '../../sim/history/recorder.ts';
import { verifyHistory } from '../../sim/history/verify.ts';
import { hashOfFile, run, scratchFolder, worldOf } from '../support/worlds.ts';
import { failOnDamage, query, recorded, reopened, SMALL } from './support.ts';

/** A bare world, with no history, run straight to `tick`. Also gives each tick's population. */
function straightRun(edits, tick) {
  const world = worldOf(SMALL);
  const populations = [];
  for (let now = 0; ; now++) {
    populations.push(world.stats().population);
    for (const edit of edits)
      if (edit.tick === now) world.setParams({ ...world.setup.params, maxEnergy: edit.maxEnergy });
    if (now === tick) return { digest: digestOf(world), populations };
    world.step();
  }
}

const anyAction = fc.oneof(
  fc.record({ run: fc.integer({ min: 1, max: 9 }) }),
  fc.record({ edit: fc.constant(true) }),
  fc.record({ snapshot: fc.constant(true) }),
  fc.record({ returnTo: fc.nat() }),
  fc.record({ reopen: fc.constantFrom('after a crash', 'from a save') }),
);

it('equals a straight run with the same edits, whatever is saved, reopened, returned to and branched', async () => {
  const at = scratchFolder();
  let [files, mostBranches] = [0, 0];
  const holds = fc.property(fc.array(anyAction, { minLength: 15, maxLength: 30 }), (actions) => {
    let path = at(`${files++}.vivarium`);
    let simulation = recorded(path);
    // The model: each branch's edits, and the moments that were kept.
    const scripts = new Map([[1, []]]);
    const moments = [];
    let maxEnergy = 150;
    for (const action of actions) {
      const before = simulation.position;
      if (action.run) run(simulation, action.run);
      if (action.edit) {
        const wasPast = simulation.isInThePast;
        simulation.setParams({ maxEnergy: --maxEnergy });
        expect(scripts.has(simulation.position.branch)).toBe(!wasPast);
        scripts.set(simulation.position.branch, [
          ...scripts.get(before.branch).slice(0, before.edits),
          { tick: before.tick, maxEnergy },
        ]);
      }
      if (action.snapshot) {
        simulation.snapshot({ name: 'kept', thumbnail: null });
        moments.push(before);
      }
      if ('returnTo' in action && moments.length > 0)
        simulation.goTo(moments[action.returnTo % moments.length], failOnDamage);
      if (action.reopen) {
        if (action.reopen === 'from a save') {
          path = at(`${files++}.vivarium`);
          simulation.saveCopy(path);
        }
        simulation.commit();
        simulation.close();
        simulation = reopened(path);
        simulation.recordInPlace();
        expect(simulation.position).toEqual(before);
      }
      const { branch, tick, edits } = simulation.position;
      expect(digestOf(simulation.world)).toBe(straightRun(scripts.get(branch).slice(0, edits), tick).digest);
    }
    // No future was lost on the way.
    simulation.commit();
    const { history } = simulation;
    for (const [branch, script] of scripts) {
      const end = history.endOf(branch);
      const { digest, populations } = straightRun(script, end.tick);
      simulation.goTo(end, failOnDamage);
      expect(digestOf(simulation.world)).toBe(digest);
      expect([...history.generationsBetween(history.lineOf(branch), 0, end.tick)].map((row) => row[1])).toEqual(
        populations,
      );
    }
    expect(verifyHistory(history, 1)).toBe(history.snapshots().length);
    simulation.close();
    mostBranches = Math.max(mostBranches, scripts.size);
  });
  await fc.assert(holds, { numRuns: 25 });
  expect(mostBranches).toBeGreaterThan(2);
});

it('stores a change of parameter with its tick, and leaves one plain file', () => {
  const at = scratchFolder();
  const simulation = run(recorded(at('a.vivarium')), 7);
  simulation.setParams({ sunTop: 30, shade: 6 });
  simulation.commit();
  simulation.close();
  expect(readdirSync(at())).toEqual(['a.vivarium']);
  expect(query(at('a.vivarium'), 'SELECT branch, tick, edit FROM edits')).toEqual([
    { branch: 1, tick: 7, edit: '{"type":"params","params":{"sunTop":30}}' },
  ]);
});

it('does not change a file that it only opens, runs and edits', () => {
  const at = scratchFolder();
  run(recorded(at('work.vivarium')), 5).saveCopy(at('saved.vivarium'));
  const before = hashOfFile(at('saved.vivarium'));
  const simulation = run(reopened(at('saved.vivarium')), 5);
  simulation.setParams({ sunTop: 3 });
  simulation.commit();
  simulation.close();
  expect(hashOfFile(at('saved.vivarium'))).toBe(before);
});

it('refuses a second writer and a save over a file that is being written, but not a reader', () => {
  const at = scratchFolder();
  const first = run(recorded(at('a.vivarium')), 5);
  first.commit();
  const second = reopened(at('a.vivarium'));
  expect(second.position.tick).toBe(5);
  expect(() => second.recordInPlace()).toThrow('another program is using it');
  expect(() => recorded(at('b.vivarium')).saveCopy(at('a.vivarium'))).toThrow('another program is using it');
  run(first, 1).commit();
  expect(reopened(at('a.vivarium')).position.tick).toBe(6);
});

it('loses nothing to a full disk once there is room again', () => {
  const path = scratchFolder()('a.vivarium');
  const simulation = run(recorded(path), 300);
  simulation.setParams({ sunTop: 30 });
  const { db } = simulation.history;
  db.pragma(`max_page_count = ${db.pragma('page_count', { simple: true })}`);
  expect(() => simulation.snapshot()).toThrow(StorageError);
  expect(() => simulation.snapshot()).toThrow('the disk is full');
  expect(reopened(path).position.tick).toBe(0);
  db.pragma('max_page_count = 1000000');
  simulation.commit();
  expect(digestOf(reopened(path).world)).toBe(digestOf(simulation.world));
  expect(query(path, 'SELECT count(*) AS n FROM generations')).toEqual([{ n: 301 }]);
});

it('takes a snapshot in steps, and drops one that an edit has overtaken', () => {
  const simulation = run(recorded(scratchFolder()('a.vivarium')), 5);
  const overtaken = simulation.snapshotInSteps();
  overtaken.next();
  simulation.setParams({ maxEnergy: 20 });
  expect([...overtaken]).toHaveLength(0);
  expect([...simulation.snapshotInSteps()].length).toBeGreaterThan(40);
  expect(simulation.history.snapshots()).toMatchObject([
    { tick: 0 },
    { tick: 5, edits: 1, digest: digestOf(simulation.world) },
  ]);
  expect(verifyHistory(simulation.history, 1)).toBe(2);
});
