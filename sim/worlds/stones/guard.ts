// A wish is the two output neurons read as a number, ab.
export const WISHES = ['up', 'down', 'right', 'left'] as const;
export const WISH_X: readonly number[] = [0, 0, 1, -1];
export const WISH_Y: readonly number[] = [-1, 1, 0, 0];

export type Neighbour = 'empty' | 'stone' | 'off the board';

/** The matrix guard: 1 where a stone may do as it wishes. `neighbours` are in the order of WISHES. */
export function matrixGuard(wish: number, neighbours: readonly Neighbour[]): 0 | 1 {
  return neighbours[wish] === 'empty' ? 1 : 0;
}
