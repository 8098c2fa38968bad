// Which moves are allowed, and when a game is over.
import { InputError } from '../../core/errors.ts';
import type { Point } from '../../core/world.ts';
import { COLOURS, type GameResult } from './messages.ts';

export const DIRECTIONS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: 1, y: 1 },
  { x: 1, y: -1 },
];

export const pointOf = (cell: number, side: number): Point => ({ x: cell % side, y: Math.floor(cell / side) });

export const isOnBoard = ({ x, y }: Point, side: number): boolean => Math.min(x, y) >= 0 && Math.max(x, y) < side;

/** Null while the game goes on. It looks only along the four lines through the last stone. */
export function outcomeOf(moves: readonly number[], side: number): GameResult | null {
  if (moves.length === 0) return null;
  const turn = (moves.length - 1) % 2;
  const own = new Set(moves.filter((_, index) => index % 2 === turn));
  const last = pointOf(moves[moves.length - 1], side);
  const runOf = ({ x, y }: Point, sign: number): number[] => {
    const run: number[] = [];
    for (let at = last; isOnBoard(at, side) && own.has(at.y * side + at.x); ) {
      run.unshift(at.y * side + at.x);
      at = { x: at.x + sign * x, y: at.y + sign * y };
    }
    return run;
  };
  const lines = DIRECTIONS.flatMap((direction): GameResult['lines'] => {
    const back = runOf(direction, -1);
    const forth = runOf(direction, 1);
    return back.length + forth.length - 1 >= 5 ? [[back[0], forth[0]]] : [];
  });
  if (lines.length > 0) return { winner: COLOURS[turn], lines };
  return moves.length === side * side ? { winner: 'draw', lines } : null;
}

/** The cell of the next move. One that is not allowed is refused with its number, counted from 1. */
export function checkMove(moves: readonly number[], at: Point, side: number): number {
  const refusal = (cause: string): InputError =>
    new InputError(`Move ${moves.length + 1}, at (${at.x}, ${at.y}), ${cause}.`);
  const winner = outcomeOf(moves, side)?.winner;
  if (winner) {
    const end = winner === 'draw' ? 'the board was full after' : `${winner} won with`;
    throw refusal(`comes after the end of the game: ${end} move ${moves.length}`);
  }
  if (!isOnBoard(at, side)) throw refusal(`is off the board: x and y run from 0 to ${side - 1}`);
  const cell = at.y * side + at.x;
  if (moves.includes(cell)) throw refusal(`is on a cell that was taken by move ${moves.indexOf(cell) + 1}`);
  return cell;
}

export function checkMoves(points: Iterable<Point>, side: number): number[] {
  const moves: number[] = [];
  for (const point of points) moves.push(checkMove(moves, point, side));
  return moves;
}
