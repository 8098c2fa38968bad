// @module-tag slow
import { expect, it } from 'vitest';
import { shippedCreatures } from '../../sim/genetics/creatures.ts';
import { observeColony } from '../../sim/genetics/dish.ts';
import { duel } from '../../sim/genetics/duel.ts';
import { knockOut } from '../../sim/genetics/knockout.ts';
import { bots } from '../../sim/worlds/bots/index.ts';
import { BOTS_PRESETS } from '../../sim/worlds/bots/presets.ts';
import { colonyOf, DEFAULTS, filled, PLANT, under } from './support.ts';

const named = (name) => shippedCreatures(bots).find((each) => each.name === name);

it('finds that a plant needs its light and its breeding, and gives unread genes exactly 0', async () => {
  const shares = [];
  const { effects, tested, colony, diesOut } = await knockOut(PLANT.with(40, 15), DEFAULTS, {
    onProgress: (share) => shares.push(share),
  });
  expect({ tested, diesOut }).toEqual({ tested: [0, 1, 2, 3, 4], diesOut: false });
  expect(effects.slice(5)).toEqual(new Array(59).fill(0));
  expect(Math.max(effects[0], effects[1])).toBeLessThan(-0.9);
  expect(shares.at(-1)).toBe(1);

  // The same figure from the plain reference: 300 ticks on three seeds, with gene 2 set to 1.
  const sizeOf = (genome) => {
    const dishes = [1, 2, 3].map((seed) => observeColony(DEFAULTS, genome, seed));
    let lives = 0;
    for (const { world } of dishes) {
      for (let tick = 0; tick < 300; tick++) {
        world.step();
        lives += world.stats().population;
      }
    }
    return lives / 900;
  };
  expect(colony).toBeCloseTo(sizeOf(PLANT), 9);
  expect(effects[2]).toBeCloseTo(sizeOf(PLANT.with(2, 1)) / colony - 1, 9);
});

it.each([
  ['starves', {}, 20 * (49 / 300)],
  ['dies in its first turn', { startEnergy: 1 }, 0],
])('says so, with no NaN, where the unchanged colony %s', async (_, params, colony) => {
  const result = await knockOut(filled([1, 63]), under(params));
  expect(result).toMatchObject({
    diesOut: true,
    colony: expect.closeTo(colony),
    summary: expect.stringContaining('dies out'),
  });
  expect(result.effects.every(Number.isFinite)).toBe(true);
});

it('stops a knockout when it is cancelled', async () => {
  const controller = new AbortController();
  let last = 0;
  const onProgress = (share) => {
    last = share;
    controller.abort();
  };
  await expect(knockOut(named('Nettle').genome, DEFAULTS, { signal: controller.signal, onProgress })).rejects.toThrow(
    /abort/,
  );
  expect(last).toBeLessThan(1);
});

const plant = { name: 'Plant', genome: PLANT };
const stone = { name: 'Stone', genome: filled([1, 63]) };

it('gives a duel to neither where none can live', async () => {
  expect(await duel(stone, { name: 'Sleeper', genome: filled([]) }, DEFAULTS)).toMatchObject({
    shares: [0, 0],
    spread: { least: 0, most: 0, deviation: 0 },
    summary: 'Both died out in every round.',
  });
});

it('claims nothing of the rounds that nobody survived', async () => {
  const classic = under(BOTS_PRESETS.find(({ name }) => name === 'classic').params);
  const { summary, rounds } = await duel(named('Wolf'), named('Moss'), classic);
  const empty = rounds.filter(({ survivors }) => survivors[0] + survivors[1] === 0).length;
  expect(summary).toContain(`Both died out in ${empty}, and in the rest`);
  expect(summary).not.toContain('every round');
});

it('favours neither side in a duel', async () => {
  const twin = { name: 'Twin', genome: PLANT.with(40, 9) };
  // They differ only in an unread gene, so each round is its pair's mirror image.
  const { shares, spread, selection, rounds, summary } = await duel(plant, twin, DEFAULTS);
  expect(rounds[1].survivors).toEqual(rounds[0].survivors.toReversed());
  expect(shares).toEqual([expect.closeTo(0.5, 9), expect.closeTo(0.5, 9)]);
  expect(spread.least).toBeCloseTo(1 - spread.most, 9);
  expect(spread.deviation).toBeGreaterThan(0);
  expect(selection.mean).toBeCloseTo(0, 9);
  expect([Math.sign(selection.low), Math.sign(selection.high)]).toEqual([-1, 1]);
  expect(summary).toMatch(/^Too close to call/);
  expect((await duel(plant, plant, DEFAULTS)).shares).toEqual([0.5, 0.5]);
});

it('ships creatures that live as their notes say', async () => {
  const lifeOf = (name, params = DEFAULTS) => {
    const { world, activity } = colonyOf(named(name).genome, params, 260);
    expect(world.stats().population, name).toBeGreaterThan(20);
    const { light = 0, food = 0, 'other bots': bites = 0 } = activity.energy;
    return { light, food, bites, ...world.stats() };
  };
  const moss = lifeOf('Moss');
  expect(moss).toMatchObject({ bites: 0, food: 0 });
  expect(lifeOf('Clover').population).toBeGreaterThan(2 * moss.population);
  expect(lifeOf('Crab')).toMatchObject({ bites: 0, light: 0 });
  expect(lifeOf('Wolf').light).toBe(0);
  expect(
    lifeOf('Jackal', under({ edges: 'torus', sunTop: 0, foodRain: 3000, foodEnergy: 80, organs: 'none' })).light,
  ).toBe(0);
  for (const name of ['Fern', 'Bramble']) expect(lifeOf(name).organBearers).toBeGreaterThan(0);
  const nettle = lifeOf('Nettle');
  expect(nettle.bites).toBeGreaterThan(nettle.light);
  expect(await duel(named('Moss'), named('Wolf'), DEFAULTS)).toMatchObject({
    wins: [0, 12],
    summary: expect.stringMatching(/^Wolf wins/),
  });
});
