// Checks or copies a large world file, on a thread of its own.
import { closeSync, fsyncSync, openSync, writeSync } from 'node:fs';
import { toNamespacedPath } from 'node:path';
import { tempFile, writeAtomically } from '../files/replace.ts';
import { serveWork } from '../jobs/thread.ts';
import type { FileTask } from './background.ts';
import { checkPages, connect, fillTempFile, removeOldLog } from './database.ts';
import { tidyCopy } from './tidy-copy.ts';
import { WorldFile } from './world-file.ts';

/** Each step is synced, so that the progress is that of the disk, and no long wait is left for the end. */
const PAGES_PER_STEP = 1024;
/** In SQLite's header: two bytes that are 2 in WAL mode, and 1 otherwise. */
const JOURNAL_MODE_AT = 18;

/** `onStep` may throw to break it off. */
async function copyPages(source: string, temp: string, onStep: (share: number) => void): Promise<void> {
  const db = connect(source, { readonly: true, fileMustExist: true });
  const handle = openSync(temp, 'wx');
  try {
    // Outside a transaction, the copy would start again whenever a run commits.
    db.exec('BEGIN; SELECT 1 FROM settings');
    await db.backup(toNamespacedPath(temp), {
      progress({ totalPages, remainingPages }) {
        fsyncSync(handle);
        onStep(1 - remainingPages / totalPages);
        return PAGES_PER_STEP;
      },
    });
    writeSync(handle, Uint8Array.of(1, 1), 0, 2, JOURNAL_MODE_AT);
  } finally {
    closeSync(handle);
    db.close();
  }
}

await serveWork<FileTask, void, number>((task, report) => {
  if (task.to === 'check') return WorldFile.read(task.path, checkPages);
  const { source, path, isTidied, stopFlag } = task;
  const onStep = (share: number): void => {
    if (Atomics.load(stopFlag, 0)) throw new Error('it was cancelled');
    report(share);
  };
  return writeAtomically(path, tempFile, async (temp) => {
    await copyPages(source, temp, onStep);
    if (isTidied) fillTempFile(temp, '', (copy) => tidyCopy(new WorldFile(copy, path)));
    onStep(1);
    removeOldLog(path);
  });
});
