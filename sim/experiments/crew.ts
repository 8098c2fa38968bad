// Threads that take runs from one list until it is empty.
import { availableParallelism } from 'node:os';
import type { ResourceLimits } from 'node:worker_threads';
import { causeOf } from '../core/errors.ts';
import { THREADS } from '../core/setup.ts';
import { runInWorker } from '../core/worker.ts';
import type { RunFailure, RunResult } from './journal.ts';
import type { Plan } from './plan.ts';
import type { TrialSettings } from './trial.ts';

/** What can be done with a run: the settings that it takes, and what comes of it. */
export interface Tasks {
  check: { settings: null; answer: string[] };
  time: { settings: { readonly trialMs: number }; answer: number };
  run: { settings: TrialSettings; answer: RunResult };
}

/** The places in `board`, which all threads share. */
export const NEXT_PLACE = 0;
export const MUST_STOP = 1;

/** Otherwise each thread's young heap doubles now and then, by some 20 MB in all. */
const HEAP_LIMITS: ResourceLimits = { maxYoungGenerationSizeMb: 6 };
const OUT_OF_MEMORY = /out of memory|could not allocate memory|allocation failed/i;

export interface Orders<Task extends keyof Tasks = keyof Tasks> {
  readonly plan: Plan;
  readonly task: Task;
  readonly settings: Tasks[Task]['settings'];
  readonly runs: Int32Array;
  readonly board: Int32Array;
  readonly jobs: number;
}

export type News<Answer = unknown> =
  /** The tick is null when it takes the run on. */
  | { readonly run: number; readonly tick: number | null }
  | { readonly run: number; readonly answer: Answer }
  | RunFailure;

export interface Shift<Task extends keyof Tasks> extends Omit<Orders<Task>, 'runs' | 'board'> {
  readonly runs: readonly number[];
  /** The threads then end what they are doing, at the next tick. */
  readonly signal?: AbortSignal;
  onTick?(run: number, tick: number): void;
  /** An error from this or from `onFailure` ends the shift, and is thrown on. */
  onAnswer(answer: Tasks[Task]['answer'], run: number): void;
  onFailure(failure: RunFailure): void;
}

export const usualJobs = (spareCores: number): number =>
  Math.max(1, Math.min(availableParallelism() - spareCores, THREADS.max));

const sharedInts = (count: number): Int32Array =>
  new Int32Array(new SharedArrayBuffer(count * Int32Array.BYTES_PER_ELEMENT));

/** Settles once every thread is gone. */
async function workOnce<Task extends keyof Tasks>(shift: Shift<Task>): Promise<void> {
  const { plan, task, settings, signal } = shift;
  const runs = sharedInts(shift.runs.length);
  const board = sharedInts(2);
  runs.set(shift.runs);
  const orders: Orders<Task> = { plan, task, settings, runs, board, jobs: Math.min(shift.jobs, runs.length) };
  const errors: unknown[] = [];
  const stop = (): void => void Atomics.store(board, MUST_STOP, 1);
  const giveUp = (error: unknown): void => {
    errors.push(error);
    stop();
  };

  const work = async (): Promise<void> => {
    let inHand: number | null = null;
    const onNews = (news: News<Tasks[Task]['answer']>): void => {
      inHand = 'tick' in news ? news.run : null;
      try {
        if ('failure' in news) shift.onFailure(news);
        else if ('answer' in news) shift.onAnswer(news.answer, news.run);
        else if (news.tick !== null) shift.onTick?.(news.run, news.tick);
      } catch (error) {
        giveUp(error);
      }
    };
    while (Atomics.load(board, MUST_STOP) === 0 && Atomics.load(board, NEXT_PLACE) < runs.length) {
      // A run that takes its thread down with it has failed like any other, and a new thread goes on.
      await runInWorker('sweep', orders, { onNews, resourceLimits: HEAP_LIMITS }).catch((error: unknown) =>
        inHand === null ? giveUp(error) : onNews({ run: inHand, failure: causeOf(error) }),
      );
    }
  };

  if (signal?.aborted) return;
  signal?.addEventListener('abort', stop);
  await Promise.all(Array.from({ length: orders.jobs }, work));
  signal?.removeEventListener('abort', stop);
  if (errors.length > 0) throw errors[0];
}

/** A run that finds no memory beside the others has not failed yet: it gets a later turn, with half as many threads. */
export async function workThrough<Task extends keyof Tasks>(shift: Shift<Task>): Promise<void> {
  const jobs = Math.min(shift.jobs, shift.runs.length);
  const crowdedOut: number[] = [];
  await workOnce({
    ...shift,
    onFailure(failure) {
      if (jobs > 1 && OUT_OF_MEMORY.test(failure.failure)) crowdedOut.push(failure.run);
      else shift.onFailure(failure);
    },
  });
  if (crowdedOut.length > 0) await workThrough({ ...shift, runs: crowdedOut, jobs: Math.ceil(jobs / 2) });
}
