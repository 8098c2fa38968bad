import { InputError, quoted } from '../core/errors.ts';
import { readNumber } from '../core/numbers.ts';
import { combinationCount, MOST_RUNS, type Plan, runCount } from './plan.ts';

/** Every `count`th run, from run `index` on, so that each shard gets its share of the slow combinations. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

export const WHOLE: Shard = { index: 1, count: 1 };

export function readShard(text: string): Shard {
  const parts = text.split('/');
  if (parts.length !== 2) throw new InputError(`--shard takes I/N, like 1/4, not ${quoted(text)}.`);
  const count = readNumber('N in --shard I/N', parts[1], { min: 1, max: MOST_RUNS, whole: true });
  return { index: readNumber(`I in --shard I/${count}`, parts[0], { min: 1, max: count, whole: true }), count };
}

export const describeShard = ({ index, count }: Shard): string =>
  count === 1 ? 'the whole sweep' : `shard ${index}/${count}`;

export const isInShard = ({ index, count }: Shard, run: number): boolean => (run - 1) % count === index - 1;

export const sizeOfShard = (plan: Plan, { index, count }: Shard): number =>
  Math.floor((runCount(plan) - index) / count) + 1;

/** Seed by seed, so that the first results already cover every combination. */
export function* workOrder(plan: Plan, shard: Shard): Generator<number> {
  const seeds = plan.seeds.length;
  const combinations = combinationCount(plan);
  for (let seed = 1; seed <= seeds; seed++) {
    for (let combination = 0; combination < combinations; combination++) {
      const run = combination * seeds + seed;
      if (isInShard(shard, run)) yield run;
    }
  }
}
