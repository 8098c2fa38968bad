import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { causeOf, InputError } from '../core/errors.ts';

export const WORLD_EXTENSION = '.vivarium';
export const SQLITE_SIGNATURE = 'SQLite format 3\0';
const HEAD_BYTES = 100;

export const PNG_FORMAT = 'a PNG picture';

interface Format {
  readonly name: string;
  readonly signature: string;
  readonly at: number;
  readonly isFilm?: boolean;
}

/** The signatures of formats that a picture may have been converted to, and of our own films, each with its offset. */
const FORMATS: readonly Format[] = [
  { name: PNG_FORMAT, signature: '\x89PNG', at: 0 },
  { name: 'a JPEG picture', signature: '\xff\xd8\xff', at: 0 },
  { name: 'a GIF', signature: 'GIF87a', at: 0 },
  { name: 'a GIF', signature: 'GIF89a', at: 0 },
  { name: 'a WebP picture', signature: 'WEBPVP8', at: 8 },
  { name: 'an AVI film', signature: 'AVI LIST', at: 8, isFilm: true },
  { name: 'a WebM film', signature: '\x1aE\xdf\xa3', at: 0, isFilm: true },
  { name: 'an MP4 film', signature: 'ftypisom', at: 4, isFilm: true },
];

const hasSignature = (head: Buffer, signature: string, at: number): boolean =>
  head.subarray(at, at + signature.length).equals(Buffer.from(signature, 'latin1'));

export const pictureFormatOf = (head: Buffer): string | undefined =>
  FORMATS.find(({ signature, at }) => hasSignature(head, signature, at))?.name;

export const isStillPicture = (head: Buffer): boolean =>
  FORMATS.some(({ signature, at, isFilm }) => !isFilm && hasSignature(head, signature, at));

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
  return hasSignature(readHead(path).bytes, SQLITE_SIGNATURE, 0) || extname(path).toLowerCase() === WORLD_EXTENSION;
}
