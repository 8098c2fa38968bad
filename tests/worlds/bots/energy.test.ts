// @module-tag slow
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { listsOf, worldOf } from '../../support/worlds.ts';
import { anyScene, referenceOf } from './support.ts';

function energyIn(world) {
  const { bots, food } = listsOf(world);
  return [...bots, ...food].reduce((sum, { energy }) => sum + energy, 0);
}

it('accounts for every unit of energy in every tick', async () => {
  const used = new Set();
  const balances = fc.property(anyScene, (scene) => {
    const world = worldOf(scene);
    const reference = referenceOf(world);
    for (let tick = 0, before = energyIn(world); tick < 8; tick++) {
      world.step();
      reference.step();
      const { rained, fromBodies, spent, overCap, rotted, wounds, diedWith } = reference.budget;
      const income = world.stats().energyFromSun + rained + fromBodies;
      const after = energyIn(world);
      expect(after).toBe(before + income - spent - overCap - rotted - wounds - diedWith);
      before = after;
      for (const [entry, amount] of Object.entries(reference.budget)) if (amount) used.add(entry);
    }
  });
  await fc.assert(balances, { numRuns: 60, endOnFailure: true });
  expect(used.size).toBe(7);
});

it('with nothing to lose energy to, gains just the light less the cost of births', () => {
  const params = {
    sunTop: 2,
    sunBottom: 2,
    foodRain: 0,
    rotTicks: 0,
    corpseEnergy: 0,
    maxEnergy: 10_000,
    maxAge: 0,
    upkeep: 0,
    organUpkeep: 0,
    organCost: 0,
    organYield: 0,
  };
  const world = worldOf({ width: 80, height: 80, params }, { threads: 2 });
  let expected = energyIn(world);
  let bitten = 0;
  for (let tick = 0; tick < 25; tick++) {
    world.step();
    const { energyFromSun, births, energyFromBites } = world.stats();
    expected += energyFromSun - 20 * births;
    bitten += energyFromBites;
    expect(energyIn(world)).toBe(expected);
  }
  expect(bitten).toBeGreaterThan(10_000);
});
