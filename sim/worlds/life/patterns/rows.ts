// The cells of the formats that go line by line: plaintext, Life 1.05 and Life 1.06.
import type { Point } from '../../../core/world.ts';
import { MAX_SIDE } from '../params.ts';
import { faultAt, type Line, linesOf, pastTheLimit, unreadableAt } from './pattern.ts';
import type { Runs, RunVisitor } from './runs.ts';

const PLACE = /^\s*([+-]?\d+)(?:\s*[,;]\s*|\s+)([+-]?\d+)[\s,;]*$/;

const isComment = (line: string): boolean => /^\s*[!#]/.test(line);

export const isPlace = (line: string): boolean => PLACE.test(line);

function readPlace(text: string, line: Line): Point {
  const numbers = line.text.match(PLACE)?.slice(1);
  if (!numbers) {
    const hint = 'A place is two whole numbers, x and y.';
    const stray = line.text.search(/[^\d\s,;+-]/);
    throw stray < 0 ? faultAt(text, line.at, hint) : unreadableAt(text, line.at + stray, hint);
  }
  const far = numbers.find((number) => Math.abs(Number(number)) > MAX_SIDE);
  if (far) throw faultAt(text, line.at, pastTheLimit(`the coordinate ${far.slice(0, 30)}`));
  return { x: Number(numbers[0]), y: Number(numbers[1]) };
}

/** Spaces that all rows begin with mean nothing. Any others could be dead cells or not, and are refused. */
function indentOf(text: string, from: number): number {
  let indent = Infinity;
  for (const line of linesOf(text, from)) {
    const first = line.text.search(/\S/);
    if (first >= 0 && !isComment(line.text)) indent = Math.min(indent, first);
    if (indent === 0) break;
  }
  return indent;
}

function visitRow(text: string, line: Line, indent: number, start: Point, visit: RunVisitor): void {
  const row = line.text.trimEnd().slice(indent);
  const stray = row.search(/[^.Oo*]/);
  if (stray >= 0) throw unreadableAt(text, line.at + indent + stray, 'A dead cell is a dot, and a live one is O or *.');
  if (row.length > MAX_SIDE) throw faultAt(text, line.at, pastTheLimit('the length of a row'));
  for (const { index, 0: run } of row.matchAll(/[^.]+/g)) visit(start.x + index, start.y, run.length, 1);
}

/** An empty line is a row of dead cells. */
export const plaintextRuns =
  (text: string, from: number): Runs =>
  (visit) => {
    const indent = indentOf(text, from);
    let y = 0;
    for (const line of linesOf(text, from)) {
      if (/^\s*(!|#[^.Oo*#]|#[Oo] )/.test(line.text)) continue;
      if (y >= MAX_SIDE && /\S/.test(line.text)) throw faultAt(text, line.at, pastTheLimit('the count of rows'));
      visitRow(text, line, indent, { x: 0, y: y++ }, visit);
    }
  };

/** Blocks of rows, each at the place of its #P line. An empty line means nothing. */
export const blockRuns =
  (text: string): Runs =>
  (visit) => {
    const indent = indentOf(text, 0);
    let start: Point = { x: 0, y: 0 };
    for (const line of linesOf(text)) {
      const tag = line.text.match(/^\s*#P(?![a-z])/i)?.[0];
      if (tag) {
        const place = { at: line.at + tag.length, text: line.text.slice(tag.length) };
        start = /\S/.test(place.text) ? readPlace(text, place) : { x: 0, y: 0 };
      } else if (/\S/.test(line.text) && !isComment(line.text)) {
        visitRow(text, line, indent, start, visit);
        start = { x: start.x, y: start.y + 1 };
      }
    }
  };

export const placeRuns =
  (text: string): Runs =>
  (visit) => {
    for (const line of linesOf(text)) {
      if (!/\S/.test(line.text) || isComment(line.text)) continue;
      const { x, y } = readPlace(text, line);
      visit(x, y, 1, 1);
    }
  };
