// Golly's macrocell files: a quadtree with a line for each different square, of which the last is the whole pattern.
import type { InputError } from '../../../core/errors.ts';
import { faultAt, type Line, linesOf, pastTheLimit, unreadableAt } from './pattern.ts';
import type { Box, PatternCells, RunVisitor } from './runs.ts';

const LEAF_LEVEL = 3;
const LEAF_SIDE = 8;
/** Places in a larger square cannot be counted exactly. */
const HIGHEST_LEVEL = 52;

type Run = Parameters<RunVisitor>;

/** Its side is 2 to the power of `level`. It has either quarters or runs. */
interface Square {
  readonly level: number;
  readonly quarters: readonly (Square | null)[];
  readonly runs: readonly Run[];
  /** Round its cells, so that the size is known before any cell is visited. Null where it has none. */
  readonly box: Box | null;
}

const xOf = (quarter: number, level: number): number => (quarter & 1) * 2 ** (level - 1);
const yOf = (quarter: number, level: number): number => (quarter >> 1) * 2 ** (level - 1);

function squareOf(level: number, quarters: Square['quarters'], runs: readonly Run[]): Square {
  const parts: Box[] = [
    ...runs.map(([x, y, width]) => ({ x, y, width, height: 1 })),
    ...quarters.flatMap((each, at) =>
      each?.box ? { ...each.box, x: each.box.x + xOf(at, level), y: each.box.y + yOf(at, level) } : [],
    ),
  ];
  const x = Math.min(...parts.map((part) => part.x));
  const y = Math.min(...parts.map((part) => part.y));
  const width = Math.max(...parts.map((part) => part.x + part.width)) - x;
  const height = Math.max(...parts.map((part) => part.y + part.height)) - y;
  return { level, quarters, runs, box: parts.length > 0 ? { x, y, width, height } : null };
}

function readLeaf(text: string, line: Line): Square {
  const stray = line.text.search(/[^.*$\s]/);
  if (stray >= 0) throw unreadableAt(text, line.at + stray, 'A leaf of a macrocell has dots, stars and $.');
  const rows = line.text
    .replace(/\s/g, '')
    .replace(/\$$/, '')
    .split('$', LEAF_SIDE + 1);
  if (rows.length > LEAF_SIDE || rows.some((row) => row.length > LEAF_SIDE)) {
    throw faultAt(text, line.at, 'a leaf of a macrocell has 8 x 8 cells at most.');
  }
  const runs = rows.flatMap((row, y) => [...row.matchAll(/\*+/g)].map((run): Run => [run.index, y, run[0].length, 1]));
  return squareOf(LEAF_LEVEL, [], runs);
}

function readNode(text: string, line: Line, earlier: readonly Square[], states: number): Square {
  const fault = (cause: string): InputError => faultAt(text, line.at, cause);
  if (!/^\s*[1-9]\d*(\s+\d+){4}\s*$/.test(line.text)) {
    throw fault('a node of a macrocell is five whole numbers: its level and its quarters. Was it cut short?');
  }
  const [level, ...numbers] = line.text.trim().split(/\s+/).map(Number);
  if (level > HIGHEST_LEVEL) throw fault(pastTheLimit(`a macrocell of 2^${level} cells a side`));
  if (level === 1) {
    if (Math.max(...numbers) >= states) throw fault(`the rule has only the states 0 to ${states - 1}.`);
    return squareOf(
      level,
      [],
      numbers.flatMap((state, at): Run[] => (state ? [[at & 1, at >> 1, 1, state]] : [])),
    );
  }
  const wrong = numbers.find((number) => number > 0 && earlier[number - 1]?.level !== level - 1);
  if (wrong) throw fault(`${wrong} is no earlier node of level ${level - 1}.`);
  return squareOf(
    level,
    numbers.map((number) => earlier[number - 1] ?? null),
    [],
  );
}

function visitSquare(square: Square | null, left: number, top: number, visit: RunVisitor): void {
  if (!square?.box) return;
  for (const [x, y, length, state] of square.runs) visit(left + x, top + y, length, state);
  for (const [at, quarter] of square.quarters.entries()) {
    visitSquare(quarter, left + xOf(at, square.level), top + yOf(at, square.level), visit);
  }
}

/** Counted from the middle of the grid, as in Golly. */
export function macrocellCells(text: string, from: number, states: number): PatternCells {
  const squares: Square[] = [];
  for (const line of linesOf(text, from)) {
    if (/^\s*(#|$)/.test(line.text)) continue;
    squares.push(/^\s*\d/.test(line.text) ? readNode(text, line, squares, states) : readLeaf(text, line));
  }
  const root = squares[squares.length - 1];
  const left = -(2 ** (root.level - 1));
  const top = left + 1;
  const box = root.box ?? { x: -left, y: -top, width: 0, height: 0 };
  return { runs: (visit) => visitSquare(root, left, top, visit), box: { ...box, x: box.x + left, y: box.y + top } };
}
