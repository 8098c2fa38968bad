// What the readers of all pattern formats share: lines, and refusals that name a place.
import { InputError } from '../../../core/errors.ts';
import { codePointName, formatCount } from '../../../core/numbers.ts';
import { MAX_SIDE } from '../params.ts';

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
