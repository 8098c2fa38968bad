import { expect, it } from 'vitest';
import { ratioOfSums } from '../../sim/core/intervals.ts';
import { happens, oddsOf, streamOf } from '../../sim/core/random.ts';
import { colourFor, suggestedName, UNNAMED_COLOUR } from '../../sim/core/strains/colours.ts';
import { ALL_OTHERS, describeCoefficient, selectionIn } from '../../sim/core/strains/selection.ts';
import { shippedCreatures } from '../../sim/genetics/creatures.ts';
import { duelDish } from '../../sim/genetics/dish.ts';
import { playRound } from '../../sim/genetics/duel-round.ts';
import { conditionsOf } from '../../sim/genetics/genetics.ts';
import { wild } from '../../sim/worlds/wild/index.ts';
import { leastDifference, pairsOf } from '../support/colours.ts';
import { DEFAULTS, filled, PLANT } from './support.ts';

const UNSTOPPED = { onTick: () => undefined, mustStop: () => false };

/** A Wright-Fisher population, in which the first strain has `fitness` offspring to the second's one. */
function wrightFisher(seed, fitness, population = 300) {
  let first = population / 2;
  return Array.from({ length: 19 }, (_, generation) => {
    const counts = [first, population - first];
    const odds = oddsOf((fitness * first) / (fitness * first + counts[1]));
    const stream = streamOf(seed, generation, 0);
    first = 0;
    for (let place = 0; place < population; place++) first += Number(happens(stream, place, odds));
    // The second was released into an old world.
    const generations = [counts[0] * (500 + generation), counts[1] * generation];
    return { tick: 10 * generation, population, counts, generations };
  });
}

it.each([1, 1.1])('finds ln %d in a Wright-Fisher population, in at least 95 of 100 intervals', (fitness) => {
  const runs = Array.from({ length: 400 }, (_, seed) => selectionIn(wrightFisher(seed, fitness), [0, 1]).coefficient);
  const truth = Math.log(fitness);
  const holding = runs.filter(({ low, high }) => low <= truth && truth <= high).length;
  expect(holding).toBeGreaterThanOrEqual(380);
  expect(runs.reduce((sum, { mean }) => sum + mean, 0) / runs.length).toBeCloseTo(truth, 2);
});

it.each([
  [20, true],
  [2000, false],
])('puts a steady gain among %i down to drift: %s', (second, isDrift) => {
  const samples = Array.from({ length: 10 }, (_, tick) => {
    const counts = [Math.round(second * 1.05 ** tick), second];
    return { tick, population: counts[0] + second, counts, generations: counts.map((count) => count * tick) };
  });
  expect(selectionIn(samples, [0, 1]).coefficient.low < 0).toBe(isDrift);
});

it('measures against all others, and claims nothing from too few generations', () => {
  const samples = wrightFisher(1, 1.1);
  expect(selectionIn(samples, [0, ALL_OTHERS])).toEqual(selectionIn(samples, [0, 1]));
  expect(selectionIn(samples.slice(0, 6), [0, 1])).toEqual({ from: 0, to: 50, generations: 5, coefficient: null });
  expect(selectionIn(samples, [0, 2])).toBeNull();
});

it("gives Student's interval where the spans are equal", () => {
  // The mean of 1, 2 and 6 has a standard error of √(7/3), and t is 4.3027 for two degrees of freedom.
  const estimate = ratioOfSums([2, 4, 12].map((amount) => [amount, 2]));
  expect(describeCoefficient(estimate)).toEqual({ value: '+3.00', interval: '−3.57 to +9.57' });
});

it('mixes the rivals of a duel evenly over the dish, and swaps their places', () => {
  const placesOf = (isSwapped, strain) =>
    duelDish(DEFAULTS, [PLANT, PLANT], 1, isSwapped)
      .contents.bots.filter((bot) => bot.strain === strain)
      .map(({ x, y }) => [x, y]);
  for (const strain of ['first', 'second']) {
    expect(new Set(placesOf(false, strain).map(([x, y]) => `${x >> 3} ${y >> 3}`)).size).toBe(32);
  }
  expect(placesOf(true, 'first')).toEqual(placesOf(false, 'second'));
});

it("counts a rival that is also sown as the other's food", () => {
  const [grass, , grazer] = shippedCreatures(wild).map(({ genome }) => genome);
  const { bots } = duelDish(conditionsOf(wild), [grass, grazer], 1, true).contents;
  expect(bots.every(({ genome, strain }) => (genome === grass) === (strain === 'first'))).toBe(true);
});

it('lets a duel mutate where it is asked to, and counts the mutants', () => {
  const round = (mutationRate) =>
    playRound(DEFAULTS, { rivals: [PLANT, filled([1, 63])], seed: 1, isSwapped: false, mutationRate }, UNSTOPPED);
  const mutated = round(1);
  expect(mutated.survivors).not.toEqual(round(0).survivors);
  expect(mutated.survivors[0]).toBeGreaterThan(32);
  expect(mutated.stretch[0]).toBeGreaterThan(Math.log(32));
});

it('gives the first strains colours that any eye tells apart, and a strain called red its red', () => {
  const strains = [];
  const coloursSoFar = () => strains.map(({ colour }) => colour);
  while (strains.length < 7) {
    const name = suggestedName(strains);
    strains.push({ name, colour: colourFor(name, coloursSoFar()) });
  }
  for (const pair of pairsOf([UNNAMED_COLOUR, ...coloursSoFar()])) {
    expect(leastDifference(...pair), pair.join()).toBeGreaterThan(10);
  }
  expect(colourFor('big RED ones', [])).toBe(strains.find(({ name }) => name === 'Red').colour);
});
