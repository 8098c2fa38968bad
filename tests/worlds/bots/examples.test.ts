import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { fixture, listsOf, run, worldOf } from '../../support/worlds.ts';
import { CALM, referenceOf } from './support.ts';

const examples = JSON.parse(readFileSync(fixture('bots-examples.json'), 'utf8'));

describe.each([
  ['the engine', (scene) => worldOf(scene)],
  ['the reference', (scene) => referenceOf(worldOf(scene))],
])('%s', (_, make) => {
  it.each(examples)('$name', ({ scene, ticks, expect: expected }) => {
    expect(listsOf(run(make(scene), ticks))).toEqual(expected);
  });

  const calm = (bots, params = {}, rest = {}) =>
    make({ width: 16, height: 16, params: { ...CALM, ...params }, bots, ...rest });

  it('buys five main actions at most, and gives a bot that moved no second turn', () => {
    const organs = [0, 2, 4, 6].map((direction) => ({ direction, genome: [10, 7] }));
    const world = calm([{ x: 5, y: 2, energy: 50, genome: [10, 4, 0, 61], organs }], { organBoost: 40 });
    expect(world.step()).toBe(1);
    expect(listsOf(world).bots).toMatchObject([{ x: 5, y: 7, age: 1 }]);
    expect(world.stats().moves).toBe(5);
  });

  it('cuts energy the moment that maxEnergy is lowered', () => {
    const world = calm([{ x: 5, y: 5, energy: 208, genome: [], organs: [{ direction: 0, genome: [] }] }]);
    world.setParams({ ...world.setup.params, maxEnergy: 30 });
    expect(listsOf(world).bots[0].energy).toBe(38);
  });

  it('rots at once the food that a shorter rotTicks has made overdue', () => {
    const food = [3, 70_000].map((age, x) => ({ x, y: 0, energy: 9, age }));
    const world = run(calm([], { rotTicks: 0 }, { food }), 2);
    expect(listsOf(world).food.map(({ age }) => age)).toEqual([5, 70_002]);
    world.setParams({ ...world.setup.params, rotTicks: 50 });
    expect(listsOf(run(world, 1)).food.map(({ age }) => age)).toEqual([6]);
  });

  it('grows nothing where organs is none', () => {
    const world = run(calm([{ x: 5, y: 5, energy: 50, genome: [25] }], { organs: 'none' }), 1);
    expect(listsOf(world).bots).toMatchObject([{ energy: 49, pointer: 9, organs: [] }]);
  });

  it('counts energy before the cap, and a bot’s own organ as no meal', () => {
    const bots = [
      { x: 2, y: 2, energy: 200, genome: [20] },
      { x: 2, y: 6, energy: 200, genome: [15, 2] },
      { x: 2, y: 10, energy: 200, genome: [15, 2] },
      { x: 3, y: 10, energy: 100, genome: [] },
      { x: 9, y: 9, energy: 50, genome: [15, 2], organs: [{ direction: 2, genome: [] }] },
    ];
    const world = run(calm(bots, {}, { food: [{ x: 3, y: 6, energy: 33 }] }), 1);
    expect(world.stats()).toMatchObject({ energyFromSun: 10, energyFromFood: 33, energyFromBites: 60, genotypes: 3 });
  });

  it('rains on the share of empty cells that foodRain says', () => {
    const foodAfterATick = (foodRain) =>
      run(make({ width: 250, height: 200, bots: [], params: { foodRain } }), 1).stats().foodCells;
    expect(foodAfterATick(1_000_000)).toBe(50_000);
    // Four standard deviations of the binomial.
    expect(Math.abs(foodAfterATick(100_000) - 5000)).toBeLessThan(270);
  });

  it('mutates one gene in the share of children that mutationRate says', () => {
    const bots = Array.from({ length: 4000 }, (_, index) => ({
      x: index % 200,
      y: 1 + 3 * Math.floor(index / 200),
      energy: 99,
      genome: [30],
    }));
    const world = run(make({ width: 200, height: 60, bots, params: { ...CALM, mutationRate: 0.25 } }), 1);
    const changed = listsOf(world).bots.map(({ genome }) => genome.filter((gene, at) => gene !== (at ? 0 : 30)).length);
    expect(changed).toHaveLength(8000);
    expect(Math.max(...changed)).toBe(1);
    // One mutation in 64 draws the value that was there.
    expect(Math.abs(changed.filter(Boolean).length - (1000 * 63) / 64)).toBeLessThan(110);
  });
});
