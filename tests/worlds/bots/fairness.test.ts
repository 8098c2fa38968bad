// @module-tag slow
import { expect, it } from 'vitest';
import { STEP_X, STEP_Y } from '../../../sim/genetics/grid/geometry.ts';
import { listsOf, run, worldOf } from '../../support/worlds.ts';
import { CALM } from './support.ts';

const TICKS = 300;

/** For each row, the share of ticks in which the bot from the first side gets the cell that both step towards. */
function winsByRow(firstSide, secondSide, height, edges) {
  const rows = Array.from({ length: height }, (_, y) => y).filter(
    (y) => edges === 'torus' || (y > 0 && y < height - 1),
  );
  const bots = rows.flatMap((y) =>
    [firstSide, secondSide].map((side) => ({
      x: 3 * y + 1 + STEP_X[side],
      y: (y + STEP_Y[side] + height) % height,
      energy: 50,
      genome: [10, (side + 4) % 8, side === firstSide ? 1 : 2],
    })),
  );
  const wins = new Map(rows.map((y) => [y, 0]));
  for (let tick = 0; tick < TICKS; tick++) {
    const world = run(worldOf({ tick, width: 3 * height, height, params: { ...CALM, edges }, bots }), 1);
    const winners = listsOf(world).bots.filter(({ x, y }) => x === 3 * y + 1);
    expect(winners).toHaveLength(rows.length);
    for (const { y, genome } of winners) wins.set(y, wins.get(y) + (genome[2] === 1 ? 1 / TICKS : 0));
  }
  return [...wins.values()];
}

it.each([
  ['west and east', 6, 2, 12, 'box'],
  ['north and south, in one band', 0, 4, 12, 'box'],
  ['north and south, in two bands', 0, 4, 32, 'cylinder'],
  ['north and south, in three bands on a torus', 0, 4, 48, 'torus'],
  ['north-west and south-east', 7, 3, 32, 'torus'],
  ['north and east', 0, 2, 32, 'torus'],
])('lets neither side win contests for a cell, in any row: %s', (_, ...contest) => {
  // Four standard deviations of a fair coin.
  for (const share of winsByRow(...contest)) expect(Math.abs(share - 0.5)).toBeLessThan(2 / Math.sqrt(TICKS));
});
