// @module-tag slow
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { beforeEach, expect, it } from 'vitest';
import { digestOf } from '../../sim/core/digest.ts';
import { planIn, readResults, withFolder } from '../../sim/experiments/folder.ts';
import { copyRuns, readShards } from '../../sim/experiments/merge.ts';
import { WHOLE } from '../../sim/experiments/shard.ts';
import { countRuns, writeTables } from '../../sim/experiments/tables.ts';
import { Simulation } from '../../sim/history/simulation.ts';
import { WORLD_KINDS } from '../../sim/worlds/registry.ts';
import { fixture, run, scratchFolder, worldOf } from '../support/worlds.ts';
import { rowsOf, SMALL, smallOf, swept } from './support.ts';

let at;
beforeEach(() => {
  at = scratchFolder();
});

const text = (path) => readFileSync(at(path), 'utf8');
const small = (seed, params = {}) => worldOf({ width: 32, height: 24, seed, params });

function digestIn(path) {
  const simulation = Simulation.open(path, {
    threads: 1,
    target: (file) => file.cursor(),
    onDamage: expect.unreachable,
  });
  const digest = digestOf(simulation.world);
  simulation.close();
  return digest;
}

it.each(WORLD_KINDS.map((kind) => [kind.name, kind]))(
  'ends each run of %s as that world ends alone',
  async (world, kind) => {
    const { side, params } = smallOf(kind);
    await swept(at('out'), {
      world,
      size: `${side}x${side}`,
      params,
      ticks: 6,
      seeds: [5, 3],
      keep: { series: true, worlds: true },
    });
    const rows = rowsOf(at('out/results.csv'));
    expect(rows.map(({ seed }) => seed)).toEqual(['5', '3']);
    for (const row of rows) {
      const alone = run(worldOf({ world, seed: Number(row.seed), width: side, height: side, params }), 6);
      const stats = Object.fromEntries(Object.entries(alone.stats()).map(([name, value]) => [name, String(value)]));
      expect(row).toEqual({ run: row.run, seed: row.seed, tick: '6', digest: digestOf(alone), ...stats });
      expect(digestIn(at(`out/worlds/${row.run}.vivarium`))).toBe(row.digest);
    }
  },
);

it('makes changes at their tick, and measures every tick of a stretch', async () => {
  await swept(at('out'), {
    ...SMALL,
    seeds: [4],
    changes: [{ tick: 10, vary: { upkeep: [1, 9] } }],
    measures: {
      fall: { first: 'population', below: 300 },
      never: { first: 'population', above: 9999 },
      middle: { mean: 'population', from: 11, to: 20 },
      share: { max: 'organBearers', per: 'population', to: 5 },
    },
    keep: { series: 15 },
  });
  const world = small(4);
  const stats = [{ ...world.stats() }];
  for (let tick = 0; tick < 40; tick++) {
    if (tick === 10) world.setParams({ ...world.setup.params, upkeep: 9 });
    stats.push({ ...run(world, 1).stats() });
  }
  const populations = stats.map(({ population }) => population);
  expect(rowsOf(at('out/results.csv'), { cast: true })[1]).toMatchObject({
    upkeep_at_10: 9,
    digest: digestOf(world),
    fall: populations.findIndex((population) => population < 300),
    never: '',
    middle: populations.slice(11, 21).reduce((sum, each) => sum + each) / 10,
    share: Math.max(...stats.slice(0, 6).map(({ organBearers, population }) => organBearers / population)),
  });
  const series = rowsOf(at('out/series.csv'), { cast: true }).filter((row) => row.run === 2);
  expect(series.map(({ tick, population }) => [tick, population])).toEqual(
    [0, 15, 30, 40].map((tick) => [tick, populations[tick]]),
  );
});

it('goes on from a saved world, under each seed, and needs that file no more', async () => {
  const saved = Simulation.of(small(7));
  saved.recordTo(at('saved.vivarium'));
  for (let tick = 0; tick < 20; tick++) saved.step();
  saved.commit();
  saved.close();
  await swept(at('out'), { from: 'saved.vivarium', at: 12, ticks: 30, seeds: [7, 8] });
  const [same, other] = rowsOf(at('out/results.csv'));
  expect(same).toMatchObject({ tick: '42', digest: digestOf(run(small(7), 42)) });
  expect(other.births + other.population + other.genotypes).not.toBe(same.births + same.population + same.genotypes);
  rmSync(at('saved.vivarium'));
  expect(planIn(at('out')).start.identity).toBe(digestOf(run(small(7), 12)));
});

it.each([
  ['bots', { upkeep: 1000, sunTop: 0, foodRain: 0 }],
  ['life', { density: 0 }],
])('takes extinction in %s for a result', async (world, params) => {
  const measures = {
    end: { first: 'population', atMost: 0 },
    share: { mean: 'population', per: 'population', from: 30 },
  };
  const results = await swept(at('out'), { ...SMALL, world, params, measures, keep: { series: true } });
  expect(countRuns(results)).toMatchObject({ finished: 2, failed: 0 });
  expect(rowsOf(at('out/results.csv'))[0]).toMatchObject({
    tick: '40',
    population: '0',
    end: expect.stringMatching(/^\d+$/),
    share: '',
  });
  for (const name of readdirSync(at('out'))) expect(text(`out/${name}`)).not.toMatch(/NaN|Infinity|undefined/);
});

it('keeps the row of a run that meets the size limit, and says why', async () => {
  writeFileSync(at('glider.rle'), 'x = 32760, y = 3\n2o32756bo$2o32757bo$32757b3o!');
  const plan = {
    from: 'glider.rle',
    size: '32768x16',
    params: { edges: 'open' },
    ticks: 500,
    seeds: 1,
    measures: { all: { mean: 'population' } },
  };
  await swept(at('out'), plan);
  const [row] = rowsOf(at('out/results.csv'));
  expect(row).toMatchObject({ population: '9', all: '' });
  expect(Number(row.tick)).toBeLessThan(500);
  expect(rowsOf(at('out/failures.csv'))[0].cause).toContain('32,768');
});

it('reports a failed run, finishes the rest, and tries only that one again', async () => {
  const plan = { ...SMALL, seeds: 3, keep: { worlds: true } };
  const blockRun2 = { onProgress: () => mkdirSync(at('out/worlds/2.vivarium/in the way'), { recursive: true }) };
  expect(countRuns(await swept(at('out'), plan, { listeners: blockRun2 }))).toEqual({
    runs: 3,
    finished: 2,
    failed: 1,
    waiting: 0,
  });
  expect(rowsOf(at('out/results.csv')).map(({ tick }) => tick)).toEqual(['40', '', '40']);
  expect(rowsOf(at('out/failures.csv'))).toEqual([
    { run: '2', seed: '2', cause: expect.stringContaining('Cannot write') },
  ]);
  rmSync(at('out/worlds/2.vivarium'), { recursive: true });
  const done = [];
  await swept(at('out'), plan, { listeners: { onEntry: (entry) => done.push(entry.run) } });
  expect(done).toEqual([2]);
  expect(rowsOf(at('out/results.csv'))[1].digest).toBe(digestOf(run(small(2), 40)));
  expect(existsSync(at('out/failures.csv'))).toBe(false);
});

it('goes on in the middle of a run that was stopped, to the same tables', async () => {
  const plan = {
    ...SMALL,
    size: '64x48',
    ticks: 3000,
    seeds: 1,
    params: { sunPace: 0 },
    changes: [{ tick: 2990, params: { sunTop: 9 } }],
    measures: { all: { mean: 'population' } },
    keep: { series: true },
  };
  const stop = new AbortController();
  let reports = 0;
  await swept(at('out'), plan, { signal: stop.signal, listeners: { onProgress: () => reports++ > 0 && stop.abort() } });
  expect(readdirSync(at('out/unfinished'))).toEqual(['1.json', '1.vivarium']);
  expect(existsSync(at('out/results.csv'))).toBe(false);
  const shares = [];
  await swept(at('out'), plan, { listeners: { onProgress: ({ share }) => shares.push(share) } });
  expect(shares[1]).toBeGreaterThan(0);
  await swept(at('whole'), plan);
  for (const name of ['results.csv', 'series.csv']) expect(text(`out/${name}`)).toBe(text(`whole/${name}`));
});

it('does again a run whose line in the journal was cut short', async () => {
  await swept(at('out'), SMALL);
  const whole = text('out/results.csv');
  writeFileSync(at('out/runs.jsonl'), text('out/runs.jsonl').slice(0, -30));
  await swept(at('out'), SMALL);
  expect(text('out/results.csv')).toBe(whole);
  appendFileSync(at('out/runs.jsonl'), '\0\0\0\n');
  expect(countRuns(await readResults(at('out'), planIn(at('out')))).finished).toBe(2);
});

it("refuses another plan's folder, another shard's, and tables that are not its own", async () => {
  await swept(at('out'), SMALL);
  const before = text('out/results.csv');
  await expect(swept(at('out'), { ...SMALL, ticks: 41 })).rejects.toThrow('another plan, which differs in its ticks');
  await expect(swept(at('out'), SMALL, { shard: { index: 1, count: 2 } })).rejects.toThrow('not shard 1/2');
  rmSync(at('out/runs.jsonl'));
  await expect(swept(at('out'), SMALL)).rejects.toThrow('not from this plan');
  expect(text('out/results.csv')).toBe(before);
});

it('merges shards to the bytes of a whole sweep, and names those that are wrong', async () => {
  const plan = { ...SMALL, vary: { edges: ['box', 'torus'] }, keep: { series: 10, worlds: true } };
  await swept(at('whole'), plan, { jobs: 2 });
  for (const index of [1, 2, 3]) await swept(at(`s${index}`), plan, { shard: { index, count: 3 } });
  const shards = await readShards(['s3', 's1', 's2'].map((name) => at(name)));
  await withFolder({ folder: at('merged'), plan: shards[0].plan, shard: WHOLE }, async (target) => {
    for (const shard of shards) await copyRuns(shard, target);
    writeTables(target, false);
  });
  for (const name of ['results.csv', 'summary.csv', 'series.csv', 'series-means.csv']) {
    expect(text(`merged/${name}`)).toBe(text(`whole/${name}`));
  }
  expect(readdirSync(at('merged/worlds'))).toHaveLength(4);

  await swept(at('other'), { ...plan, ticks: 1 }, { shard: { index: 2, count: 3 } });
  await swept(at('begun'), plan, { shard: { index: 2, count: 3 }, signal: AbortSignal.abort() });
  const merge = (...names) => expect(readShards(names.map((name) => at(name)))).rejects;
  await merge('s2').toThrow('Shards 1/3, 3/3 are missing');
  await merge('other', 's1', 's3').toThrow(/other comes from another plan .* ticks\. Shard 2\/3 is missing/);
  await merge('s1', 's2', 's3', 's2').toThrow('both hold shard 2/3');
  await merge('s1', 's2', 'whole').toThrow('holds the whole sweep');
  await merge('s1', 'begun', 's3').toThrow('Not finished: shard 2/3');
});

it('writes the same table for a spreadsheet with decimal commas', async () => {
  const plan = { ...SMALL, vary: { mutationRate: [0.25] }, measures: { Größe: { mean: 'population' } } };
  await swept(at('out'), plan, { withDecimalComma: true });
  const plain = rowsOf(at('out/summary.csv'));
  const duplicate = rowsOf(at('out/decimal-comma/summary.csv'), { delimiter: ';' });
  expect(duplicate.at(-1)).toMatchObject({ mutationRate: '0,25', outcome: 'Größe' });
  expect(duplicate.map((row) => Object.values(row).map((cell) => cell.replace(',', '.')))).toEqual(
    plain.map(Object.values),
  );
  for (const name of ['results.csv', 'summary.csv']) expect(text(`out/${name}`)[0]).toBe('\ufeff');
});

it('still goes on with a folder of format 1', async () => {
  cpSync(fixture('sweep-format-1'), at('out'), { recursive: true });
  const done = [];
  await swept(at('out'), text('out/sweep-plan.json'), { listeners: { onEntry: (entry) => done.push(entry.run) } });
  expect(done).toEqual([2]);
  expect(rowsOf(at('out/results.csv')).map(({ digest }) => digest)).toEqual(
    [1, 2].map((seed) => digestOf(run(small(seed), 40))),
  );
});

// Only Electron's Node has a limit that a test can reach without taking the machine's memory.
it.runIf(process.versions.electron)('gives runs that crowd each other out of memory a later turn', async () => {
  const taken = [];
  try {
    while (taken.length < 1000) taken.push(new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true }));
  } catch {
    taken.length -= 2;
  }
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  const results = await swept(at('out'), { ...SMALL, size: '64x48', ticks: 600, seeds: 4 }, { jobs: 4 });
  expect(countRuns(results)).toMatchObject({ finished: 4, failed: 0 });
  taken.length = 0;
});
