// @module-tag slow
import { beforeEach, expect, it, onTestFinished } from 'vitest';
import { digestOf } from '../../sim/core/digest.ts';
import { WORLD_KINDS } from '../../sim/worlds/registry.ts';
import { hostIn } from '../host/support.ts';
import { run, scratchFolder, worldOf } from '../support/worlds.ts';
import { planFile, rowsOf, smallOf } from './support.ts';

const FORM = { ticks: '4', seeds: '3 to 3', settings: [], measures: [], stop: [], series: true, keepsWorlds: false };

let at;
let host;
let page;

function startHost() {
  const started = hostIn(at('runs'));
  onTestFinished(() => started.host.jobs.cancelAll());
  host = started.host;
  page = async (call, args) => started.page(call, args);
}

async function untilIdle() {
  await expect.poll(async () => (await page('experiments')).progress).toBeNull();
  return page('experiments');
}

const resultsOf = ({ name }) => rowsOf(at(`experiments/${name}/results.csv`));

beforeEach(() => {
  at = scratchFolder();
  startHost();
});

it.each(WORLD_KINDS.map((kind) => [kind.name, kind]))(
  'repeats the open world of %s, anew or from now',
  async (world, kind) => {
    const { side, params } = smallOf(kind);
    await page('create', {
      world,
      options: { seed: 3, preset: kind.presets.at(-1).name, size: { width: side, height: side }, params },
    });
    await page('play', { running: false });
    for (const isNow of [false, true]) {
      const basis = await page('experimentBasis', { isNow });
      await page('runExperiment', { form: { ...FORM, basis, changes: basis.calendar } });
      const [{ digest }] = resultsOf((await untilIdle()).shown);
      for (let tick = 0; tick < 4; tick++) host.current.simulation.step();
      expect(digest).toBe(digestOf(host.current.simulation.world));
    }
  },
);

it('repeats the open world with its calendar, also the changes that are past', async () => {
  await page('create', { world: 'bots', options: { seed: 3, size: { width: 24, height: 24 } } });
  await page('play', { running: false });
  const changes = [
    { tick: 1, params: { sunTop: 3 } },
    { tick: 2, every: 2, kill: { share: 0.5 } },
  ];
  for (const change of changes) await page('editCalendar', { add: change });
  for (let tick = 0; tick < 4; tick++) host.current.simulation.step();
  const basis = await page('experimentBasis', { isNow: false });
  await page('runExperiment', { form: { ...FORM, basis, changes: basis.calendar } });
  expect(resultsOf((await untilIdle()).shown)[0].digest).toBe(digestOf(host.current.simulation.world));
});

it('gives new worlds the chosen founders, and land only where it was not made from the seed', async () => {
  const scene = { world: 'bots', seed: 3, width: 16, height: 12, params: { relief: 40, lakes: 10 } };
  const founders = [{ genome: [20, 30, 2, 61, 60], strain: 'red' }];
  const ground = Array.from({ length: 12 }, (_, row) => new Array(16).fill(10 * row));
  for (const [contents, carried] of [
    [{ founders }, 'founders'],
    [{ founders, ground }, 'founders and land'],
  ]) {
    host.open(planFile(at('scene.json'), { ...scene, ...contents }));
    const basis = await page('experimentBasis', { isNow: false });
    expect(basis.start).toMatchObject({ carried, strains: ['red'] });
    await page('runExperiment', { form: { ...FORM, basis, seeds: '8 to 8', changes: [] } });
    const { shown } = await untilIdle();
    expect(resultsOf(shown)[0].digest).toBe(digestOf(run(worldOf({ ...scene, ...contents, seed: 8 }), 4)));
    expect((await page('openExperiment', { name: shown.name })).basis.start.strains).toEqual(['red']);
  }
});

it('leaves a preset’s changes to the preset, until one of them is removed', async () => {
  await page('create', { world: 'wild', options: { preset: 'strait', size: { width: 24, height: 24 } } });
  await page('play', { running: false });
  expect(await page('experimentBasis', { isNow: false })).toMatchObject({ preset: 'strait', calendar: [] });
  const [flood, drying] = host.current.simulation.world.calendar.pending;
  await page('editCalendar', { remove: drying });
  const expected = { preset: null, params: { edges: 'box' }, calendar: [{ change: flood }] };
  expect(await page('experimentBasis', { isNow: false })).toMatchObject(expected);
});

it('shows results as they come, and goes on after the app has quit', async () => {
  const basis = { world: 'bots', start: null, preset: null, size: '64x48', params: {} };
  await page('runExperiment', { form: { ...FORM, basis, ticks: '500', seeds: '20' } });
  await expect.poll(async () => (await page('experiments')).shown?.finished, { interval: 5 }).toBeGreaterThan(1);
  const { id, name } = (await page('experiments')).shown;
  const { series, runs } = await page('findings', { id, outcome: 0, across: 0, down: 1, levels: [] });
  expect(series[0].points.at(-1).n).toBe(runs.filter(({ isFinished }) => isFinished).length);
  const ends = runs.flatMap(({ value }) => value ?? []);
  expect(series[0].runs.map((readings) => readings.at(-1))).toEqual(ends);
  expect(runs.at(-1).isFinished).toBe(false);
  await expect(page('deleteExperiment', { name })).rejects.toThrow('Stop it first');
  await host.jobs.cancelAll();

  startHost();
  expect((await page('experiments')).kept).toEqual([name]);
  expect(await page('openExperiment', { name })).toMatchObject({ basis, ticks: '500', seeds: '20' });
  await page('runExperiment', { form: null });
  const rows = resultsOf((await untilIdle()).shown);
  expect(rows[19].digest).toBe(digestOf(run(worldOf({ seed: 20, width: 64, height: 48 }), 500)));
  await expect(page('deleteExperiment', { name: '../runs' })).rejects.toThrow('no longer kept');
  await page('deleteExperiment', { name });
  expect(await page('experiments')).toMatchObject({ kept: [], shown: null });
  await expect(page('deleteExperiment', { name })).rejects.toThrow('no longer kept');
  await page('restoreExperiment', { name });
  expect(resultsOf((await page('experiments')).shown)).toEqual(rows);

  await page('deleteExperiment', { name });
  startHost();
  await expect(page('restoreExperiment', { name })).rejects.toThrow('no longer kept');
});
