import { expect, it } from 'vitest';
import { digestOf } from '../../sim/core/digest.ts';
import { saveSnapshot } from '../../sim/core/snapshot.ts';
import { scratchFolder, worldOf } from '../support/worlds.ts';
import { query, recorded, reopened } from './support.ts';

/** Its 22,500 random genomes of 48 bytes each cannot be packed into one piece of a megabyte. */
const CROWDED = { world: 'bots', seed: 1, width: 150, height: 150, params: { density: 1 } };

const LOOSE = 'SELECT count(*) n FROM snapshot_chunks WHERE snapshot NOT IN (SELECT id FROM snapshots)';
const looseIn = (path) => query(path, LOOSE)[0].n;

it('hides the pieces of a snapshot that was broken off, saves none of them, and deletes them with the next', () => {
  const at = scratchFolder();
  const path = at('a.vivarium');
  const simulation = recorded(path, CROWDED);
  const { saver, editor, history } = simulation;
  const breakOff = () => {
    const steps = saver.snapshotInSteps();
    while (history.db.prepare(LOOSE).get().n === 0) expect(steps.next().done).toBe(false);
    steps.return();
  };
  editor.setParams({ mutationRate: 0 });
  breakOff();
  expect(looseIn(path)).toBeGreaterThan(0);
  expect(reopened(path).history.snapshots()).toMatchObject([{ edits: 0 }]);
  simulation.recorder.copyTo(at('copy.vivarium'));
  expect(looseIn(at('copy.vivarium'))).toBe(0);

  simulation.commit(() => history.db.exec('UPDATE settings SET budget = 1000000'));
  for (const maxAge of [100, 200, 300]) {
    editor.setParams({ maxAge });
    saver.snapshot();
  }
  // Over its budget, a file keeps the first snapshot and the two newest.
  expect(history.snapshots()).toMatchObject([{ edits: 0 }, { edits: 3 }, { edits: 4 }]);
  expect(looseIn(path)).toBe(0);
  expect(query(path, 'PRAGMA freelist_count')).toEqual([{ freelist_count: 0 }]);
  expect(history.db.pragma('foreign_keys', { simple: true })).toBe(1);
  expect(digestOf(reopened(path).world)).toBe(digestOf(simulation.world));
});

it('prunes the same tree in parts, whether that is broken off or overtaken by another snapshot', () => {
  // 128 x 128 cells have about 49,000 slots for genotypes, which is more than one part.
  const scene = { world: 'bots', seed: 2, width: 128, height: 128, params: { density: 1 } };
  const stored = (world) => Buffer.concat(Array.from(saveSnapshot(world), (chunk) => chunk.slice()));
  const [unbroken, ...others] = [null, 'broken off', 'overtaken'].map((how) => {
    const world = worldOf(scene);
    for (let tick = 0; tick < 12; tick++) world.step();
    if (how) {
      const parts = world.families.tree.pruneInParts();
      expect(parts.next().done).toBe(false);
      if (how === 'overtaken') stored(world);
      parts.return();
    }
    world.step();
    return stored(world);
  });
  for (const other of others) expect(other.equals(unbroken)).toBe(true);
});
