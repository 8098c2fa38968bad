import { expect, it } from 'vitest';
import { listsOf, run, worldOf } from '../support/worlds.ts';

it('gives the founders’ families their shares of the first tick', () => {
  const plantOf = (direction) => Array.from({ length: 64 }, (_, gene) => [20, 1, 30, direction][gene % 4]);
  const founders = [{ genome: plantOf(1), weight: 3 }, plantOf(9)];
  const world = worldOf({ seed: 1, width: 32, height: 24, params: { mutationRate: 0, sunPace: 0 }, founders });
  const { bots } = listsOf(world);
  const shareOf = (direction) => bots.filter(({ genome }) => genome[3] === direction).length / bots.length;
  const { clades } = run(world, 50).descent();
  const firstShares = clades.map(({ family, shares }) => [family?.founder.genome[3] ?? 'none', shares[0]]);
  expect(Object.fromEntries(firstShares)).toEqual({ none: 0, 1: shareOf(1), 9: shareOf(9) });
});
