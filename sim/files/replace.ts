// Atomic writes: a file is written under a temporary name and then renamed, so it is never left half written.
import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  existsSync,
  fstatSync,
  fsyncSync,
  openSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { threadId } from 'node:worker_threads';
import stubbornFs from 'stubborn-fs';
import { causeOf, codeOf, InputError } from '../core/errors.ts';
import { causeOfFailedRename, isRefusal, RETRY, renameWithRetry } from './rename.ts';

function syncToDisk(path: string, flags: string): void {
  const handle = stubbornFs.retry.openSync(RETRY)(path, flags);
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

/** `path`, or else the first of `name-2`, `name-3` and so on that is free. */
export function freePath(path: string, extension: string = ''): string {
  for (let count = 1; ; count++) {
    const candidate = `${path}${count === 1 ? '' : `-${count}`}${extension}`;
    if (!existsSync(candidate)) return candidate;
  }
}

/** A file or folder that is being written under a hidden, temporary name. */
export interface TempFile {
  readonly path: string;
  /** Gives it its real name, or throws a `RenameError`. */
  keep(): void;
  discard(): void;
}

let tempCount = 0;

const tempPrefix = (name: string): string => `.${name.slice(0, 60)}.`;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== 'ESRCH';
  }
}

const markerOf = (temp: string): string => `${temp}.keep`;

/** Whether a temporary file is finished work whose path the user was told. No clean-up may remove it. */
export const isKeptTempFile = (temp: string): boolean => existsSync(markerOf(temp));

/** The file is complete, but could not get its real name. The message says where it is. */
export class RenameError extends Error {}

/** Gives a finished temporary file a visible name, or marks it as kept if another program holds it open. */
export function keepAside(temp: string, path: string, error: unknown): RenameError {
  const { name, ext } = parse(path);
  let place = freePath(join(dirname(temp), `${name} (new)`), ext);
  try {
    renameSync(temp, place);
  } catch {
    place = temp;
    writeFileSync(markerOf(temp), '');
  }
  return new RenameError(`Cannot write ${path}: ${causeOfFailedRename(error)}. The new one is kept as ${place}.`);
}

/** Removes the temporary files of writers that were killed. They are hidden and may be large. */
export function removeStaleTempFiles(path: string): void {
  const folder = dirname(path);
  const prefix = tempPrefix(basename(path));
  try {
    for (const name of readdirSync(folder).filter((each) => each.startsWith(prefix))) {
      const pid = /^(\d+)-\d+-\d+\.part(-journal)?$/.exec(name.slice(prefix.length))?.[1];
      const temp = join(folder, name);
      if (pid && !isRunning(Number(pid)) && !isKeptTempFile(temp)) rmSync(temp, { force: true, recursive: true });
    }
  } catch {
    // Stale files only waste space, so failing to remove them must not stop the write.
  }
}

/** An unused temporary path in `folder`. */
export function tempPath(folder: string, name: string): string {
  const path = join(folder, `${tempPrefix(name)}${process.pid}-${threadId}-${++tempCount}.part`);
  if (isKeptTempFile(path)) return tempPath(folder, name);
  rmSync(path, { force: true, recursive: true });
  return path;
}

/** Discards an unfinished temporary file, and returns the error to report. */
function writeFailure(path: string, temp: TempFile, error: unknown): Error {
  if (error instanceof RenameError) return error;
  temp.discard();
  return error instanceof InputError ? error : new Error(`Cannot write ${path}: ${causeOf(error)}.`);
}

/** The temporary file replaces `path` only once it has been synced to the disk. */
export function tempFile(path: string): TempFile {
  checkWritable(path);
  // Through a link, the file that it points to is replaced, not the link.
  const target = existsSync(path) ? realpathSync(path) : path;
  const temp = tempPath(dirname(target), basename(target));
  return {
    path: temp,
    keep(): void {
      try {
        syncToDisk(temp, 'r+');
        if (existsSync(target)) chmodSync(temp, statSync(target).mode);
        renameWithRetry(temp, target);
      } catch (error) {
        // After any other failure, such as a full disk, the temporary file may be incomplete.
        throw isRefusal(error) ? keepAside(temp, path, error) : error;
      }
      // Windows cannot open a folder.
      if (process.platform !== 'win32') syncToDisk(dirname(target), 'r');
    },
    discard: () => rmSync(temp, { force: true }),
  };
}

/** `write` makes the new file under another name. */
export function replaceFile(path: string, write: (temp: string) => void): void {
  const temp = tempFile(path);
  try {
    write(temp.path);
    temp.keep();
  } catch (error) {
    throw writeFailure(path, temp, error);
  }
}

/** As `replaceFile`, for asynchronous writing and for folders. */
export async function writeAtomically<T>(
  path: string,
  begin: (path: string) => TempFile,
  write: (temp: string) => Promise<T>,
): Promise<T> {
  removeStaleTempFiles(path);
  const temp = begin(path);
  try {
    const result = await write(temp.path);
    temp.keep();
    return result;
  } catch (error) {
    throw writeFailure(path, temp, error);
  }
}

/** Makes a file that is not there yet, a piece at a time, so that memory stays flat. Returns its size. */
export function writeNewFile(path: string, pieces: Iterable<string | Uint8Array>): number {
  const handle = openSync(path, 'wx');
  try {
    for (const piece of pieces) writeFileSync(handle, piece);
    return fstatSync(handle).size;
  } finally {
    closeSync(handle);
  }
}

export function writePieces(path: string, pieces: Iterable<string | Uint8Array>): void {
  replaceFile(path, (temp) => writeNewFile(temp, pieces));
}

const BATCH_CHARACTERS = 1 << 20;

export function* batched(pieces: Iterable<string>): Generator<string> {
  let batch = '';
  for (const piece of pieces) {
    batch += piece;
    if (batch.length < BATCH_CHARACTERS) continue;
    yield batch;
    batch = '';
  }
  yield batch;
}

export function writeText(path: string, pieces: Iterable<string>): void {
  writePieces(path, batched(pieces));
}
