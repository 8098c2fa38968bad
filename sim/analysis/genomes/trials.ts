// Runs many dishes on background threads.
import { availableParallelism } from 'node:os';
import { runInWorker } from '../../core/worker.ts';
import type { Culture } from './dish.ts';

export interface Trial extends Culture {
  readonly ticks: number;
}

export interface TrialResult {
  /** Over all the ticks. */
  readonly meanPopulation: number;
  /** By genome. */
  readonly survivors: readonly number[];
}

export interface Oversight {
  readonly signal?: AbortSignal;
  onProgress?(share: number): void;
}

// Each dish has a WebAssembly memory, of which a process can hold only so many. A thread's are free once it has ended.
const TRIALS_PER_THREAD = 24;
const MOST_THREADS = 2;

export async function runTrials(trials: readonly Trial[], { signal, onProgress }: Oversight): Promise<TrialResult[]> {
  const threads = Math.min(MOST_THREADS, availableParallelism());
  const batchSize = Math.min(TRIALS_PER_THREAD, Math.ceil(trials.length / threads));
  const batches: TrialResult[][] = [];
  let [taken, done] = [0, 0];
  const onNews = (): void => onProgress?.(++done / trials.length);
  const work = async (): Promise<void> => {
    while (taken * batchSize < trials.length) {
      const index = taken++;
      const batch = trials.slice(index * batchSize, (index + 1) * batchSize);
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
