import { readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { withFolder } from '../../sim/experiments/folder.ts';
import { readPlanFile } from '../../sim/experiments/plan-file.ts';
import { WHOLE } from '../../sim/experiments/shard.ts';
import { sweep } from '../../sim/experiments/sweep.ts';
import { writeTables } from '../../sim/experiments/tables.ts';

export const SMALL = { world: 'bots', size: '32x24', ticks: 40, seeds: [1, 2] };

/** Bots that never breed. In the dark, all have starved by tick 5. */
export const LESSON = {
  vivariumLesson: 1,
  title: 'Light',
  setting: 'Bots live on light.',
  question: 'Do they need it?',
  predictions: ['Both live.', 'Only those in the light live.'],
  scene: {
    world: 'bots',
    width: 8,
    height: 8,
    params: { density: 1, startEnergy: 5, shade: 0, sunPace: 0 },
    founders: [new Array(64).fill(20)],
  },
  groups: {
    light: { label: 'Light', params: { sunTop: 9, sunBottom: 9 } },
    dark: { label: 'Dark', params: { sunTop: 0 } },
  },
  watch: { text: 'Watch them.' },
  ticks: 10,
  replicates: 2,
  measures: { diedAt: { first: 'population', atMost: 0 }, bots: { mean: 'population', from: 10 } },
  charts: [{ dots: 'diedAt' }, { title: 'Bots', lines: [{ of: 'population' }] }],
  conclusions: [
    {
      if: [{ when: 'light.bots.mean', per: 'dark.bots.mean', above: 2 }],
      supports: 2,
      text: '{light.bots.min} lived. {dark.diedAt.n} dark worlds died at {dark.diedAt.max}, light ones at {light.diedAt.mean}.',
    },
    { text: 'In the dark, {dark.bots.mean} lived.' },
  ],
  explanation: 'Upkeep.',
};

/** A size and parameters with which a world of this kind is quick. */
export function smallOf({ name, sides }) {
  const side = sides.only?.[0] ?? 24;
  return { side, params: name === 'gomoku' ? { population: 4, challenges: 1 } : {} };
}

export function planFile(path, plan) {
  writeFileSync(path, typeof plan === 'string' ? plan : JSON.stringify(plan));
  return path;
}

export const rowsOf = (path, options = {}) => parse(readFileSync(path), { columns: true, bom: true, ...options });

/** Sweeps in this process, and returns the results with their tables written. */
export function swept(folder, json, { shard = WHOLE, jobs = 1, signal, listeners, withDecimalComma = false } = {}) {
  const plan = readPlanFile(planFile(`${folder}.json`, json));
  return withFolder({ folder, plan, shard }, async (results) => {
    await sweep(results, { jobs, signal, ...listeners });
    writeTables(results, withDecimalComma);
    return results;
  });
}
