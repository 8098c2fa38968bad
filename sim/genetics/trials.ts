// Runs many dishes on background threads.

import { availableParallelism } from 'node:os';
import type { Params } from '../core/params.ts';
import type { JobOptions } from '../jobs/job.ts';
import type { TaskContext } from '../jobs/serve-tasks.ts';
import { runInPool } from '../jobs/worker-pool.ts';
import { sowDish } from './dish.ts';
import type { RoundResult, RoundTrial } from './duel-round.ts';
import type { Conditions } from './genetics.ts';
import type { Genome } from './genome.ts';

export interface DishTrial {
  readonly genomes: readonly Genome[];
  /** The genomes that the dish is furnished for, where `genomes` are variants of them. */
  readonly subjects?: readonly Genome[];
  readonly seed: number;
  readonly ticks: number;
}

/** What each thread is given. */
export interface TrialsInput {
  readonly world: string;
  readonly params: Params;
  readonly trials: readonly (DishTrial | RoundTrial)[];
}

export interface TrialResult {
  /** The mean over all the ticks. */
  readonly meanPopulation: number;
  /** By genome. */
  readonly survivors: readonly number[];
}

/** Null if it had to stop. */
export function runTrial(
  conditions: Conditions,
  { genomes, subjects, seed, ticks }: DishTrial,
  context: TaskContext,
): TrialResult | null {
  const { kind } = conditions;
  const { setup, contents, colony } = sowDish(conditions, genomes, seed, subjects);
  const world = kind.create(setup, contents, 1);
  context.onTick(0);
  let lives = 0;
  for (let tick = 0; tick < ticks && world.ending() === null && !context.mustStop(); tick++) {
    world.step();
    lives += world.stats()[colony?.statistic ?? 'population'];
  }
  const left = Array.from(kind.genetics.genomesIn(world), String);
  world.dispose();
  if (context.mustStop()) return null;
  const survivors = genomes.map(String).map((genome) => left.filter((each) => each === genome).length);
  return { meanPopulation: lives / ticks, survivors };
}

const MOST_THREADS = 2;

type ResultOf<Trial> = Trial extends RoundTrial ? RoundResult : TrialResult;

export async function runTrials<Trial extends DishTrial | RoundTrial>(
  { kind, params }: Conditions,
  trials: readonly Trial[],
  { signal, onProgress }: JobOptions,
): Promise<ResultOf<Trial>[]> {
  const input: TrialsInput = { world: kind.name, params, trials };
  const results: ResultOf<Trial>[] = [];
  let done = 0;
  await runInPool<ResultOf<Trial>>('trials', input, {
    tasks: [...trials.keys()],
    threads: Math.min(MOST_THREADS, availableParallelism()),
    signal,
    onResult(result, index) {
      results[index] = result;
      onProgress?.(++done / trials.length);
    },
  });
  signal?.throwIfAborted();
  return results;
}
