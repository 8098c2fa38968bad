// What can be known of a sweep before its first run.
import { InputError } from '../core/errors.ts';
import { workThrough } from './crew.ts';
import { combinationCount, combinationOf, describeCombination, type Plan } from './plan.ts';

const TRIALS_FOR_EACH_JOB = 5;
const TRIAL_MS = 600;

export interface Effort {
  readonly jobs: number;
  readonly signal?: AbortSignal;
}

/** Makes the first world of every combination, since only a world knows what fits together. Returns the warnings. */
export async function checkWorlds(plan: Plan, effort: Effort, onProgress?: (share: number) => void): Promise<string[]> {
  const runs = Array.from({ length: combinationCount(plan) }, (_, index) => index * plan.seeds.length + 1);
  const warnings = new Set<string>();
  let checked = 0;
  await workThrough({
    ...effort,
    plan,
    task: 'check',
    settings: null,
    runs,
    onAnswer(answer) {
      for (const warning of answer) warnings.add(warning);
      onProgress?.(++checked / runs.length);
    },
    onFailure({ run, failure }) {
      const values = describeCombination(plan, combinationOf(plan, run));
      throw new InputError(values ? `With ${values}: ${failure}` : failure);
    },
  });
  return [...warnings].sort();
}

export interface Estimate {
  readonly secondsPerRun: number;
  /** For all the runs, with so many jobs. */
  readonly seconds: number;
}

/** Times the start of a few runs from all over the plan, side by side as in the sweep itself. It takes about 3 s. */
export async function estimate(plan: Plan, runs: readonly number[], effort: Effort): Promise<Estimate> {
  const count = Math.min(runs.length, TRIALS_FOR_EACH_JOB * effort.jobs);
  const inOrder = runs.toSorted((a, b) => a - b);
  let seconds = 0;
  await workThrough({
    ...effort,
    plan,
    task: 'time',
    settings: { trialMs: TRIAL_MS },
    runs: Array.from({ length: count }, (_, index) => inOrder[Math.floor(((index + 0.5) * runs.length) / count)]),
    onAnswer(answer) {
      seconds += answer;
    },
    onFailure({ failure }) {
      throw new Error(failure);
    },
  });
  const secondsPerRun = seconds / Math.max(1, count);
  return { secondsPerRun, seconds: secondsPerRun * Math.ceil(runs.length / effort.jobs) };
}
