// The cells of run-length encoded text.
import { MAX_SIDE } from '../params.ts';
import { faultAt, pastTheLimit, unreadableAt } from './pattern.ts';
import type { Runs, RunVisitor } from './runs.ts';

const [ZERO, NINE, CAPITAL_A, CAPITAL_X, CAPITAL_Z, A, B, O, P, Y, Z, DOT, DOLLAR, BANG, HASH, NEW_LINE] = [
  ...'09AXZabopyz.$!#\n',
].map((character) => character.charCodeAt(0));
const LETTERS = 24;
/** With those that come along when text is copied from a page, and the end mark of DOS. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: see above.
const BLANK = /[\s\u00ad\u200b\x1a]/;

/** The letters of a state in a rule with more than two. */
export function lettersOf(state: number): string {
  if (state === 0) return '.';
  const prefix = Math.floor((state - 1) / LETTERS);
  const letter = (state - 1) % LETTERS;
  return (prefix > 0 ? String.fromCharCode(P + prefix - 1) : '') + String.fromCharCode(CAPITAL_A + letter);
}

/** The state that a character stands for by itself, or -1. */
function stateOf(code: number, states: number): number {
  if (code === B || code === DOT) return 0;
  if (code === O) return 1;
  if (states === 2) return (code >= A && code <= Z) || (code >= CAPITAL_A && code <= CAPITAL_Z) ? 1 : -1;
  return code >= CAPITAL_A && code <= CAPITAL_X ? code - CAPITAL_A + 1 : -1;
}

const countWrittenAt = (text: string, at: number): string => text.slice(at, at + 30).replace(/\s|[^\d\s].*/gs, '');

function scan(text: string, from: number, states: number, visit: RunVisitor): void {
  const hint = `RLE has counts, ${states === 2 ? 'letters' : 'a dot or A to X'} for cells, $ for a new row and ! at the end.`;
  let x = 0;
  let y = 0;
  // A line may end anywhere, even between the digits of a count or the two letters of a state.
  let count = 0;
  let countAt = -1;
  let prefixAt = -1;
  for (let at = from; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= ZERO && code <= NINE && prefixAt < 0) {
      if (countAt < 0) countAt = at;
      count = count * 10 + code - ZERO;
      if (count > MAX_SIDE) throw faultAt(text, at, pastTheLimit(`the count ${countWrittenAt(text, countAt)}`));
      continue;
    }
    let state = stateOf(code, states);
    if (state < 0 && (code === NEW_LINE || (code !== DOLLAR && BLANK.test(text[at])))) continue;
    if (prefixAt >= 0) {
      if (code < CAPITAL_A || code > CAPITAL_X) throw unreadableAt(text, prefixAt, hint);
      state += (text.charCodeAt(prefixAt) - P + 1) * LETTERS;
      prefixAt = -1;
    }
    if (state >= 0 || code === DOLLAR) {
      if (countAt >= 0 && count === 0) throw faultAt(text, countAt, 'a count of 0 has no meaning in RLE.');
      const length = count || 1;
      if (state >= states)
        throw faultAt(text, at, `"${lettersOf(state)}" is state ${state}, and the rule has only 0 to ${states - 1}.`);
      if (state >= 0 && x + length > MAX_SIDE) throw faultAt(text, at, pastTheLimit('the length of a row'));
      if (state > 0 && y >= MAX_SIDE) throw faultAt(text, at, pastTheLimit('the count of rows'));
      if (state > 0) visit(x, y, length, state);
      x = state < 0 ? 0 : x + length;
      if (state < 0) y += length;
      count = 0;
      countAt = -1;
    } else if (code === BANG) {
      return;
    } else if (code >= P && code <= Y) {
      prefixAt = at;
    } else if (code === HASH && text.slice(text.lastIndexOf('\n', at) + 1, at).trim() === '') {
      const end = text.indexOf('\n', at);
      at = end < 0 ? text.length : end;
    } else {
      throw unreadableAt(text, at, hint);
    }
  }
  if (countAt >= 0 || prefixAt >= 0) {
    throw faultAt(text, Math.max(countAt, prefixAt), 'the text ends in the middle of a run. Was it cut short?');
  }
}

/** The cells that start at `from`, with (0, 0) at their top left. */
export const rleRuns =
  (text: string, from: number, states: number): Runs =>
  (visit) =>
    scan(text, from, states, visit);
