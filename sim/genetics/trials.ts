// Runs many dishes on background threads.
import { availableParallelism } from 'node:os';
import type { Params } from '../core/params.ts';
import { runInWorker } from '../core/worker.ts';
import type { JobOptions } from '../jobs/job.ts';
import { sowDish } from './dish.ts';
import type { Conditions } from './genetics.ts';
import type { Genome } from './genome.ts';

export interface Trial {
  readonly genomes: readonly Genome[];
  readonly seed: number;
  readonly ticks: number;
}

/** What a thread is given. */
export interface TrialBatch {
  readonly world: string;
  readonly params: Params;
  readonly trials: readonly Trial[];
}

export interface TrialResult {
  /** Over all the ticks. */
  readonly meanPopulation: number;
  /** By genome. */
  readonly survivors: readonly number[];
}

export function runTrial(conditions: Conditions, { genomes, seed, ticks }: Trial): TrialResult {
  const { kind } = conditions;
  const { setup, contents } = sowDish(conditions, genomes, seed);
  const world = kind.create(setup, contents, 1);
  let lives = 0;
  for (let tick = 0; tick < ticks && world.ending() === null; tick++) {
    world.step();
    lives += world.stats().population;
  }
  const left = Array.from(kind.genetics.genomesIn(world), String);
  world.dispose();
  const survivors = genomes.map(String).map((genome) => left.filter((each) => each === genome).length);
  return { meanPopulation: lives / ticks, survivors };
}

// Each dish has a WebAssembly memory, of which a process can hold only so many. A thread's are free once it has ended.
const TRIALS_PER_THREAD = 24;
const MOST_THREADS = 2;

export async function runTrials(
  { kind, params }: Conditions,
  trials: readonly Trial[],
  { signal, onProgress }: JobOptions,
): Promise<TrialResult[]> {
  const threads = Math.min(MOST_THREADS, availableParallelism());
  const batchSize = Math.min(TRIALS_PER_THREAD, Math.ceil(trials.length / threads));
  const batches: TrialResult[][] = [];
  let taken = 0;
  let done = 0;
  const onNews = (): void => onProgress?.(++done / trials.length);
  const work = async (): Promise<void> => {
    while (taken * batchSize < trials.length) {
      const index = taken++;
      const batch: TrialBatch = {
        world: kind.name,
        params,
        trials: trials.slice(index * batchSize, (index + 1) * batchSize),
      };
      batches[index] = await runInWorker<TrialResult[], null>('trials', batch, { signal, onNews });
    }
  };
  // Every thread is waited for, so that none outlives a failure or a cancelling.
  for (const end of await Promise.allSettled(Array.from({ length: threads }, work))) {
    if (end.status === 'rejected') throw end.reason;
  }
  return batches.flat();
}

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
