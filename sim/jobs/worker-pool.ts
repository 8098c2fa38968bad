// Runs numbered tasks on several threads, each of which calls `serveTasks`. The threads take tasks from a list in shared
// memory. A pool that hands them out by message, as piscina does, stalls whenever the calling thread is stepping a world.
import type { ResourceLimits } from 'node:worker_threads';
import { errorOf, type Failure, failureOf, runInWorker } from './thread.ts';

/** Otherwise each thread's young heap doubles now and then, by some 20 MB in all. */
const HEAP_LIMITS: ResourceLimits = { maxYoungGenerationSizeMb: 6 };
const OUT_OF_MEMORY = /out of memory|could not allocate memory|allocation failed/i;

/** What each thread is given. The arrays are in shared memory. */
export interface PoolInput<Input> {
  readonly input: Input;
  readonly threads: number;
  readonly tasks: Int32Array;
  /** One number: the index in `tasks` of the first that no thread has taken. */
  readonly next: Int32Array;
  /** One number: 1 once the threads must stop. */
  readonly stopFlag: Int32Array;
}

export type TaskEvent<Result> = { readonly task: number } & (
  | { readonly type: 'start' }
  | { readonly type: 'tick'; readonly tick: number }
  | { readonly type: 'result'; readonly result: Result }
  | { readonly type: 'failure'; readonly failure: Failure }
);

/** If a callback throws, the pool stops and rejects with that error. */
export interface PoolOptions<Result> {
  readonly tasks: readonly number[];
  readonly threads: number;
  /** Running tasks stop at their next tick and no others start. The pool then resolves. */
  readonly signal?: AbortSignal;
  onTick?(tick: number, task: number): void;
  onResult(result: Result, task: number): void;
  /** Without it, the first failure stops the pool. */
  onFailure?(error: Error, task: number): void;
}

const sharedInts = (count: number): Int32Array =>
  new Int32Array(new SharedArrayBuffer(count * Int32Array.BYTES_PER_ELEMENT));

/** Tries each task once. Returns those that ran out of memory beside other threads. */
async function runOnce<Result>(name: string, input: unknown, options: PoolOptions<Result>): Promise<number[]> {
  const { threads, signal } = options;
  const tasks = sharedInts(options.tasks.length);
  const next = sharedInts(1);
  const stopFlag = sharedInts(1);
  tasks.set(options.tasks);
  const poolInput: PoolInput<unknown> = { input, threads, tasks, next, stopFlag };
  const outOfMemory: number[] = [];
  const errors: unknown[] = [];
  const stop = (): void => void Atomics.store(stopFlag, 0, 1);
  const stopWith = (error: unknown): void => {
    errors.push(error);
    stop();
  };

  const dispatch = (event: TaskEvent<Result>): void => {
    if (event.type === 'tick') options.onTick?.(event.tick, event.task);
    if (event.type === 'result') options.onResult(event.result, event.task);
    if (event.type !== 'failure') return;
    if (threads > 1 && OUT_OF_MEMORY.test(event.failure.message)) outOfMemory.push(event.task);
    else if (options.onFailure) options.onFailure(errorOf(event.failure), event.task);
    else throw errorOf(event.failure);
  };

  const runThread = async (): Promise<void> => {
    let running: number | null = null;
    const onEvent = (event: TaskEvent<Result>): void => {
      running = event.type === 'start' || event.type === 'tick' ? event.task : null;
      try {
        dispatch(event);
      } catch (error) {
        stopWith(error);
      }
    };
    while (Atomics.load(stopFlag, 0) === 0 && Atomics.load(next, 0) < tasks.length) {
      // If a task kills its thread, that task alone fails, and a new thread takes the rest.
      await runInWorker(name, poolInput, { onProgress: onEvent, resourceLimits: HEAP_LIMITS }).catch(
        (error: unknown) =>
          running === null ? stopWith(error) : onEvent({ type: 'failure', task: running, failure: failureOf(error) }),
      );
    }
  };

  signal?.addEventListener('abort', stop);
  await Promise.all(Array.from({ length: threads }, runThread));
  signal?.removeEventListener('abort', stop);
  if (errors.length > 0) throw errors[0];
  return outOfMemory;
}

/**
 * Runs the tasks on threads of the script NAME-worker.js, which all get `input`, and settles once every thread has
 * exited. Tasks that run out of memory beside others are tried again afterwards, on half as many threads.
 */
export async function runInPool<Result>(name: string, input: unknown, options: PoolOptions<Result>): Promise<void> {
  let { tasks, threads } = options;
  while (tasks.length > 0 && !options.signal?.aborted) {
    threads = Math.min(threads, tasks.length);
    tasks = await runOnce(name, input, { ...options, tasks, threads });
    threads = Math.ceil(threads / 2);
  }
}
