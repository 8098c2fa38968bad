// The four measures of whether evolution goes on, in the first presets of the bots and the wild, and in a control without mutation.

import { mean } from '../sim/core/sums.ts';
import { type OpenOptions, open } from '../sim/index.ts';
import { HELD_OUT_SEEDS } from './seeds.ts';
import { median, report, spread } from './support.ts';

const SIZE = '96x54';
const SEEDS = 5;
const TICKS = 10_000;
const EVERY = 500;
const MEASURES = ['change', 'novelty', 'complexity', 'ecology'] as const;

type Case = OpenOptions & { readonly source: string };

const CASES: Readonly<Record<string, Case>> = {
  meadow: { source: 'bots', preset: 'meadow' },
  savanna: { source: 'wild', preset: 'savanna' },
  'meadow, no mutation': { source: 'bots', preset: 'meadow', params: { mutationRate: 0 } },
};

/** The mean of each measure over the second half of a run, and its last population. */
async function measured({ source, ...options }: Case, seed: number): Promise<number[]> {
  const world = await open(source, { ...options, size: SIZE, seed, threads: 1 });
  world.step(TICKS);
  const rows = world.table('evolution', { from: TICKS / 2, every: EVERY });
  const { population } = world.stats();
  world.close();
  return [...MEASURES.map((name) => mean(rows.map((row) => Number(row[name])))), population];
}

export async function evolution(): Promise<void> {
  const rows: string[][] = [];
  for (const [name, options] of Object.entries(CASES)) {
    const runs: number[][] = [];
    for (const seed of HELD_OUT_SEEDS.slice(0, SEEDS)) {
      const figures = await measured(options, seed);
      console.log(`${name}, seed ${seed}: ${figures.map((figure) => figure.toFixed(1)).join(', ')}`);
      runs.push(figures);
    }
    const column = (at: number): number[] => runs.map((run) => run[at]);
    rows.push([name, ...MEASURES.map((_, at) => spread(column(at), 1)), String(median(column(MEASURES.length)))]);
  }
  report([['Median (range)', ...MEASURES, 'bots'], ...rows]);
}
