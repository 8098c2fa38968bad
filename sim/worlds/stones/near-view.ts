// The near view. A situation is what a stone sees in it: a bit for each neighbouring cell, the first cell lowest.
import type { Point } from '../../core/world.ts';
import { WISH_X, WISH_Y } from './guard.ts';

/** NW, N, NE, W, E, SW, S, SE. */
export const NEAR_CELLS: readonly Point[] = [-1, 0, 1]
  .flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })))
  .filter(({ x, y }) => x !== 0 || y !== 0);

export const SITUATIONS: number = 2 ** NEAR_CELLS.length;

/** By wish, the cell that it leads to. */
export const WISHED_CELLS: readonly number[] = WISH_X.map((stepX, wish) =>
  NEAR_CELLS.findIndex(({ x, y }) => x === stepX && y === WISH_Y[wish]),
);

export const isTakenIn = (situation: number, cell: number): boolean => ((situation >> cell) & 1) === 1;
