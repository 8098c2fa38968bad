// Kinds of damage that a small sample would not meet.

import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { beforeEach, expect, it } from 'vitest';
import { Preferences } from '../../main/preferences.ts';
import { digestOf } from '../../sim/core/digest.ts';
import { createWorld } from '../../sim/core/setup.ts';
import { readGenomeFile, writeGenomeFile } from '../../sim/files/genome-file.ts';
import { Simulation } from '../../sim/history/simulation.ts';
import { WorldFile } from '../../sim/history/world-file.ts';
import { WORLD_KINDS } from '../../sim/worlds/registry.ts';
import { DEFAULTS } from '../genetics/support.ts';
import { query, recorded, reopened } from '../history/support.ts';
import { hostIn } from '../host/support.ts';
import { fixture, run, scratchFolder } from '../support/worlds.ts';

let at;
let path;
let digest;

// As a crash leaves it: no snapshot vouches for the edit.
beforeEach(() => {
  at = scratchFolder();
  path = at('world.vivarium');
  const simulation = recorded(path);
  simulation.saver.takesDueSnapshots = false;
  run(simulation, 10).editor.setParams({ sunTop: 30 });
  run(simulation, 10).commit();
  digest = digestOf(simulation.world);
  simulation.close();
});

it.each([`edit = replace(edit, '30', '34')`, 'tick = 11'])('refuses an edit that was damaged by %s', (damage) => {
  query(path, `UPDATE edits SET ${damage}`);
  expect(() => reopened(path)).toThrow('fails its checksum');
});

it('says so where a damaged edit from before there were checksums leads to another world', () => {
  query(path, `UPDATE edits SET edit = replace(edit, '30', '34'), checksum = NULL`);
  expect(() => reopened(path)).toThrow('does not give the statistics stored for tick 20');
});

it.each(WORLD_KINDS)('raises no such doubt about a sound file of $name', (kind) => {
  const simulation = Simulation.of(createWorld({ kind }, { seed: 1 }, 1));
  simulation.recordTo(path);
  run(simulation, 1).commit();
  simulation.close();
  expect(reopened(path).position.tick).toBe(1);
});

it('refuses a file whose index leads to an edit of another tick', () => {
  const [{ rootpage }] = query(path, "SELECT rootpage FROM sqlite_schema WHERE name = 'sqlite_autoindex_edits_1'");
  const bytes = readFileSync(path);
  expect(bytes[rootpage * 4096 - 1]).toBe(10);
  bytes[rootpage * 4096 - 1] = 11;
  writeFileSync(path, bytes);
  expect(() => reopened(path)).toThrow('is damaged');
});

it('refuses a file that ends before its own records do', () => {
  query(path, 'UPDATE branches SET last_tick = 16');
  expect(() => reopened(path, { target: (file) => file.endOf(1) })).toThrow('records from after its last tick');
});

/** What a kill leaves while a run begins or ends: a half-written file, and a journal to take that back with. */
function crashWithJournal(copy) {
  const db = new Database(path);
  db.exec('PRAGMA cache_size = 1; BEGIN; UPDATE snapshot_chunks SET data = randomblob(100000)');
  for (const suffix of ['', '-journal']) copyFileSync(path + suffix, copy + suffix);
  db.close();
}

it('opens a file that a crash left with a journal', () => {
  crashWithJournal(at('crashed.vivarium'));
  expect(digestOf(reopened(at('crashed.vivarium')).world)).toBe(digest);
});

it('leaves no such journal, nor the draft of a killed writer, beside a new file of that name', () => {
  crashWithJournal(at('a.vivarium'));
  const { pid } = spawnSync(process.env.TEST_NODE, ['--version']);
  const [dead, living] = [pid, process.ppid].map((writer) => `.a.vivarium.${writer}-0-1.part`);
  for (const draft of [dead, living]) writeFileSync(at(draft), 'half');
  const other = recorded(at('other.vivarium'));
  other.saver.saveCopy(at('a.vivarium'));
  expect(readdirSync(at()).filter((name) => name.includes('a.vivarium'))).toEqual([living, 'a.vivarium']);
  expect(digestOf(reopened(at('a.vivarium')).world)).toBe(digestOf(other.world));
});

it('refuses a file that claims the largest size and lacks the cells, before memory is spent', () => {
  for (const table of ['settings', 'snapshots']) query(path, `UPDATE ${table} SET width = 4096, height = 4096`);
  const before = process.memoryUsage.rss();
  expect(() => reopened(path)).toThrow('is damaged');
  expect(process.memoryUsage.rss() - before).toBeLessThan(100e6);
});

it('says what a picture is, where a world file is wanted', () => {
  expect(() => WorldFile.open(fixture('picture-v1.png'), 'read')).toThrow(
    /a PNG picture, which has no history.*vivarium run/,
  );
});

it('keeps the preferences that are sound, and complains of the others', () => {
  expect(new Preferences(at('none.json')).complaint).toBeNull();
  writeFileSync(at('preferences.json'), '{"textSize": 1.5, "window": {"width": 9e9}}');
  expect(new Preferences(at('preferences.json'))).toMatchObject({
    values: { textSize: 1.5, window: null },
    complaint: expect.stringContaining('preferences.json is damaged'),
  });
});

it('resumes the last run, and no older one, where its note is lost', async () => {
  const first = hostIn(at('runs'));
  for (const seed of [1, 2])
    first.page('create', { world: 'bots', options: { seed, size: { width: 32, height: 32 } } });
  const note = at(`runs/${first.host.current.record.run}.json`);
  await first.main('quit', null);
  expect(existsSync(note)).toBe(true);
  writeFileSync(note, '');
  const { host, main } = hostIn(at('runs'));
  main('start', { resume: 'paused' });
  expect(host.current.info.seed).toBe(2);
});

it('starts again from the genomes that a world was founded with, also after a quit', async () => {
  const founders = [Array.from({ length: 64 }, (_, gene) => gene)];
  const first = hostIn(at('runs'));
  first.page('foundWorld', { world: 'bots', founders, options: { size: { width: 32, height: 32 } } });
  await first.main('quit', null);
  const { host, main, page } = hostIn(at('runs'));
  main('start', { resume: 'paused' });
  page('startAgain', {});
  const genomes = [...host.current.simulation.world.contents().bots].map(({ genome }) => genome.join());
  expect(new Set(genomes)).toEqual(new Set([founders[0].join()]));
});

it('notices a changed digit in preferences and in a genome, and takes the genome once its checksum is out', () => {
  const change = (name, from, to) => writeFileSync(at(name), readFileSync(at(name), 'utf8').replace(from, to));
  new Preferences(at('preferences.json')).update({ place: { x: 40, y: 30 } });
  expect(new Preferences(at('preferences.json')).complaint).toBeNull();
  change('preferences.json', '40', '41');
  expect(new Preferences(at('preferences.json')).complaint).toContain('is damaged');

  const read = () => readGenomeFile(at('a.genome'), DEFAULTS.instructions).genome[0];
  writeGenomeFile(at('a.genome'), { name: 'A', notes: '', genome: Array(64).fill(20), source: '' });
  change('a.genome', '[20', '[30');
  expect(read).toThrow('take out the line "checksum"');
  change('a.genome', /.*"checksum".*/, '');
  expect(read()).toBe(30);
});
