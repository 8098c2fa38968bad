// Files appear whole or not at all.
import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { causeOf, InputError } from '../core/errors.ts';

function syncToDisk(path: string, flags: string): void {
  const handle = openSync(path, flags);
  try {
    fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
}

/** Refuses a path that could not be written, before any work is spent on it. */
export function checkWritable(path: string): void {
  try {
    accessSync(`${dirname(path)}/`, constants.W_OK);
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile())
      throw new Error(existing.isDirectory() ? 'it is a folder' : 'it is not a plain file');
    if (existing) accessSync(path, constants.W_OK);
  } catch (error) {
    throw new InputError(`Cannot write ${path}: ${causeOf(error)}.`);
  }
}

/** `write` makes the new file under another name. It takes the place of `path` only once it is on the disk. */
export function replaceFile(path: string, write: (draft: string) => void): void {
  checkWritable(path);
  // Through a link, the file that it points to is replaced, not the link.
  const target = existsSync(path) ? realpathSync(path) : path;
  const draft = join(dirname(target), `.${basename(target).slice(0, 60)}.${process.pid}.part`);
  try {
    rmSync(draft, { force: true });
    write(draft);
    syncToDisk(draft, 'r+');
    if (existsSync(target)) chmodSync(draft, statSync(target).mode);
    renameSync(draft, target);
    // Windows cannot open a folder.
    if (process.platform !== 'win32') syncToDisk(dirname(target), 'r');
  } catch (error) {
    rmSync(draft, { force: true });
    throw error instanceof InputError ? error : new Error(`Cannot write ${path}: ${causeOf(error)}.`);
  }
}

const BATCH_CHARACTERS = 1 << 20;

/** Streams text to a file, so that memory stays flat. */
export function writeText(path: string, pieces: Iterable<string>): void {
  replaceFile(path, (draft) => {
    const handle = openSync(draft, 'wx');
    try {
      let batch = '';
      for (const piece of pieces) {
        batch += piece;
        if (batch.length < BATCH_CHARACTERS) continue;
        writeFileSync(handle, batch);
        batch = '';
      }
      writeFileSync(handle, batch);
    } finally {
      closeSync(handle);
    }
  });
}
