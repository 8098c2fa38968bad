// A user's file as text.
import { readFileSync } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { causeOf, codeOf, InputError } from '../core/errors.ts';
import { readHead } from './sniff.ts';

export const MAX_TEXT_BYTES = 500_000_000;

interface Expected {
  /** As in "a plan". */
  readonly holds: string;
  readonly mostBytes: number;
  /** Bytes that cannot be decoded become U+FFFD, and are left to the format's own reader. */
  readonly isLenient?: boolean;
}

const decode = (bytes: Uint8Array, fatal: boolean): string =>
  new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal }).decode(bytes);

export function checkSize(path: string, { holds, mostBytes }: Expected): void {
  const { size } = readHead(path);
  if (size > mostBytes) {
    throw new InputError(
      `${path} is too large for ${holds}: ${Math.ceil(size / 1e6)} MB, and ${mostBytes / 1e6} MB is the most.`,
    );
  }
}

/** UTF-8, or UTF-16 with its byte order mark. `read` gives the bytes of a file that is packed. */
export function readText(path: string, expected: Expected, read: (path: string) => Uint8Array = readFileSync): string {
  const { holds, isLenient } = expected;
  checkSize(path, expected);
  const notText = (cause: string): InputError =>
    new InputError(`${path} is not text in UTF-8: ${cause}. If it is ${holds}, save it again as UTF-8.`);
  let text: string;
  try {
    text = decode(read(path), !isLenient);
  } catch (error) {
    if (error instanceof InputError) throw error;
    if (codeOf(error) !== 'ERR_ENCODING_INVALID_ENCODED_DATA') {
      throw new InputError(`Cannot open ${path}: ${causeOf(error)}.`);
    }
    throw notText('it has another encoding, such as Windows-1252, or is damaged, or is no text at all');
  }
  if (text.includes('\0')) {
    throw notText('it has zero bytes, like a binary file or UTF-16 with no byte order mark');
  }
  return text;
}
