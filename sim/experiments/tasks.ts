// What the worker pool can do with the runs of a plan. A task's number is that of its run.
import { availableParallelism } from 'node:os';
import { THREADS } from '../core/setup.ts';
import type { JobOptions } from '../jobs/job.ts';
import { type PoolOptions, runInPool } from '../jobs/worker-pool.ts';
import type { RunResult } from './journal.ts';
import type { Plan } from './plan.ts';
import type { RunSettings } from './run.ts';

export interface TaskKinds {
  check: { settings: null; result: string[] };
  time: { settings: { readonly sampleMs: number }; result: number };
  run: { settings: RunSettings; result: RunResult };
}

export interface SweepInput<Kind extends keyof TaskKinds = keyof TaskKinds> {
  readonly plan: Plan;
  readonly kind: Kind;
  readonly settings: TaskKinds[Kind]['settings'];
}

export interface ParallelOptions<Progress = number> extends JobOptions<Progress> {
  /** How many runs are made at a time. */
  readonly jobs: number;
}

export const defaultJobs = (spareCores: number): number =>
  Math.max(1, Math.min(availableParallelism() - spareCores, THREADS.max));

export const runTasks = <Kind extends keyof TaskKinds>(
  input: SweepInput<Kind>,
  options: PoolOptions<TaskKinds[Kind]['result']>,
): Promise<void> => runInPool('sweep', input, options);
