import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { digestOf } from '../../sim/core/digest.ts';
import { StorageError } from '../../sim/history/recorder.ts';
import { verifyHistory } from '../../sim/history/verify.ts';
import { hashOfFile, run, scratchFolder } from '../support/worlds.ts';
import { query, recorded, reopened } from './support.ts';

it('stores a change of parameter with its tick, and leaves one plain file', () => {
  const at = scratchFolder();
  const simulation = run(recorded(at('a.vivarium')), 7);
  simulation.editor.setParams({ sunTop: 30, shade: 6 });
  simulation.commit();
  simulation.close();
  expect(readdirSync(at())).toEqual(['a.vivarium']);
  expect(query(at('a.vivarium'), 'SELECT branch, tick, edit FROM edits')).toEqual([
    { branch: 1, tick: 7, edit: '{"type":"params","params":{"sunTop":30}}' },
  ]);
});

it('does not change a file that it only opens, runs and edits', () => {
  const at = scratchFolder();
  run(recorded(at('work.vivarium')), 5).saver.saveCopy(at('saved.vivarium'));
  const before = hashOfFile(at('saved.vivarium'));
  const simulation = run(reopened(at('saved.vivarium')), 5);
  simulation.editor.setParams({ sunTop: 3 });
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
  expect(() => recorded(at('b.vivarium')).saver.saveCopy(at('a.vivarium'))).toThrow('another program is using it');
  run(first, 1).commit();
  expect(reopened(at('a.vivarium')).position.tick).toBe(6);
});

it('loses nothing to a full disk once there is room again', () => {
  const path = scratchFolder()('a.vivarium');
  const simulation = recorded(path);
  simulation.saver.takesDueSnapshots = false;
  run(simulation, 300).editor.setParams({ sunTop: 30 });
  const { db } = simulation.history;
  db.pragma(`max_page_count = ${db.pragma('page_count', { simple: true })}`);
  expect(() => simulation.saver.snapshot()).toThrow(StorageError);
  expect(() => simulation.saver.snapshot()).toThrow('the disk is full');
  expect(reopened(path).position.tick).toBe(0);
  db.pragma('max_page_count = 1000000');
  simulation.commit();
  expect(digestOf(reopened(path).world)).toBe(digestOf(simulation.world));
  expect(query(path, 'SELECT count(*) AS n FROM generations')).toEqual([{ n: 301 }]);
});

it('takes a snapshot in steps, and drops one that an edit has overtaken', () => {
  const simulation = run(recorded(scratchFolder()('a.vivarium')), 5);
  const overtaken = simulation.saver.snapshotInSteps();
  overtaken.next();
  simulation.editor.setParams({ maxEnergy: 20 });
  expect([...overtaken]).toHaveLength(0);
  expect([...simulation.saver.snapshotInSteps()].length).toBeGreaterThan(40);
  expect(simulation.history.snapshots()).toMatchObject([
    { tick: 0 },
    { tick: 5, edits: 1, digest: digestOf(simulation.world) },
  ]);
  expect(verifyHistory(simulation.history, 1)).toBe(2);
});
