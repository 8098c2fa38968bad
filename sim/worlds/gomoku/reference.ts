// A player as plain code, which reads the whole board afresh for each move. The kernel must match it. It is never tuned.
import { mix } from '../../core/random.ts';
import { WEYL_STEP } from '../../core/random-constants.ts';
import type { Start } from './arena.ts';
import { DIRECTIONS, isOnBoard, outcomeOf, pointOf } from './rules.ts';
import { SHAPES, type ShapeName } from './shapes.ts';
import { type Table, weightOf } from './table.ts';

// A line is nine cells with the new stone in the middle: x is its side's, o is the other's or the edge, and . is empty.
const MIDDLE = 4;

/** Each line that one more stone would make. */
const fuller = (line: string): string[] =>
  [...line].flatMap((cell, at) => (cell === '.' ? `${line.slice(0, at)}x${line.slice(at + 1)}` : []));

const isFive = (line: string): boolean => line.includes('xxxxx');
const fivesAfter = (line: string): number => fuller(line).filter(isFive).length;
const isOpenFour = (line: string): boolean => fivesAfter(line) >= 2;
const isRushFour = (line: string): boolean => fivesAfter(line) === 1;
const isOpenThree = (line: string): boolean => fuller(line).some(isOpenFour);
const isSleepingThree = (line: string): boolean => fuller(line).some(isRushFour);
const isOpenTwo = (line: string): boolean => fuller(line).some(isOpenThree);
const isSleepingTwo = (line: string): boolean => fuller(line).some(isSleepingThree);

/** The first that fits is the line's shape. */
const KINDS: readonly (readonly [
  fits: (line: string) => boolean,
  stones: number,
  whole: ShapeName,
  gapped: ShapeName,
])[] = [
  [isFive, 5, 'five', 'five'],
  [isOpenFour, 4, 'openFour', 'gappedOpenFour'],
  [isRushFour, 4, 'rushFour', 'gappedRushFour'],
  [isOpenThree, 3, 'openThree', 'jumpThree'],
  [isSleepingThree, 3, 'sleepingThree', 'gappedSleepingThree'],
  [isOpenTwo, 2, 'openTwo', 'gappedOpenTwo'],
  [isSleepingTwo, 2, 'sleepingTwo', 'gappedSleepingTwo'],
];

const known = new Map<string, ShapeName | null>();

export function shapeOf(line: string): ShapeName | null {
  if (!known.has(line)) {
    const [, stones = 0, whole = null, gapped = null] = KINDS.find(([fits]) => fits(line)) ?? [];
    const isUnbroken = line.slice(MIDDLE - stones + 1, MIDDLE + stones).includes('x'.repeat(stones));
    known.set(line, isUnbroken ? whole : gapped);
  }
  return known.get(line) ?? null;
}

/** What each cell is worth to the side to move, and -1 for a taken one. */
export function plainWorth(table: Table, moves: readonly number[], side: number): number[] {
  const stones = new Map(moves.map((cell, index) => [cell, index % 2]));
  const linesThrough = (cell: number, colour: number): string[] => {
    const { x, y } = pointOf(cell, side);
    return DIRECTIONS.map((direction) => {
      let line = '';
      for (let away = -MIDDLE; away <= MIDDLE; away++) {
        const at = { x: x + away * direction.x, y: y + away * direction.y };
        const stone = away === 0 ? colour : stones.get(at.y * side + at.x);
        line += !isOnBoard(at, side) || stone === 1 - colour ? 'o' : stone === colour ? 'x' : '.';
      }
      return line;
    });
  };
  return Array.from({ length: side * side }, (_, cell) => {
    if (stones.has(cell)) return -1;
    let worth = 0;
    for (const role of [0, 1]) {
      for (const shape of linesThrough(cell, (moves.length + role) % 2).map(shapeOf))
        if (shape) worth += weightOf(table[role * SHAPES.length + SHAPES.findIndex(({ name }) => name === shape)]);
    }
    return worth;
  });
}

export function plainGame(black: Table, white: Table, { opening, tieKey }: Start, side: number): number[] {
  const moves = [...opening];
  while (!outcomeOf(moves, side)) {
    const worth = plainWorth(moves.length % 2 === 0 ? black : white, moves, side);
    const best = Math.max(...worth);
    const ties = worth.flatMap((each, cell) => (each === best ? cell : []));
    moves.push(ties[(mix(tieKey + Math.imul(moves.length, WEYL_STEP)) >>> 0) % ties.length]);
  }
  return moves;
}
