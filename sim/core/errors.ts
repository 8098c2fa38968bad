import { distance } from 'fastest-levenshtein';

/** A wrong call or unusable input. Its message is complete, and meant for the user. */
export class InputError extends Error {}

/** A stored file or snapshot is damaged. */
export class DamageError extends InputError {}

/** Said in place of a library's report on bad bytes, which means nothing to a user. */
export const GARBLED = 'some of its contents are garbled, as after a disk fault or a bad copy';

const SYSTEM_CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'a part of the path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is used up',
  // Linux's EDQUOT, for which Node has no name.
  'Unknown system error -122': 'your share of the disk is used up',
  EFBIG: 'the file would be larger than this disk or system allows',
  EIO: 'the disk has failed, or was removed',
  EBUSY: 'another program is using it',
  EMFILE: 'too many files are open',
  ELOOP: 'its links lead in a circle',
  ERR_WORKER_OUT_OF_MEMORY: 'a background thread ran out of memory',
  ENAMETOOLONG: 'the name is too long',
  SQLITE_FULL: 'the disk is full',
  SQLITE_IOERR: 'the disk is full or failing, or allows no larger file',
  SQLITE_CANTOPEN: 'it or its folder is out of reach, read-only or full',
  SQLITE_READONLY: 'the file or its folder is read-only',
  SQLITE_BUSY: 'another program is using it',
  SQLITE_CORRUPT: GARBLED,
  SQLITE_NOTADB: GARBLED,
};

/** The code of a system or SQLite error, less SQLite's extension: SQLITE_BUSY for SQLITE_BUSY_SNAPSHOT. */
export function codeOf(error: unknown): string {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  return code.match(/^SQLITE_[A-Z]+/)?.[0] ?? code;
}

export function causeOf(error: unknown): string {
  return SYSTEM_CAUSES[codeOf(error)] ?? (error instanceof Error ? error.message : String(error));
}

const DECODER_CODES = /^(SQLITE_(ERROR|CORRUPT|NOTADB)|ZSTD_|Z_|ERR_BUFFER_TOO_LARGE)/;

/** Why stored bytes could not be read, to follow a sentence that says they are damaged. */
export function damageOf(error: unknown): string {
  const isOfDecoder = error instanceof SyntaxError || DECODER_CODES.test(codeOf(error));
  return isOfDecoder ? 'Some of its contents are garbled.' : causeOf(error);
}

/** Runs `action`, and puts `place` before the message of any input error. */
export function within<T>(place: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (error instanceof InputError) error.message = `${place}: ${error.message}`;
    throw error;
  }
}

/** What steers a terminal, breaks a line or turns the direction of writing. */
export const CONTROL_CHARACTERS: RegExp = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** JSON.stringify escapes only the control characters below the space. */
export const escapedJson = (value: unknown): string =>
  JSON.stringify(value).replace(CONTROL_CHARACTERS, (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** A user's value as a message may show it: short, and with no control characters. */
export function quoted(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object' && value !== null) return 'an object';
  const text = typeof value === 'string' ? escapedJson(value.slice(0, 50)) : String(value);
  return text.length > 50 ? `${text.slice(0, 48)}…` : text;
}

const MOST_LISTED_NAMES = 20;

const sortedLetters = (word: string): string => [...word].sort().join('');

/** Close is one slip in three letters, two letters swapped, or the first three or last four or more of a longer name. */
function isClose(typed: string, name: string): boolean {
  const edits = distance(typed, name);
  if (edits <= Math.max(typed.length, name.length) / 3) return true;
  if (edits === 2 && sortedLetters(typed) === sortedLetters(name)) return true;
  return (typed.length >= 3 && name.startsWith(typed)) || (typed.length >= 4 && name.endsWith(typed));
}

function hintFor(name: string, known: readonly string[]): string {
  const typed = name.slice(0, 50).trim().toLowerCase();
  const [nearest] = known
    .filter((each) => isClose(typed, each.toLowerCase()))
    .sort((a, b) => distance(typed, a.toLowerCase()) - distance(typed, b.toLowerCase()));
  if (nearest !== undefined) return `Did you mean ${nearest}?`;
  if (known.length > MOST_LISTED_NAMES) return `None of the ${known.length} known names is close to it.`;
  return `Choose from ${known.join(', ')}.`;
}

export function unknownName(what: string, name: string, known: readonly string[]): InputError {
  return new InputError(`Unknown ${what} ${quoted(name)}. ${hintFor(name, known)}`);
}

/** The known spelling of `name`, in whatever letter case it was typed. */
export function knownName<T extends string>(what: string, name: string, known: readonly T[]): T {
  const typed = name.trim().toLowerCase();
  const found = known.find((each) => each.toLowerCase() === typed);
  if (found === undefined) throw unknownName(what, name, known);
  return found;
}

/** The same, for things that have names. */
export function itemNamed<T extends { readonly name: string }>(what: string, name: string, items: readonly T[]): T {
  const names = items.map((item) => item.name);
  return items[names.indexOf(knownName(what, name, names))];
}
