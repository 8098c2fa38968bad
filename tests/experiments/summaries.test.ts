// @module-tag slow
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { binomialShare } from '../../sim/core/intervals.ts';
import { outcomeBounds } from '../../sim/experiments/bounds.ts';
import { withFolder } from '../../sim/experiments/folder.ts';
import { copyRuns, readShards } from '../../sim/experiments/merge.ts';
import { planFrom } from '../../sim/experiments/read-plan.ts';
import { WHOLE } from '../../sim/experiments/shard.ts';
import { writeTables } from '../../sim/experiments/tables.ts';
import { Experiment } from '../../sim/host/experiments/experiment.ts';
import { run, scratchFolder, worldOf } from '../support/worlds.ts';
import { rowsOf, SMALL, swept } from './support.ts';

const PLAN = {
  ...SMALL,
  ticks: 4,
  measures: {
    least: { min: 'energyFromSun' },
    usual: { mean: 'energyFromSun' },
    dark: { first: 'energyFromSun', atMost: 0 },
  },
};

const measuresIn = (folder) => rowsOf(`${folder}/results.csv`).map(({ least, usual, dark }) => [least, usual, dark]);

it('leaves out the events of tick 0, unless a run of the released version has them in', async () => {
  const at = scratchFolder();
  const lights = PLAN.seeds.map((seed) => {
    const world = worldOf({ width: 32, height: 24, seed });
    return [1, 2, 3, 4].map(() => run(world, 1).stats().energyFromSun);
  });
  const sumOf = (values) => values.reduce((sum, value) => sum + value);
  const shards = [1, 2].map((index) => at(`shard-${index}`));
  for (const [index, folder] of shards.entries()) await swept(folder, PLAN, { shard: { index: index + 1, count: 2 } });
  async function merged(folder) {
    const sources = await readShards(shards);
    await withFolder({ folder, plan: sources[0].plan, shard: WHOLE }, async (target) => {
      for (const source of sources) await copyRuns(source, target);
      writeTables(target, false);
    });
    return Experiment.read(folder, sources[0].plan);
  }
  const shown = (experiment, label) => {
    const outcome = experiment.facts(false).outcomes.findIndex((each) => each.label === label);
    return experiment.findings({ outcome, across: 0, down: 1, levels: [] }).mapCells[0][0];
  };

  const fresh = await merged(at('new'));
  expect(measuresIn(at('new'))).toEqual(lights.map((each) => [`${Math.min(...each)}`, `${sumOf(each) / 4}`, '']));
  // For 0 of 2, the upper end is z² / (2 + z²).
  expect(rowsOf(at('new/summary.csv')).at(-1)).toMatchObject({ share: '0', shareLow: '0', shareHigh: '0.65761978' });
  expect(shown(fresh, 'dark: yes or no')).toMatchObject({ mean: 0, low: 0, high: expect.closeTo(0.6576, 4) });

  // The second shard as release 0.1.0 wrote it.
  const journal = `${shards[1]}/runs.jsonl`;
  const [header, line] = readFileSync(journal, 'utf8').split('\n');
  const { uncorrected: _, ...entry } = JSON.parse(line);
  entry.outcomes.splice(-3, 3, 0, sumOf(lights[1]) / 5, 0);
  writeFileSync(journal, `${header}\n${JSON.stringify(entry)}\n`);
  const mixed = await merged(at('old'));
  expect(measuresIn(at('old'))).toEqual(lights.map((each) => ['0', `${sumOf(each) / 5}`, '0']));
  expect([shown(mixed, 'least').mean, shown(mixed, 'dark: yes or no').mean]).toEqual([0, 1]);
});

it('bounds a first tick by its stretch, and a ratio by 1 only where it is a share', () => {
  const measures = {
    when: { first: 'population', above: 1, from: 5 },
    share: { mean: 'organBearers', per: 'population' },
    ratio: { mean: 'foodCells', per: 'population' },
  };
  expect(outcomeBounds(planFrom({ ...SMALL, measures })).slice(-3)).toEqual([
    { least: 5, most: 40 },
    { least: 0, most: 1 },
    { least: 0, most: Infinity },
  ]);
});

it('bounds a count of bots by the cells of the largest world', () => {
  const mostOf = (plan) => outcomeBounds(planFrom({ world: 'bots', ticks: 1, seeds: 1, ...plan }))[0].most;
  expect([{ size: '8x9' }, { vary: { size: ['16x8', '8x8'] } }, {}].map(mostOf)).toEqual([72, 128, Infinity]);
});

// From Newcombe (1998), "Two-sided confidence intervals for the single proportion", the score method.
it.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
])('gives Wilson’s interval for %i of %i', (yes, runs, low, high) => {
  expect(binomialShare(yes, runs)).toEqual({
    mean: yes / runs,
    low: expect.closeTo(low, 4),
    high: expect.closeTo(high, 4),
  });
});
