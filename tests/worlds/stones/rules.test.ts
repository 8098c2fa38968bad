// @module-tag slow
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { passingRates } from '../../../sim/worlds/stones/chance.ts';
import { matrixGuard } from '../../../sim/worlds/stones/guard.ts';
import { neuronsOf } from '../../../sim/worlds/stones/params.ts';
import { fixture, listsOf, run } from '../../support/worlds.ts';
import { anyScene, referenceOf, stonesOf } from './support.ts';

const examples = JSON.parse(readFileSync(fixture('stones-examples.json'), 'utf8'));

describe.each([
  ['the engine', (scene) => stonesOf(scene)],
  ['the reference', (scene) => referenceOf(stonesOf(scene))],
])('%s', (_, make) => {
  it.each(examples)('$name', ({ scene, ticks, expect: expected }) => {
    expect(listsOf(run(make(scene), ticks))).toEqual(expected);
  });
});

it('has a guard that answers 1 only where the wished cell is empty', () => {
  const neighbours = Object.freeze(['off the board', 'stone', 'empty', 'stone']);
  expect([0, 1, 2, 3].map((wish) => matrixGuard(wish, neighbours))).toEqual([0, 0, 1, 0]);
});

it('keeps its number of stones, each on a cell of its own on the board', async () => {
  const holds = fc.property(anyScene, (scene) => {
    const world = stonesOf(scene);
    for (let tick = 0; tick < 8; tick++) {
      const { stones } = listsOf(run(world, 1));
      expect(new Set(stones.map(({ x, y }) => `${x} ${y}`)).size).toBe(scene.params.stones);
      expect(stones.filter(({ x, y }) => x >= 0 && y >= 0 && x < scene.width && y < scene.width)).toHaveLength(
        scene.params.stones,
      );
    }
  });
  await fc.assert(holds, { numRuns: 60 });
});

it('with mutation off, has in each place only weights that a founder had there', async () => {
  const holds = fc.property(anyScene, (scene) => {
    const world = stonesOf({ ...scene, params: { ...scene.params, mutationRate: 0 } });
    const founders = listsOf(world).stones;
    const had = founders[0].weights.map((_, place) => new Set(founders.map(({ weights }) => weights[place])));
    for (const { weights } of listsOf(run(world, 20)).stones)
      expect(weights.every((weight, place) => had[place].has(weight))).toBe(true);
  });
  await fc.assert(holds, { numRuns: 60 });
});

const WEIGHTS = 8 * (40 * 40 + 1) + 2 * 9;

/** Three stones in the top row that all wish up, with weights that tell them apart. */
function pinnedRow(params, preferences) {
  const stones = [-1, -2, -3].map((value, x) => ({ x, y: 0, weights: Array(WEIGHTS).fill(value), preferences }));
  return listsOf(run(stonesOf({ width: 40, stones, params: { mutationRate: 0, ...params } }), 1)).stones;
}

/** Within four standard deviations of the binomial. */
function expectShare(weights, isCounted, share) {
  const count = weights.filter(isCounted).length;
  const mean = weights.length * share;
  expect(Math.abs(count - mean)).toBeLessThanOrEqual(4 * Math.sqrt(mean * (1 - share)));
}

it.each(['random', 'evolved'])('takes exchangeFactor of all weights, half from each donor: %s', (exchange) => {
  const [left, middle, right] = pinnedRow({ exchange, exchangeFactor: 0.3 });
  for (const donor of [-1, -3]) expectShare(middle.weights, (weight) => weight === donor, 0.15);
  expect([new Set(left.weights), new Set(right.weights)]).toEqual([new Set([-1]), new Set([-3])]);
});

it('passes on a preferred neuron more often, in proportion', () => {
  const [, { weights }] = pinnedRow({ exchange: 'evolved' }, [9, 1, 1, 1, 1, 1, 1, 1, 2, 2]);
  // The mean preference is 2.
  expectShare(weights.slice(0, 1601), (weight) => weight !== -2, 0.45);
  expectShare(weights.slice(1601), (weight) => weight !== -2, 0.05);
});

it('keeps the mean rate of passing at exchangeFactor, also where a neuron’s would pass 1', async () => {
  const neurons = neuronsOf({ width: 5, params: { hidden: 3 } });
  const anyPreferences = fc.uint8Array({ minLength: 5, maxLength: 5, min: 1, max: 16 });
  const holds = fc.property(anyPreferences, fc.integer({ min: 0, max: 100 }), (preferences, percent) => {
    const rates = passingRates(preferences, neurons, percent / 100);
    expect(Math.max(...rates)).toBeLessThanOrEqual(1);
    expect(rates.reduce((sum, rate, neuron) => sum + rate * neurons[neuron].length, 0) / 86).toBeCloseTo(
      percent / 100,
      9,
    );
  });
  await fc.assert(holds);
});

it('mutates mutationRate of all weights, to values from -127 to 127', () => {
  const weights = pinnedRow({ exchangeFactor: 0, mutationRate: 0.2 }).flatMap((stone, x) =>
    stone.weights.map((weight) => [weight, -1 - x]),
  );
  expectShare(weights, ([now, before]) => now !== before, (0.2 * 254) / 255);
  const values = weights.map(([now]) => now);
  expect([Math.min(...values), Math.max(...values), new Set(values).size]).toEqual([-127, 127, 255]);
});

it('lets keen preferences take over', () => {
  const world = stonesOf({ width: 12, params: { exchange: 'evolved', hidden: 32, stones: 60 } });
  const mean = () =>
    listsOf(world)
      .stones.flatMap(({ preferences }) => preferences)
      .reduce((sum, each) => sum + each / (60 * 34), 0);
  expect(mean()).toBeLessThan(9.2);
  run(world, 2000);
  expect(mean()).toBeGreaterThan(11);
});

it('estimates similarity, which stays near 1 in 255 with no exchange', () => {
  const world = run(stonesOf({ width: 10 }), 150);
  const { stones } = listsOf(world);
  let agreed = 0;
  let compared = 0;
  for (const [index, { weights }] of stones.entries()) {
    for (const other of stones.slice(index + 1)) {
      agreed += weights.filter((weight, place) => weight === other.weights[place]).length;
      compared += weights.length;
    }
  }
  expect(agreed / compared).toBeGreaterThan(0.08);
  expect(Math.abs(world.stats().similarity - agreed / compared)).toBeLessThan(0.04);
  expect(run(stonesOf({}, { options: { preset: 'hermits' } }), 50).stats().similarity).toBeLessThan(0.012);
});
