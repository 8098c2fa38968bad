// @module-tag slow
import { copyFileSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { beforeEach, expect, it } from 'vitest';
import { digestOf } from '../../sim/core/digest.ts';
import { InputError } from '../../sim/core/errors.ts';
import { verifyHistory } from '../../sim/history/verify.ts';
import { WorldFile } from '../../sim/history/world-file.ts';
import { hashOfFile, run, scratchFolder, worldOf } from '../support/worlds.ts';
import { query, recorded, reopened, SMALL } from './support.ts';

let at;
let path;
let digest;

beforeEach(() => {
  at = scratchFolder();
  path = at('world.vivarium');
  const simulation = run(recorded(at('work.vivarium')), 10);
  simulation.editor.setParams({ sunTop: 30 });
  run(simulation, 10).saver.saveCopy(path);
  digest = digestOf(simulation.world);
});

const sql = (statement) => () => query(path, statement);

it.each([
  ['empty', () => truncateSync(path, 0), 'the file is empty'],
  ['cut in its header', () => truncateSync(path, 10), 'is cut short'],
  ['cut by a byte', () => truncateSync(path, readFileSync(path).length - 1), 'is cut short'],
  ['text', () => writeFileSync(path, 'hello'), 'not a Vivarium world file: it is of another kind'],
  ['another program’s', sql('PRAGMA application_id = 0'), "another program's SQLite database"],
  ['of a newer format', sql('PRAGMA user_version = 99'), 'newer Vivarium: its format is version 99'],
  ['of newer rules', sql('UPDATE settings SET rules_version = 2'), 'version 2 of the rules of bots'],
  ['of an unknown world', sql("UPDATE settings SET world = 'ants'"), 'a world called "ants"'],
  ['oversized', sql('UPDATE settings SET width = 1000000'), 'width must be a whole number from 8 to 4,096'],
  ['at a tick that never was', sql('UPDATE settings SET tick = 1000000000'), 'no record of tick 1000000000'],
  ['without a table', sql('DROP TABLE edits'), 'the table edits is missing'],
  [
    'without a column',
    sql('ALTER TABLE branches DROP COLUMN name'),
    'in its branches. Some of its contents are garbled',
  ],
  ['overwritten in part', () => writeFileSync(path, readFileSync(path).fill(85, 8192, 16384)), 'contents are garbled'],
  ['of unreadable snapshots', sql("UPDATE snapshot_chunks SET data = x'0102030405'"), 'contents are garbled'],
  ['without its edits', sql('DELETE FROM edits'), 'some of its edits are missing'],
  ['without snapshots', sql('DELETE FROM snapshots'), 'no snapshot to start from'],
  ['its own ancestor', sql('UPDATE branches SET parent = 1'), 'damaged, in its branches'],
  ['on a branch that never was', sql('UPDATE settings SET branch = 7'), 'damaged: branch 7 is missing'],
  ['booby-trapped', sql('CREATE TRIGGER t AFTER INSERT ON edits BEGIN SELECT 1; END'), 'a trigger'],
  ['of another seed than its snapshots', sql('UPDATE settings SET seed = 2'), 'does not have its stored digest'],
])('refuses a file that is %s, and leaves it as it was', (_, spoil, cause) => {
  spoil();
  const before = hashOfFile(path);
  for (const expected of [InputError, path, cause]) expect(() => reopened(path)).toThrow(expected);
  expect(hashOfFile(path)).toBe(before);
});

it('says so, and replays from an earlier snapshot, where the last is damaged', () => {
  query(path, 'UPDATE snapshot_chunks SET data = substr(data, 1, 50) WHERE snapshot = 2 AND position = 1');
  const notices = [];
  expect(digestOf(reopened(path, { onDamage: (notice) => notices.push(notice) }).world)).toBe(digest);
  expect(notices).toEqual([expect.stringMatching(/snapshot of tick 20.*replayed from tick 0/)]);
});

it('opens the right world or refuses, whichever bit is flipped', async () => {
  const whole = readFileSync(path);
  let refused = 0;
  const isSafe = fc.property(fc.integer({ min: 0, max: whole.length * 8 - 1 }), (bit) => {
    const bytes = Buffer.from(whole);
    bytes[bit >> 3] ^= 1 << (bit & 7);
    writeFileSync(at('flipped.vivarium'), bytes);
    let simulation;
    try {
      simulation = reopened(at('flipped.vivarium'), { onDamage() {} });
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      refused++;
      return;
    }
    expect(digestOf(simulation.world)).toBe(digest);
    simulation.close();
  });
  await fc.assert(isSafe, { numRuns: 200, unbiased: true });
  expect(refused).toBeGreaterThan(0);
});

it('finds an edit that was tampered with, by replay', () => {
  query(path, `UPDATE edits SET edit = replace(edit, '30', '31'), checksum = NULL`);
  expect(() => WorldFile.read(path, (file) => verifyHistory(file, 1))).toThrow(
    'does not give the stored digest of tick 20',
  );
});

it('is not ruined by the log of a crashed run that had the same name', () => {
  const crashed = run(recorded(at('crashed.vivarium'), { ...SMALL, seed: 9 }), 30);
  crashed.saver.snapshot();
  for (const suffix of ['', '-wal']) copyFileSync(at(`crashed.vivarium${suffix}`), at(`target.vivarium${suffix}`));
  rmSync(at('target.vivarium'));
  recorded(at('other.vivarium')).saver.saveCopy(at('target.vivarium'));
  expect(digestOf(reopened(at('target.vivarium')).world)).toBe(digestOf(worldOf(SMALL)));
});
