/** A close-up is a list of things, each this many numbers long, with these fields. */
export const THING_FIELDS = 7;
export const Thing = {
  shape: 0,
  x: 1,
  y: 2,
  /** A pixel. */
  colour: 3,
  /** Energy, from 0 to 255. */
  fullness: 4,
  /** For an organ, its direction from the head. */
  direction: 5,
  /** The direction of its last bite, or -1. */
  bite: 6,
} as const;

export const SHAPES = ['head', 'food', 'wall', 'idle', 'muscle', 'leaf', 'jaw', 'spike'] as const;
export type Shape = (typeof SHAPES)[number];
