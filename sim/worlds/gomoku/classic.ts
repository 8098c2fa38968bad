// The classic player. Nothing that selects or breeds may import this file.
import { SHAPES, type ShapeName } from './shapes.ts';
import { type Table, tableOf } from './table.ts';

/**
 * The ranks lie so far apart that no sum of lower shapes on one cell outweighs a higher one. Within a rank, a gap
 * costs 1 and the opponent's shape 2, so that two of the opponent's threes still outweigh one of its own.
 */
const SCORES: Readonly<Record<ShapeName, readonly [attack: number, defence: number]>> = {
  five: [100, 84],
  openFour: [72, 60],
  gappedOpenFour: [71, 59],
  rushFour: [44, 42],
  gappedRushFour: [43, 41],
  openThree: [44, 42],
  jumpThree: [43, 41],
  sleepingThree: [20, 18],
  gappedSleepingThree: [19, 17],
  openTwo: [20, 18],
  gappedOpenTwo: [19, 17],
  sleepingTwo: [8, 6],
  gappedSleepingTwo: [7, 5],
};

export const CLASSIC: Table = tableOf({
  attack: SHAPES.map(({ name }) => SCORES[name][0]),
  defence: SHAPES.map(({ name }) => SCORES[name][1]),
});
