// Runs many replays on background threads.
import { availableParallelism } from 'node:os';
import { type Conditions, conditionsOf } from '../genetics/genetics.ts';
import type { Genome } from '../genetics/genome.ts';
import type { JobOptions } from '../jobs/job.ts';
import { runInPool } from '../jobs/worker-pool.ts';
import { geneticKindNamed } from '../worlds/registry.ts';
import type { CutOut } from './cut-out.ts';
import type { ReplayResult, Setting, Trial } from './replay.ts';

const MOST_THREADS = 8;

export interface ReplayOptions extends JobOptions {
  /** It changes only how long the answer takes. */
  readonly threads?: number;
}

/** What each thread is given. */
export interface ReplaysInput {
  readonly setting: Setting;
  readonly trials: readonly Trial[];
}

export const conditionsIn = ({ world, setup }: CutOut): Conditions =>
  conditionsOf(geneticKindNamed(world), setup.params);

/** The options for a part of a job, which takes its progress from one share to another. */
export const partOf = (options: ReplayOptions, from: number, to: number): ReplayOptions => ({
  ...options,
  onProgress: (share) => options.onProgress?.(from + share * (to - from)),
});

/** Each variant gets the chances from `first` on. The outcomes are by variant. */
export async function replayEach(
  setting: Setting,
  variants: readonly Genome[],
  { first, count }: { readonly first: number; readonly count: number },
  { signal, onProgress, threads = Math.min(MOST_THREADS, availableParallelism()) }: ReplayOptions,
): Promise<ReplayResult[][]> {
  const trials = variants.flatMap((variant) =>
    Array.from({ length: count }, (_, index) => ({ variant, chance: first + index })),
  );
  const outcomes = variants.map((): ReplayResult[] => []);
  let done = 0;
  await runInPool<ReplayResult>('replays', { setting, trials } satisfies ReplaysInput, {
    tasks: [...trials.keys()],
    threads,
    signal,
    onResult(outcome, task) {
      outcomes[Math.floor(task / count)][task % count] = outcome;
      onProgress?.(++done / trials.length);
    },
  });
  signal?.throwIfAborted();
  return outcomes;
}
