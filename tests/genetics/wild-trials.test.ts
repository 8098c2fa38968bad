// @module-tag slow
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { shippedCreatures } from '../../sim/genetics/creatures.ts';
import { sowDish } from '../../sim/genetics/dish.ts';
import { duel } from '../../sim/genetics/duel.ts';
import { conditionsOf } from '../../sim/genetics/genetics.ts';
import { runTrial } from '../../sim/genetics/trials.ts';
import { FOUNDERS } from '../../sim/worlds/wild/founders.ts';
import { wild } from '../../sim/worlds/wild/index.ts';
import { listsOf, worldOf } from '../support/worlds.ts';
import { anyWildGenome, colonyOf, genesOf } from './support.ts';

const WILD = conditionsOf(wild);
const [grass, shrub, grazer, hunter] = shippedCreatures(wild);
const tradeOf = (genome) => (genome[63] < 32 ? 'plant' : genome[63] < 48 ? 'grazer' : 'hunter');
const UNSTOPPED = { onTick: () => undefined, mustStop: () => false };

it('ships the very genomes that a new world is sown from', () => {
  expect([grass, shrub, grazer, hunter].map(({ genome }) => genome)).toEqual(
    Object.values(FOUNDERS).map(({ genome }) => genome),
  );
});

it('sows a legal dish for any genomes, with no two plants touching and a meal for each animal', async () => {
  await fc.assert(
    fc.property(fc.array(anyWildGenome, { minLength: 1, maxLength: 2 }), fc.nat(), (genomes, seed) => {
      const { setup, contents } = sowDish(WILD, genomes, seed);
      const { bots } = listsOf(worldOf({ world: 'wild', ...setup, ...contents }));
      const count = (genome) => bots.filter((bot) => bot.genome.join() === genome.join()).length;
      for (const genome of genomes) expect(count(genome)).toBeGreaterThanOrEqual(20);
      const plants = bots.filter(({ genome }) => tradeOf(genome) === 'plant');
      const isNear = (a, b, side) => [0, 1, side - 1].includes(Math.abs(a - b));
      const touches = (a) =>
        plants.some((b) => a !== b && isNear(a.x, b.x, setup.width) && isNear(a.y, b.y, setup.height));
      expect(plants.filter(touches)).toEqual([]);
      const hasAnimal = genomes.some((genome) => tradeOf(genome) !== 'plant');
      expect(new Set(bots.map(({ genome }) => tradeOf(genome))).size).toBe(hasAnimal ? 3 : 1);
    }),
    { numRuns: 15 },
  );
});

it.each([
  ['a new draft', genesOf(wild.genetics.firstProgram, WILD), 'light'],
  ['Shrub', shrub.genome, 'light'],
  ['Grazer', grazer.genome.with(62, 40), 'plants'],
  ['Hunter', hunter.genome, 'grazers'],
])('keeps a colony of %s alive, and counts it alone', (_, genome, source) => {
  const colony = colonyOf(genome, WILD, 0);
  const count = () => colony.world.contents().bots.filter((bot) => bot.genome.join() === genome.join()).length;
  let lives = 0;
  for (let tick = 0; tick < 50; tick++) {
    colony.run(1);
    lives += count();
  }
  expect(count()).toBeGreaterThan(20);
  expect(colony.frame().population).toBe(count());
  const { energy } = colony.activity;
  expect(Object.keys(energy).filter((each) => each !== 'carrion')).toEqual([source]);
  expect(runTrial(WILD, { genomes: [genome], seed: 1, ticks: 50 }, UNSTOPPED)).toEqual({
    meanPopulation: lives / 50,
    survivors: [count()],
  });
});

it('tries a variant in the dish of the unchanged genome', () => {
  const subject = grazer.genome.with(62, 33);
  const sizeOf = (genome) =>
    runTrial(WILD, { genomes: [genome], subjects: [subject], seed: 1, ticks: 200 }, UNSTOPPED).meanPopulation;
  expect(sizeOf(subject.with(62, 1))).toBeLessThan(sizeOf(subject) / 2);
  expect(sizeOf(subject.with(63, 1))).toBe(0);
});

it('gives a dish of two grazers to the one that can find its food', () => {
  const blind = grazer.genome.with(1, 3);
  const { survivors } = runTrial(WILD, { genomes: [blind, grazer.genome], seed: 1, ticks: 300 }, UNSTOPPED);
  expect(survivors[1]).toBeGreaterThan(10 * survivors[0]);
});

it('names no winner between two trades', async () => {
  const stone = { name: 'Stone', genome: genesOf('trade grazer\nrest', WILD) };
  expect((await duel({ name: 'Twig', genome: genesOf('rest', WILD) }, stone, WILD)).summary).toMatch(
    /^No contest: Twig is a plant and Stone a grazer.* 0 of 12 rounds, which ended with 0 plants and 0 grazers/,
  );
});
