import { expect, it } from 'vitest';
import { digestOf } from '../../../sim/core/digest.ts';
import { listsOf, run, worldOf } from '../../support/worlds.ts';
import { genomeOf, referenceOf, wildOf } from './support.ts';

const plant = (x, y, rest) => ({ x, y, energy: 9, genome: [], ...rest });

it.each([
  [[plant(1, 1, { genome: genomeOf('grazer'), wood: true })], 'bots[0] is a grazer, and only a plant can be wood.'],
  [[plant(1, 1, { genome: genomeOf('hunter'), stem: 0 })], 'bots[0] is a hunter, and only a plant can have a stem.'],
  [[plant(1, 1, { wood: true }), plant(2, 1, { stem: 6 })], 'bots[1] has a stem, so its wood must be true.'],
  [[plant(1, 1), plant(2, 1, { wood: true, stem: 6 })], 'bots[1].stem leads to no wood.'],
  [[plant(1, 1, { wood: true, stem: 2 }), plant(2, 1, { wood: true, stem: 6 })], 'bots[0].stem leads round in a ring.'],
  [[plant(1, 1, { facing: 8 })], 'bots[0].facing must be a whole number from 0 to 7, not 8.'],
  [[plant(1, 1, { wood: 'yes' })], 'bots[0].wood must be true or false, not the text "yes".'],
])('refuses an impossible bot: %#', (bots, message) => {
  expect(() => wildOf({ width: 9, height: 9, bots })).toThrow(message);
});

it('sows the four founders in their shares, with no two plants touching', () => {
  const world = wildOf({ width: 400, height: 400, params: { density: 0.02, lakes: 0 } });
  const { bots } = listsOf(world);
  const { plants, grazers, hunters } = world.stats();
  // Of 3,200 founders, within four standard deviations.
  expect(Math.abs(grazers - 96)).toBeLessThan(40);
  expect(Math.abs(hunters - 32)).toBeLessThan(23);
  expect(bots.filter(({ genome }) => genome[9] === 50).length / plants).toBeCloseTo(200 / 960, 1);
  const heads = new Set(bots.filter(({ genome }) => genome[63] < 32).map(({ x, y }) => y * 400 + x));
  expect([...heads].filter((cell) => cell % 400 < 399 && (heads.has(cell + 1) || heads.has(cell + 401)))).toEqual([]);
  const distinct = (read) => new Set(bots.map(read)).size;
  expect(
    [({ facing }) => facing, ({ age }) => age, ({ genome }) => genome[61], ({ genome }) => genome[62]].map(distinct),
  ).toEqual([8, 100, 64, 64]);
});

it.each(['wild', 'bots'])('sows a scene’s founders as they are, by weight, in %s', (name) => {
  const [first, second, third] = [1, 2, 3].map((gene) => genomeOf('grazer', [gene]));
  const founders = [
    { genome: first, weight: 1.5 },
    { genome: second, weight: 0 },
    { genome: third, weight: 0.5 },
    second.with(0, 4),
  ];
  const { bots } = listsOf(
    worldOf({ world: name, width: 100, height: 60, founders, params: { density: 1, lakes: 0 } }),
  );
  const shares = [1, 2, 3, 4].map(
    (gene) => bots.filter(({ genome }) => genome.join() === first.with(0, gene).join()).length / 6000,
  );
  expect(shares).toEqual([0.5, 0, 1 / 6, 1 / 3].map((share) => expect.closeTo(share, 1.3)));
});

it.each([
  [[{ genome: [1], weight: -1 }], 'founders[0].weight must be a number from 0'],
  [[{ genome: [1], weight: 0 }], 'Every founder has the weight 0'],
  [[[1], { genome: [1], wieght: 2 }], 'founders[1]: '],
  [[[1], [64]], 'founders[1][0] must be a whole number from 0 to 63'],
])('refuses bad founders: %#', (founders, message) => {
  expect(() => wildOf({ founders })).toThrow(message);
});

it('stays a possible world under every brush', () => {
  const world = run(wildOf({ width: 64, height: 48 }), 80);
  for (const [index, brush] of ['irradiate', 'irradiate', 'erase', 'wall', 'release', 'food'].entries()) {
    world
      .plan({ brush, size: brush === 'irradiate' ? 64 : 9, path: [[10 * index, 24]], genome: genomeOf('hunter') })
      .apply();
  }
  const ground = Array.from(world.layers.ground.rows(), (row) => [...row]);
  const rewritten = wildOf({ ...world.setup, ...listsOf(world), ground });
  const { plants, grazers, hunters, wood, leaves } = referenceOf(world).stats();
  expect(world.stats()).toMatchObject({ plants, grazers, hunters, wood, leaves });
  expect(digestOf(run(rewritten, 10))).toBe(digestOf(run(world, 10)));
});
