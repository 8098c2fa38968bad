// Long work on a thread of its own. Each sim/**/NAME-worker.ts is built into a script that calls `serveWork`.
import { parentPort, type ResourceLimits, Worker, workerData } from 'node:worker_threads';
import { builtFile } from '../core/built-files.ts';
import { causeOf, InputError } from '../core/errors.ts';
import { newStopGate, stopThread } from '../core/stop-gate.ts';
import type { JobOptions } from './job.ts';

/** An error as plain data, since a message between threads drops its class and its code. */
export interface Failure {
  readonly message: string;
  readonly isInputError: boolean;
}

export const failureOf = (error: unknown): Failure => ({
  message: causeOf(error),
  isInputError: error instanceof InputError,
});

export const errorOf = ({ message, isInputError }: Failure): Error => new (isInputError ? InputError : Error)(message);

type Message<Result, Progress> =
  { readonly progress: Progress } | { readonly result: Result } | { readonly failure: Failure };

interface ThreadOptions<Progress> extends JobOptions<Progress> {
  readonly resourceLimits?: ResourceLimits;
}

/**
 * Runs the script NAME-worker.js. The signal ends its thread. The promise settles after all the progress has
 * arrived and the thread has exited, so its files are closed and its memory is free.
 */
export function runInWorker<Result, Progress = never>(
  name: string,
  input: unknown,
  { signal, onProgress, resourceLimits }: ThreadOptions<Progress> = {},
): Promise<Result> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const stopGate = newStopGate();
    const worker = new Worker(builtFile(`${name}-worker.js`), { workerData: { input, stopGate }, resourceLimits });
    let settle = (): void => reject(signal?.reason ?? new Error('A background thread stopped unexpectedly.'));
    const stop = (): void => stopThread(worker, stopGate);
    signal?.addEventListener('abort', stop);
    worker.on('message', (message: Message<Result, Progress>) => {
      if ('progress' in message) return onProgress?.(message.progress);
      settle = () => ('result' in message ? resolve(message.result) : reject(errorOf(message.failure)));
      stop();
    });
    worker.on('error', (error) => {
      settle = () => reject(error);
    });
    worker.on('exit', () => {
      signal?.removeEventListener('abort', stop);
      settle();
    });
  });
}

export async function serveWork<Input, Result, Progress = never>(
  work: (input: Input, report: (progress: Progress) => void) => Result | Promise<Result>,
): Promise<void> {
  const post = (message: Message<Result, Progress>): void => parentPort?.postMessage(message);
  try {
    post({ result: await work(workerData.input, (progress) => post({ progress })) });
  } catch (error) {
    post({ failure: failureOf(error) });
  }
}
