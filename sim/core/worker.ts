// Long work on a thread of its own. Each sim/**/NAME-worker.ts is built into a script that calls `serveWork`.
import { parentPort, type ResourceLimits, Worker, workerData } from 'node:worker_threads';
import { builtFile } from './built-files.ts';
import { causeOf, InputError } from './errors.ts';

type Report<Result, News> =
  { readonly news: News } | { readonly result: Result } | { readonly failure: string; readonly isInputError: boolean };

export interface Watching<News> {
  /** Ends the thread at once, wherever it is. */
  readonly signal?: AbortSignal;
  readonly resourceLimits?: ResourceLimits;
  onNews?(news: News): void;
}

/** Settles only once the thread is gone, so that its files are closed and its memory is free. */
export function runInWorker<Result, News = never>(
  name: string,
  input: unknown,
  { signal, resourceLimits, onNews }: Watching<News> = {},
): Promise<Result> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const worker = new Worker(builtFile(`${name}-worker.js`), { workerData: input, resourceLimits });
    let settle = (): void => reject(signal?.reason ?? new Error('A background thread stopped unexpectedly.'));
    const stop = (): void => void worker.terminate();
    signal?.addEventListener('abort', stop);
    worker.on('message', (report: Report<Result, News>) => {
      if ('news' in report) return onNews?.(report.news);
      if ('result' in report) settle = () => resolve(report.result);
      else settle = () => reject(new (report.isInputError ? InputError : Error)(report.failure));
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

export async function serveWork<Input, Result, News = never>(
  work: (input: Input, tell: (news: News) => void) => Result | Promise<Result>,
): Promise<void> {
  const report = (message: Report<Result, News>): void => parentPort?.postMessage(message);
  try {
    report({ result: await work(workerData, (news) => report({ news })) });
  } catch (error) {
    report({ failure: causeOf(error), isInputError: error instanceof InputError });
  }
}
