import { below, draw, type Stream } from '../../core/random.ts';

/** Every stored history rests on these numbers. */
export const Purpose = { founding: 0, seating: 1, openings: 2, breeding: 3, measuring: 4, ties: 5 } as const;

/** Gives one of 0 to `count` - 1 at each call. */
export type Dice = (count: number) => number;

/** A stream's draws, one after the other. */
export function diceOf(stream: Stream): Dice {
  let place = 0;
  return (count) => below(draw(stream, place++), count);
}
