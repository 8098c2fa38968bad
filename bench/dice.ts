import { below, draw, streamOf } from '../sim/core/random.ts';

/** Gives one of 0 to `count` - 1. */
export type Dice = (count: number) => number;

export function diceOf(seed: number): Dice {
  const stream = streamOf(seed, 0, 0);
  let throws = 0;
  return (count) => below(draw(stream, throws++), count);
}
