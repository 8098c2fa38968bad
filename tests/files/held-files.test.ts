import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { Preferences } from '../../main/preferences.ts';
import { Checkpoint } from '../../sim/experiments/checkpoint.ts';
import { frameName, tempFolder } from '../../sim/export/films/frames-folder.ts';
import { RETRY } from '../../sim/files/rename.ts';
import { removeStaleTempFiles, writeAtomically, writeText } from '../../sim/files/replace.ts';
import { Runs } from '../../sim/host/runs.ts';
import { scratchFolder, worldOf } from '../support/worlds.ts';

// The system's edge, put in place before anything takes hold of `renameSync`.
const system = await vi.hoisted(async () => {
  const { default: fs } = await import('node:fs');
  const { syncBuiltinESMExports } = await import('node:module');
  const { renameSync } = fs;
  const state = { isHeld: (_path) => false };
  fs.renameSync = (from, to) => {
    if (state.isHeld(from) || state.isHeld(to)) throw Object.assign(new Error('busy'), { code: 'EBUSY' });
    renameSync(from, to);
  };
  syncBuiltinESMExports();
  return state;
});

Object.assign(RETRY, { timeout: 100 });

const release = () => {
  system.isHeld = () => false;
};
afterEach(() => {
  release();
  vi.restoreAllMocks();
});

const read = (path) => readFileSync(path, 'utf8');

it('waits for a program that holds the file for a moment', () => {
  const at = scratchFolder();
  let refusals = 3;
  system.isHeld = () => refusals-- > 0;
  writeText(at('a.csv'), ['new']);
  expect([readdirSync(at()), read(at('a.csv'))]).toEqual([['a.csv'], 'new']);
});

it('keeps each finished file under a visible name while the file stays held', () => {
  const at = scratchFolder();
  writeText(at('a.csv'), ['old']);
  system.isHeld = (path) => path.endsWith('a.csv');
  expect(() => writeText(at('a.csv'), ['new'])).toThrow(/another program has the file open.*kept as .*a \(new\)\.csv/);
  expect(() => writeText(at('a.csv'), ['newer'])).toThrow('a (new)-2.csv');
  expect(['a.csv', 'a (new).csv', 'a (new)-2.csv'].map((name) => read(at(name)))).toEqual(['old', 'new', 'newer']);
});

it('guards a temporary file that is itself held from every clean-up', () => {
  const at = scratchFolder();
  system.isHeld = (path) => path.endsWith('.part');
  expect(() => writeText(at('a.csv'), ['new'])).toThrow(/kept as .*\.part\.$/);
  const temp = at(readdirSync(at()).find((name) => name.endsWith('.part')));
  writeFileSync(at('.a.csv.1-0-1.part'), 'cut short');
  vi.spyOn(process, 'kill').mockImplementation(() => {
    throw Object.assign(new Error('no such process'), { code: 'ESRCH' });
  });
  removeStaleTempFiles(at('a.csv'));
  expect(existsSync(at('.a.csv.1-0-1.part'))).toBe(false);
  new Runs(at());
  expect(read(temp)).toBe('new');
});

it('leaves the old frames whole, and keeps all the new ones, when one frame is held', async () => {
  const at = scratchFolder();
  const names = [0, 1, 2].map(frameName);
  const fill = async (folder, text) => {
    for (const name of names) writeFileSync(join(folder, name), text);
  };
  mkdirSync(at('film'));
  await fill(at('film'), 'old');
  system.isHeld = (path) => path.endsWith(join('.part', names[2]));
  await expect(writeAtomically(at('film'), tempFolder, (temp) => fill(temp, 'new'))).rejects.toThrow('film (new)');
  expect(names.map((name) => read(join(at('film'), name)))).toEqual(['old', 'old', 'old']);
  expect(names.map((name) => read(join(at('film'), 'film (new)', name)))).toEqual(['new', 'new', 'new']);
});

it('goes on from the last tick of a run whose world could not be moved', () => {
  const at = scratchFolder();
  const world = worldOf({ width: 16, height: 16 });
  const checkpoint = new Checkpoint(at('unfinished'), 1);
  for (let tick = 0; tick < 5; tick++) checkpoint.record(world).step();
  system.isHeld = (path) => path === at('1.vivarium');
  expect(() => checkpoint.keepAs(at('1.vivarium'), world, { tallies: [], series: [] })).toThrow(
    'another program has the file open',
  );
  expect(checkpoint.resume(1).world.setup.tick).toBe(5);
  checkpoint.close();
});

it('starts with the preferences that could not replace the held file', () => {
  const path = scratchFolder()('preferences.json');
  const preferences = new Preferences(path);
  preferences.update({ textSize: 1.1 });
  system.isHeld = (each) => each === path;
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  preferences.update({ textSize: 2 });
  expect(new Preferences(path)).toMatchObject({ values: { textSize: 2 }, complaint: null });
});
