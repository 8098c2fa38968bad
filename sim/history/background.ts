// The work on a large file that SQLite or the disk cannot do in short steps, and so is done by file-worker.ts.
// Its thread is asked to stop rather than ended, so that it leaves no file open or half written.
import { once } from 'node:events';
import type { JobOptions } from '../jobs/job.ts';
import { runInWorker } from '../jobs/thread.ts';

interface Copy {
  readonly source: string;
  readonly path: string;
  /** See `tidyCopy`. */
  readonly isTidied: boolean;
}

export type FileTask =
  { readonly to: 'check'; readonly path: string } | (Copy & { readonly to: 'copy'; readonly stopFlag: Int32Array });

/** As `checkPages`. The check cannot be interrupted, so the signal only ends the wait for it. */
export async function checkInBackground(path: string, signal: AbortSignal): Promise<void> {
  const task: FileTask = { to: 'check', path };
  signal.throwIfAborted();
  await Promise.race([runInWorker('file', task), once(signal, 'abort')]);
  signal.throwIfAborted();
}

/** Copies what is committed, all or nothing. A signal that comes as the copy gets its name is too late. */
export function copyInBackground(copy: Copy, { signal, onProgress }: JobOptions): Promise<void> {
  const stopFlag = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const task: FileTask = { to: 'copy', ...copy, stopFlag };
  signal?.throwIfAborted();
  signal?.addEventListener('abort', () => Atomics.store(stopFlag, 0, 1));
  return runInWorker('file', task, { onProgress });
}
