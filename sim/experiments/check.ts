// Checks a plan and estimates its time, before the first run.
import { InputError } from '../core/errors.ts';
import { combinationCount, combinationOf, describeCombination, type Plan } from './plan.ts';
import { type ParallelOptions, runTasks } from './tasks.ts';

const SAMPLES_PER_JOB = 5;
const SAMPLE_MS = 600;

/** Creates the first world of every combination, since only a world can validate its parameters. Returns the warnings. */
export async function checkWorlds(plan: Plan, { jobs, signal, onProgress }: ParallelOptions): Promise<string[]> {
  const runs = Array.from({ length: combinationCount(plan) }, (_, index) => index * plan.seeds.length + 1);
  const warnings = new Set<string>();
  let checked = 0;
  await runTasks(
    { plan, kind: 'check', settings: null },
    {
      tasks: runs,
      threads: jobs,
      signal,
      onResult(result) {
        for (const warning of result) warnings.add(warning);
        onProgress?.(++checked / runs.length);
      },
      onFailure({ message }, run) {
        const values = describeCombination(plan, combinationOf(plan, run));
        throw new InputError(values ? `With ${values}: ${message}` : message);
      },
    },
  );
  return [...warnings].sort();
}

export interface Estimate {
  readonly secondsPerRun: number;
  /** For all the runs, with the given number of jobs. */
  readonly seconds: number;
}

/** Times the start of a few runs from all over the plan, in parallel as in the sweep itself. It takes about 3 s. */
export async function estimate(
  plan: Plan,
  runs: readonly number[],
  { jobs, signal }: ParallelOptions,
): Promise<Estimate> {
  const count = Math.min(runs.length, SAMPLES_PER_JOB * jobs);
  const inOrder = runs.toSorted((a, b) => a - b);
  let seconds = 0;
  await runTasks(
    { plan, kind: 'time', settings: { sampleMs: SAMPLE_MS } },
    {
      tasks: Array.from({ length: count }, (_, index) => inOrder[Math.floor(((index + 0.5) * runs.length) / count)]),
      threads: jobs,
      signal,
      onResult(result) {
        seconds += result;
      },
      onFailure({ message }) {
        throw new Error(message);
      },
    },
  );
  const secondsPerRun = seconds / Math.max(1, count);
  return { secondsPerRun, seconds: secondsPerRun * Math.ceil(runs.length / jobs) };
}
