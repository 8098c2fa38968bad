import { expect, it } from 'vitest';
import { MAX_THREADS } from '../../sim/core/kernel-memory.ts';
import { HEADER } from '../../sim/genetics/descent/layout.ts';
import { conditionsOf } from '../../sim/genetics/genetics.ts';
import { MAX_SIDE } from '../../sim/genetics/grid/layout.ts';
import { botsGrid } from '../../sim/worlds/bots/grid.ts';
import { bots } from '../../sim/worlds/bots/index.ts';
import { WildGrid } from '../../sim/worlds/wild/grid.ts';
import { wild } from '../../sim/worlds/wild/index.ts';

it.each([
  ['bots', bots, botsGrid],
  ['wild', wild, (setup, threads) => new WildGrid(setup, threads)],
])('has addresses for the largest %s world on the most threads', (_, kind, gridOf) => {
  const setup = { seed: 1, tick: 0, width: MAX_SIDE, height: MAX_SIDE, params: conditionsOf(kind).params };
  expect(gridOf(setup, MAX_THREADS).get(HEADER.ACCOUNTS)).toBeLessThan(2 ** 31);
});
