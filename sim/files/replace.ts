// Files appear whole or not at all.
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

/** Work in progress, under a hidden name. */
export interface Draft {
  readonly path: string;
  /** Gives it its real name, or throws a `KeptDraftError`. */
  keep(): void;
  discard(): void;
}

let lastDraft = 0;

const draftPrefix = (name: string): string => `.${name.slice(0, 60)}.`;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== 'ESRCH';
  }
}

const markerOf = (draft: string): string => `${draft}.keep`;

/** Whether a draft is finished work that the user was told of. No clean-up may remove it. */
export const isKeptDraft = (draft: string): boolean => existsSync(markerOf(draft));

/** The work is whole, but could not get its real name. The message says where it is. */
export class KeptDraftError extends Error {}

/** Gives a finished draft a visible name, or marks it where it is if the other program holds the draft itself. */
export function keepDraftAside(draft: string, path: string, error: unknown): KeptDraftError {
  const { name, ext } = parse(path);
  let place = freePath(join(dirname(draft), `${name} (new)`), ext);
  try {
    renameSync(draft, place);
  } catch {
    place = draft;
    writeFileSync(markerOf(draft), '');
  }
  return new KeptDraftError(`Cannot write ${path}: ${causeOfFailedRename(error)}. The new one is kept as ${place}.`);
}

/** A writer that was killed leaves its draft, which is hidden and may be large. */
export function removeDeadDrafts(path: string): void {
  const folder = dirname(path);
  const prefix = draftPrefix(basename(path));
  try {
    for (const name of readdirSync(folder).filter((each) => each.startsWith(prefix))) {
      const pid = /^(\d+)-\d+-\d+\.part(-journal)?$/.exec(name.slice(prefix.length))?.[1];
      const draft = join(folder, name);
      if (pid && !isRunning(Number(pid)) && !isKeptDraft(draft)) rmSync(draft, { force: true, recursive: true });
    }
  } catch {
    // Stale drafts only waste space, so failing to remove them must not stop the write.
  }
}

/** A name that is free, in `folder`. */
export function draftPath(folder: string, name: string): string {
  const path = join(folder, `${draftPrefix(name)}${process.pid}-${threadId}-${++lastDraft}.part`);
  if (isKeptDraft(path)) return draftPath(folder, name);
  rmSync(path, { force: true, recursive: true });
  return path;
}

/** Discards a draft that is not finished, and returns the error to report. */
function writeFailure(path: string, draft: Draft, error: unknown): Error {
  if (error instanceof KeptDraftError) return error;
  draft.discard();
  return error instanceof InputError ? error : new Error(`Cannot write ${path}: ${causeOf(error)}.`);
}

/** The draft takes the place of `path` only once it is on the disk. */
export function draftFile(path: string): Draft {
  checkWritable(path);
  // Through a link, the file that it points to is replaced, not the link.
  const target = existsSync(path) ? realpathSync(path) : path;
  const draft = draftPath(dirname(target), basename(target));
  return {
    path: draft,
    keep(): void {
      try {
        syncToDisk(draft, 'r+');
        if (existsSync(target)) chmodSync(draft, statSync(target).mode);
        renameWithRetry(draft, target);
      } catch (error) {
        // After any other failure, such as a full disk, the draft may not be whole.
        throw isRefusal(error) ? keepDraftAside(draft, path, error) : error;
      }
      // Windows cannot open a folder.
      if (process.platform !== 'win32') syncToDisk(dirname(target), 'r');
    },
    discard: () => rmSync(draft, { force: true }),
  };
}

/** `write` makes the new file under another name. */
export function replaceFile(path: string, write: (draft: string) => void): void {
  const draft = draftFile(path);
  try {
    write(draft.path);
    draft.keep();
  } catch (error) {
    throw writeFailure(path, draft, error);
  }
}

/** The same, for writing that takes its time. */
export async function throughDraft<T>(
  path: string,
  begin: (path: string) => Draft,
  write: (draft: string) => Promise<T>,
): Promise<T> {
  removeDeadDrafts(path);
  const draft = begin(path);
  try {
    const result = await write(draft.path);
    draft.keep();
    return result;
  } catch (error) {
    throw writeFailure(path, draft, error);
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
  replaceFile(path, (draft) => writeNewFile(draft, pieces));
}

const BATCH_CHARACTERS = 1 << 20;

function* batched(pieces: Iterable<string>): Generator<string> {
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
