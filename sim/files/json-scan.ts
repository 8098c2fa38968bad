// One pass over JSON that builds no values. A reader that did would be ten times slower on a large scene, or would
// spend the memory that the limits are there to save. Faults of syntax are left for the parser to name.
import { parse } from 'jsonc-parser';
import { InputError, quoted } from '../core/errors.ts';
import { formatCount } from '../core/numbers.ts';

const MOST_DEPTH = 32;
const MOST_DIFFERENT_KEYS = 1000;
/** Numbers, texts and the like in one list. */
const MOST_PLAIN_VALUES = 2_000_000;
/** An empty object takes 2 characters and 64 bytes. The smallest thing in a scene, a wall, takes 14 characters. */
const FREE_CONTAINERS = 100_000;
const CHARACTERS_PER_CONTAINER = 12;
const PIECES_AT_ONCE = 4096;

const Char = {
  lineFeed: 0x0a,
  carriageReturn: 0x0d,
  space: 0x20,
  quote: 0x22,
  comma: 0x2c,
  slash: 0x2f,
  colon: 0x3a,
  openList: 0x5b,
  backslash: 0x5c,
  closeList: 0x5d,
  openObject: 0x7b,
  closeObject: 0x7d,
} as const;

const isLineEnd = (code: number): boolean => code === Char.lineFeed || code === Char.carriageReturn;
const isCurlyQuote = (code: number): boolean => code >= 0x201c && code <= 0x201e;
const isPastedSpace = (code: number): boolean => code === 0xa0 || code === 0x200b || code === 0x202f || code === 0xfeff;

export function jsonFaultAt(text: string, offset: number, cause: string): InputError {
  let line = 1;
  let lineStart = 0;
  for (let at = 0; at < offset; at++) {
    const code = text.charCodeAt(at);
    if (!isLineEnd(code) || (code === Char.carriageReturn && text.charCodeAt(at + 1) === Char.lineFeed)) continue;
    line++;
    lineStart = at + 1;
  }
  return new InputError(`line ${line}, column ${offset - lineStart + 1}: ${cause}`);
}

/** A text with stretches of it overwritten, from left to right. Until the first, nothing is copied. */
class PatchedText {
  private done = '';
  private pieces: string[] = [];
  private end = 0;

  constructor(private readonly text: string) {}

  overwrite(at: number, patch: string): void {
    this.pieces.push(this.text.slice(this.end, at), patch);
    this.end = at + patch.length;
    if (this.pieces.length < PIECES_AT_ONCE) return;
    this.done += this.pieces.join('');
    this.pieces = [];
  }

  toString(): string {
    return this.done + this.pieces.join('') + this.text.slice(this.end);
  }
}

/** The list or object that is open at one depth. */
interface Level {
  /** Where it starts. */
  start: number;
  plainValues: number;
  /** For each key, the start of the last object at this depth that had it. */
  readonly keys: Map<string, number>;
}

class Scanner {
  private readonly strict: PatchedText;
  private readonly levels: readonly Level[] = Array.from({ length: MOST_DEPTH + 1 }, () => ({
    start: 0,
    plainValues: 0,
    keys: new Map(),
  }));
  /** From each key as it is written to what its escapes stand for. */
  private readonly keys = new Map<string, string>();
  private depth = 0;
  private containers = 0;

  constructor(private readonly text: string) {
    this.strict = new PatchedText(text);
  }

  /** `at` itself where no comment starts there. */
  private endOfComment(at: number): number {
    const { text } = this;
    if (text.startsWith('/*', at)) {
      const close = text.indexOf('*/', at + 2);
      if (close < 0) throw jsonFaultAt(text, at, 'this comment is never closed.');
      return close + 2;
    }
    if (!text.startsWith('//', at)) return at;
    let end = at;
    while (end < text.length && !isLineEnd(text.charCodeAt(end))) end++;
    return end;
  }

  /** The first character from `at` on that is neither space nor comment. */
  private nextCode(from: number): number {
    for (let at = from; ; ) {
      const code = this.text.charCodeAt(at);
      const end = code === Char.slash ? this.endOfComment(at) : at + Number(code <= Char.space || isPastedSpace(code));
      if (end === at) return code;
      at = end;
    }
  }

  /** A curly quote ends only a string that one began. Returns the offset of its last character. */
  private passString(start: number): number {
    const { text, strict } = this;
    const isCurly = text.charCodeAt(start) !== Char.quote;
    if (isCurly) strict.overwrite(start, '"');
    let at = start + 1;
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === Char.backslash) at++;
      else if (code === Char.quote || isLineEnd(code)) break;
      else if (isCurly && isCurlyQuote(code)) {
        strict.overwrite(at, '"');
        break;
      }
    }
    if (this.nextCode(at + 1) === Char.colon) this.noteKey(start, text.slice(start + 1, at));
    return at;
  }

  /** JSON.parse keeps the last of two equal keys, which would drop the first unseen. */
  private noteKey(at: number, written: string): void {
    const key: string = this.keys.get(written) ?? (written.includes('\\') ? parse(`"${written}"`) : written);
    if (this.keys.set(written, key).size > MOST_DIFFERENT_KEYS) {
      throw jsonFaultAt(this.text, at, `too many different keys: ${formatCount(MOST_DIFFERENT_KEYS)} is the most.`);
    }
    const { start, keys } = this.levels[this.depth];
    if (this.text.charCodeAt(start) !== Char.openObject) return;
    if (keys.get(key) === start) throw jsonFaultAt(this.text, at, `${quoted(key)} is given twice.`);
    keys.set(key, start);
  }

  private open(at: number): void {
    if (++this.depth > MOST_DEPTH) {
      throw jsonFaultAt(this.text, at, `its brackets are nested too deeply: ${MOST_DEPTH} levels are the most.`);
    }
    if (++this.containers > FREE_CONTAINERS + at / CHARACTERS_PER_CONTAINER) {
      const most = `${formatCount(FREE_CONTAINERS)}, and one more for every ${CHARACTERS_PER_CONTAINER} characters`;
      throw jsonFaultAt(this.text, at, `too many lists and objects: the most is ${most}.`);
    }
    const level = this.levels[this.depth];
    level.start = at;
    level.plainValues = 0;
  }

  /** `before` is the last character that was neither space nor comment. */
  private passComma(at: number, before: number): void {
    const next = this.nextCode(at + 1);
    if (next === Char.closeList || next === Char.closeObject) {
      if (before !== Char.openList && before !== Char.openObject) this.strict.overwrite(at, ' ');
    } else if (next !== Char.openList && next !== Char.openObject) {
      const level = this.levels[this.depth];
      if (++level.plainValues < MOST_PLAIN_VALUES) return;
      const cause = `this list is too long: ${formatCount(MOST_PLAIN_VALUES)} numbers or texts are the most.`;
      throw jsonFaultAt(this.text, level.start, cause);
    }
  }

  run(): string {
    const { text, strict } = this;
    let before = 0;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code <= Char.space) continue;
      const blankEnd = code === Char.slash ? this.endOfComment(at) : at + Number(isPastedSpace(code));
      if (blankEnd > at) {
        strict.overwrite(at, ' '.repeat(blankEnd - at));
        at = blankEnd - 1;
        continue;
      }
      if (code === Char.comma) this.passComma(at, before);
      else if (code === Char.quote || isCurlyQuote(code)) at = this.passString(at);
      else if (code === Char.openList || code === Char.openObject) this.open(at);
      else if (code === Char.closeList || code === Char.closeObject) this.depth = Math.max(0, this.depth - 1);
      before = code;
    }
    return strict.toString();
  }
}

/**
 * Refuses what is past a limit, and a key that is given twice. Returns the text with its comments, trailing commas, and
 * pasted quotes and spaces made plain. Every offset stays, and so does all that is within a string.
 */
export const toStrictJson = (text: string): string => new Scanner(text).run();
