// Patterns that come packed, with gzip or in a zip.
import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { crc32 } from 'node:zlib';
import { type UnzipFileInfo, unzipSync } from 'fflate/browser';
import { gunzipSync } from '../core/compression.ts';
import { causeOf, codeOf, InputError, quoted } from '../core/errors.ts';
import { formatCount } from '../core/numbers.ts';
import { PATTERN_KIND } from '../worlds/registry.ts';
import { readHead } from './sniff.ts';
import { checkSize, MAX_TEXT_BYTES } from './text.ts';

const MOST_NAMED = 20;
/** Deflate packs no tighter than this. */
const BEST_RATIO = 1032;
const TOO_LARGE = `it unpacks to more than the limit of ${MAX_TEXT_BYTES / 1e6} MB`;
/** What macOS adds to a zip beside each file. */
const RESOURCE_FORK = /(^|\/)\._/;

const isGzip = (bytes: Buffer): boolean => bytes.toString('latin1', 0, 2) === '\x1f\x8b';
const isZip = (bytes: Buffer): boolean => ['PK\x03\x04', 'PK\x05\x06'].includes(bytes.toString('latin1', 0, 4));

export const isArchive = (path: string): boolean => [isGzip, isZip].some((is) => is(readHead(path).bytes));

export const isPatternName = (name: string): boolean =>
  PATTERN_KIND.patterns.readExtensions.includes(extname(name.replace(/\.gz$/i, '')).toLowerCase());

function unpacking<T>(path: string, unpack: (bytes: Buffer) => T): T {
  checkSize(path, { holds: 'a packed pattern', mostBytes: MAX_TEXT_BYTES });
  try {
    return unpack(readFileSync(path));
  } catch (error) {
    const cause = codeOf(error) === 'ERR_BUFFER_TOO_LARGE' ? TOO_LARGE : causeOf(error);
    const isDamage = /^(Z_\w+|\d+)$/.test(codeOf(error));
    throw new InputError(`Cannot unpack ${path}: ${isDamage ? 'it is damaged or cut short' : cause}.`);
  }
}

function gunzip(bytes: Buffer): Buffer {
  // The last four bytes state the size, unless the file was cut short.
  const stated = bytes.length < 4 ? 0 : bytes.readUInt32LE(bytes.length - 4);
  if (stated > MAX_TEXT_BYTES && stated <= bytes.length * BEST_RATIO) throw new Error(`${TOO_LARGE}, or is cut short`);
  return gunzipSync(bytes, { maxOutputLength: MAX_TEXT_BYTES });
}

function filesIn(zip: Buffer): UnzipFileInfo[] {
  const files: UnzipFileInfo[] = [];
  const filter = (file: UnzipFileInfo): boolean => {
    if (!file.name.endsWith('/') && !RESOURCE_FORK.test(file.name)) files.push(file);
    return false;
  };
  unzipSync(zip, { filter });
  return files;
}

/** Text files count only where no file is named as a pattern, since they are otherwise notes. */
function patternsAmong(files: readonly UnzipFileInfo[]): UnzipFileInfo[] {
  const named = files.filter(({ name }) => isPatternName(name));
  return named.length > 0 ? named : files.filter(({ name }) => ['.txt', ''].includes(extname(name).toLowerCase()));
}

function listed(files: readonly UnzipFileInfo[]): string {
  const names = files.slice(0, MOST_NAMED).map(({ name }) => quoted(name.slice(name.lastIndexOf('/') + 1)));
  return names.join(', ') + (files.length > MOST_NAMED ? ` and ${formatCount(files.length - MOST_NAMED)} more` : '');
}

function chosenFile(zip: Buffer, entry?: string): UnzipFileInfo {
  const files = filesIn(zip);
  const patterns = patternsAmong(files).filter(({ name }) => name === (entry ?? name));
  if (patterns.length === 1) return patterns[0];
  if (patterns.length === 0)
    throw new Error(files.length > 0 ? `it holds no pattern, only ${listed(files)}` : 'it is empty');
  throw new Error(
    `it holds ${formatCount(patterns.length)} patterns: ${listed(patterns)}. Unpack it, or open it in the app and choose one`,
  );
}

function unzip(zip: Buffer, entry?: string): Buffer {
  const { name, originalSize } = chosenFile(zip, entry);
  if (originalSize > MAX_TEXT_BYTES) throw new Error(TOO_LARGE);
  const [{ buffer, byteOffset, length }] = Object.values(unzipSync(zip, { filter: (file) => file.name === name }));
  const bytes = Buffer.from(buffer, byteOffset, length);
  // The library neither checks nor gives a file's checksum, so it is looked for in the archive.
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32LE(crc32(bytes));
  if (!zip.includes(checksum)) throw new Error('it is damaged, or locked with a password');
  return bytes;
}

/** The names of the patterns in a zip. Any other file has none. */
export const patternsIn = (path: string): string[] =>
  isZip(readHead(path).bytes) ? unpacking(path, (zip) => patternsAmong(filesIn(zip)).map(({ name }) => name)) : [];

/** `entry` is one of `patternsIn`, and is needed where there are several. */
export const unpack = (path: string, entry?: string): Buffer =>
  unpacking(path, (packed) => {
    const bytes = isZip(packed) ? unzip(packed, entry) : packed;
    return isGzip(bytes) ? gunzip(bytes) : bytes;
  });
