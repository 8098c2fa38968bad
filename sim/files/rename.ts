// On Windows, a virus scanner or a sync client holds a new file for a moment, and a rename fails meanwhile.
import stubbornFs from 'stubborn-fs';
import { causeOf, codeOf } from '../core/errors.ts';

export const RETRY = { timeout: 2000 } as const;

export function renameWithRetry(from: string, to: string): void {
  stubbornFs.retry.renameSync(RETRY)(from, to);
}

/** Whether the system refused to let a file be touched, rather than failed. */
export const isRefusal = (error: unknown): boolean => ['EBUSY', 'EPERM', 'EACCES'].includes(codeOf(error));

/** Windows reports a file that is held open as a lack of permission. */
export function causeOfFailedRename(error: unknown): string {
  const isHeld = process.platform === 'win32' ? isRefusal(error) : codeOf(error) === 'EBUSY';
  return isHeld ? 'another program has the file open' : causeOf(error);
}
