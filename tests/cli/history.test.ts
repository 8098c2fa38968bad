import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { command, commandJson } from '../support/in-process-cli.ts';
import { fixture, scratchFolder } from '../support/worlds.ts';

const FILE = fixture('format-2-bots.vivarium');

async function exported(...flags) {
  const path = scratchFolder()('table.csv');
  expect(await command('export', FILE, '--out', path, ...flags)).toMatchObject({ status: 0, stderr: '' });
  return parse(readFileSync(path), { columns: true, bom: true });
}

it('takes a branch by name or number, and the last one used without', async () => {
  expect(await commandJson('info', FILE)).toMatchObject({ tick: 900, params: { sunTop: 12 } });
  expect(await commandJson('info', FILE, '--branch', 'main')).toMatchObject({ tick: 1200, params: { sunTop: 16 } });
  expect((await exported('--branch', 1, '--every', 400)).map(({ tick }) => tick)).toEqual(['0', '400', '800', '1200']);
  expect(await command('verify', FILE, '--branch', 'Mian')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Main'),
  });
});

it.each([
  [
    ['--every', 400],
    ['0', '400', '800', '900'],
  ],
  [
    ['--every', 100, '--from', 20, '--to', 250],
    ['20', '120', '220', '250'],
  ],
  [
    ['--every', 5000],
    ['0', '900'],
  ],
  [['--every', 7, '--from', 900], ['900']],
])('ends a table with its last tick, once, given %j', async (flags, ticks) => {
  expect((await exported(...flags)).map(({ tick }) => tick)).toEqual(ticks);
});

it('writes the census of a tick, and a phylogeny in the standard’s form with the same ids', async () => {
  const { stats } = await commandJson('run', FILE, '--at', 333, '--ticks', 0);
  const census = await exported('--what', 'census', '--at', 333);
  const phylogeny = await exported('--what', 'phylogeny', '--at', 333);
  expect(census.reduce((sum, { count }) => sum + Number(count), 0)).toBe(stats.population);
  expect(Object.keys(phylogeny[0]).slice(0, 4)).toEqual(['id', 'ancestor_list', 'origin_time', 'destruction_time']);
  const shared = census.map(({ first_of_genome: _, ...row }) => row);
  expect(phylogeny.filter((row) => row.destruction_time === 'none')).toMatchObject(shared);
  const seen = new Set(['[]']);
  for (const { id, ancestor_list: parents } of phylogeny) {
    expect(seen.has(parents)).toBe(true);
    seen.add(`[${id}]`);
  }
});

it('writes the diary, with the edits in it', async () => {
  expect(await exported('--what', 'diary', '--from', 600, '--to', 600)).toContainEqual({
    tick: '600',
    kind: 'edit',
    text: expect.stringContaining('from 16 to 12'),
  });
});

it.each([
  [['--what', 'census', '--at', 901], '--at must be a whole number from 0 to 900'],
  [['--what', 'diary', '--every', 2], '--every does not apply'],
])('refuses %j', async (flags, cause) => {
  const refusal = await command('export', FILE, '--out', scratchFolder()('a.csv'), ...flags);
  expect(refusal).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

// The file is from before there were accounts, so they are counted by replay.
it.each([
  [
    ['--at', 333],
    ['--to', 333],
  ],
  [
    ['--from', 420, '--to', 780],
    ['--from', 420, '--to', 780],
  ],
])('writes the families and the food web, which add up to the statistics, given %j', async (flags, same) => {
  const total = (rows, ...columns) =>
    rows.flatMap((row) => columns.map((name) => Number(row[name]))).reduce((a, b) => a + b);
  const stats = await exported(...same);
  const species = await exported('--what', 'species', ...flags);
  const web = await exported('--what', 'web', ...flags);
  const fromSun = web.filter(({ eaten }) => eaten === 'sun');
  expect(total(species, 'count')).toBe(Number(stats.at(-1).population));
  expect(total(species, 'births')).toBe(total(stats, 'births'));
  expect(total(species, 'starved', 'old', 'eaten', 'other') - total(species, 'removed')).toBe(total(stats, 'deaths'));
  expect(total(fromSun, 'energy')).toBe(total(stats, 'energyFromSun'));
  expect(total(web, 'energy')).toBe(total(stats, 'energyFromSun', 'energyFromBites', 'energyFromFood'));
  expect(species.map(({ family }) => family)).toEqual(expect.arrayContaining(web.map(({ eater }) => eater)));
});
