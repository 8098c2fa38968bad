// @module-tag slow
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { listsOf, run } from '../../support/worlds.ts';
import { anyScene, referenceOf, wildOf } from './support.ts';

function energyIn(world) {
  const { bots, food } = listsOf(world);
  return [...bots, ...food].reduce((sum, { energy }) => sum + energy, 0);
}

it('accounts for every unit of energy in every tick', async () => {
  const used = new Set();
  const balances = fc.property(anyScene, (scene) => {
    const world = wildOf(scene);
    const reference = referenceOf(world);
    for (let tick = 0, before = energyIn(world); tick < 8; tick++) {
      world.step();
      reference.step();
      const { rained, fromBodies, spent, overCap, rotted, wounds, diedWith } = reference.budget;
      const income = world.stats().energyFromSun + rained + fromBodies;
      const after = energyIn(world);
      expect(after).toBe(before + income - spent - overCap - rotted - wounds - diedWith);
      before = after;
      for (const [entry, amount] of Object.entries({ ...reference.budget, ...world.stats() }))
        if (amount) used.add(entry);
    }
  });
  await fc.assert(balances, { numRuns: 50, endOnFailure: true });
  const entries = ['rained', 'fromBodies', 'spent', 'overCap', 'rotted', 'wounds', 'diedWith'];
  expect([...used]).toEqual(expect.arrayContaining([...entries, 'energyFromGrazing', 'energyFromHunting', 'buds']));
});

it('accounts for every head, those that an edit removed included', () => {
  const world = run(wildOf({ width: 64, height: 48 }), 30);
  const before = world.stats().population;
  world.plan({ brush: 'erase', size: 30, path: [[30, 24]] }).apply();
  expect(world.stats().population).toBeLessThan(before - 20);
  const { population, births, buds, deaths } = run(world, 1).stats();
  expect(population).toBe(before + births + buds - deaths);
});
