// The form that all pattern formats are read into.
import { InputError } from '../../../core/errors.ts';
import { codePointName, formatCount } from '../../../core/numbers.ts';
import type { Point, Size } from '../../../core/world.ts';
import { MAX_SIDE } from '../params.ts';

export interface Box extends Point, Size {}

/** Is called for each run of cells in one state, which is never 0. */
export type RunVisitor = (x: number, y: number, length: number, state: number) => void;

/** Cells that are read again for each visitor, so that no pattern is ever held as a list. */
export type Runs = (visit: RunVisitor) => void;

export const shifted =
  (runs: Runs, by: Point): Runs =>
  (visit) =>
    runs((x, y, length, state) => visit(x + by.x, y + by.y, length, state));

/** Null where there are no cells. */
export function boxRound(runs: Runs): Box | null {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  runs((x, y, length) => {
    left = Math.min(left, x);
    right = Math.max(right, x + length);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y + 1);
  });
  return left === Infinity ? null : { x: left, y: top, width: right - left, height: bottom - top };
}

/** Some old tools end a line with CR alone, and a second conversion to Windows makes CR CR LF. */
export const withPlainLineEnds = (text: string): string => text.replace(/\r\r\n|\r\n?/g, '\n');

export interface Line {
  /** Where it starts in the whole text. */
  readonly at: number;
  readonly text: string;
}

export function* linesOf(text: string, from: number = 0): Generator<Line> {
  for (let at = from; at < text.length; ) {
    const end = text.indexOf('\n', at);
    yield { at, text: text.slice(at, end < 0 ? text.length : end) };
    at = end < 0 ? text.length : end + 1;
  }
}

/** Names the line of the character at `at`. */
export function faultAt(text: string, at: number, cause: string): InputError {
  let line = 1;
  for (let end = text.indexOf('\n'); end >= 0 && end < at; end = text.indexOf('\n', end + 1)) line++;
  return new InputError(`line ${line}: ${cause}`);
}

export function unreadableAt(text: string, at: number, hint: string): InputError {
  const code = text.codePointAt(at) ?? 0;
  const character = String.fromCodePoint(code);
  const number = codePointName(code);
  const visible = code < 0x7f ? `"${character}"` : `"${character}" (${number})`;
  const name = character === ' ' ? '" " (a space)' : /[\p{C}\p{Z}]/u.test(character) ? number : visible;
  return faultAt(text, at, `the character ${name} cannot be read. ${hint}`);
}

export const pastTheLimit = (what: string): string =>
  `${what} is past the size limit of ${formatCount(MAX_SIDE)} cells a side.`;
