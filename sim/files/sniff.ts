import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { causeOf, InputError } from '../core/errors.ts';

export const WORLD_EXTENSION = '.vivarium';
export const SQLITE_SIGNATURE = 'SQLite format 3\0';
const HEAD_BYTES = 100;

export const PNG_FORMAT = 'a PNG picture';

/** What a picture may have been turned into on its way, and our own films. */
const FORMATS: Readonly<Record<string, RegExp>> = {
  [PNG_FORMAT]: /^\x89PNG/,
  'a JPEG picture': /^\xff\xd8\xff/,
  'a GIF': /^GIF8[79]a/,
  'a WebP picture': /^RIFF.{4}WEBP/s,
  'an AVI film': /^RIFF.{4}AVI /s,
  'a WebM film': /^.E\xdf\xa3/s,
};

export const pictureFormatOf = (head: Buffer): string | undefined =>
  Object.keys(FORMATS).find((name) => FORMATS[name].test(head.toString('latin1')));

export interface FileHead {
  readonly size: number;
  readonly bytes: Buffer;
}

/** The first bytes of a file. One that is missing, unreadable or empty is refused. */
export function readHead(path: string): FileHead {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Error(stats.isDirectory() ? 'it is a folder' : 'it is not a plain file');
    if (stats.size === 0) throw new Error('the file is empty');
    const bytes = Buffer.alloc(Math.min(HEAD_BYTES, stats.size));
    const handle = openSync(path, 'r');
    readSync(handle, bytes);
    closeSync(handle);
    return { size: stats.size, bytes };
  } catch (error) {
    throw new InputError(`Cannot open ${path}: ${causeOf(error)}.`);
  }
}

/** Tells a world file from a scene by content, and by name where the content is neither. */
export function isWorldFile(path: string): boolean {
  return (
    readHead(path).bytes.toString('latin1').startsWith(SQLITE_SIGNATURE) ||
    extname(path).toLowerCase() === WORLD_EXTENSION
  );
}
