import { expect, it } from 'vitest';
import { restoreSnapshot, saveSnapshot } from '../../../sim/core/snapshot.ts';
import { Gene } from '../../../sim/worlds/wild/commands.ts';
import { FOUNDERS } from '../../../sim/worlds/wild/founders.ts';
import { run } from '../../support/worlds.ts';
import { genomeOf, wildOf } from './support.ts';

/** Nothing costs anything, ages or mutates, so only the test changes who is there. */
const STILL = {
  organCost: 5,
  upkeep: 0,
  woodUpkeep: 0,
  animalUpkeep: 0,
  organUpkeep: 0,
  maxAge: 0,
  animalAge: 0,
  mutationRate: 0,
  headLight: 100,
  shade: 0,
};
const BASKER = genomeOf('plant', Array(64).fill(Gene.photosynthesise));

const sceneOf = (bots, params = {}) => wildOf({ width: 48, height: 48, params: { ...STILL, ...params }, bots });

/** `count` bots, in rows of `columns`. */
const block = (count, columns, bot, top = 0) =>
  Array.from({ length: count }, (_, at) => ({
    x: at % columns,
    y: top + Math.floor(at / columns),
    energy: 100,
    ...bot,
  }));

/** The events of the next ticks, without eras and those about families, each at the tick where the diary lists it. */
function told(world, ticks) {
  return Array.from({ length: ticks }).flatMap(() =>
    run(world, 1)
      .events()
      .filter(({ kind }) => !['takeover', 'fall', 'era'].includes(kind))
      .map(({ kind, text, began }) => [began ?? world.setup.tick, kind, text]),
  );
}

const brush = (world, stroke) => world.plan(stroke).apply();
const row = (y, from, to) => Array.from({ length: to - from }, (_, at) => [from + at, y]);

it('tells when each trade dies out, and that the plants are then alone', () => {
  const animals = [
    ...block(30, 30, { genome: genomeOf('grazer') }, 10),
    ...block(25, 25, { genome: genomeOf('hunter') }, 20),
  ];
  const world = sceneOf([...block(5, 5, { genome: BASKER }), ...animals]);
  expect(told(world, 100)).toEqual([]);
  brush(world, { brush: 'erase', size: 1, path: row(20, 0, 25) });
  expect(told(world, 100)).toEqual([[150, 'extinction', 'The hunters have died out, after numbering 25 at tick 0.']]);
  brush(world, { brush: 'erase', size: 1, path: row(10, 0, 27) });
  expect(told(world, 300)).toEqual([
    [
      250,
      'extinction',
      'The grazers have died out, after numbering 30 at tick 0. The 3 that are left have not fed for 50 ticks. The plants have the world to themselves.',
    ],
  ]);
  expect(world.ending()).toBeNull();
});

it('counts a trade as arisen or back only once it is many and has fed for four surveys', () => {
  const world = sceneOf([]);
  const release = (genome, y, count) => brush(world, { brush: 'release', size: 1, path: row(y, 0, count), genome });
  release(genomeOf('grazer'), 30, 40);
  release(BASKER, 0, 19);
  expect(told(world, 300)).toEqual([]);
  release(BASKER, 2, 1);
  expect(told(world, 200)).toEqual([[350, 'arrival', 'The first plants have taken hold. By tick 500 there were 20.']]);
  brush(world, { brush: 'erase', size: 7, path: row(0, 0, 20) });
  expect(told(world, 50)).toEqual([[550, 'extinction', 'The plants have died out, after numbering 20 at tick 500.']]);
  release(BASKER, 0, 21);
  // It waits until 1,000 ticks after the last arrival.
  expect(told(world, 1000)).toEqual([
    [600, 'arrival', 'The plants are back, 50 ticks after they died out. By tick 1,500 there were 21.'],
  ]);
});

it('tells a crash of one trade, though the others hide it in the whole population', () => {
  const world = sceneOf([...block(960, 48, { genome: BASKER }), ...block(240, 48, { genome: genomeOf('grazer') }, 30)]);
  expect(told(world, 250)).toEqual([]);
  brush(world, { brush: 'erase', size: 1, path: [30, 31, 32, 33].flatMap((y) => row(y, 0, 48)) });
  expect(told(world, 600)).toEqual([[300, 'crash', 'The grazers have crashed, from 240 to 48 in 50 ticks.']]);
});

it('tells the first thorns once, unless the world began with them', () => {
  // The operand 2 grows a spike, and each plant can pay for one.
  const thorny = genomeOf('plant', [Gene.grow, 2, 61, 60]);
  const thorns = (count, releasedAt) => {
    const world = sceneOf(block(100, 48, { genome: BASKER }, 40), { startEnergy: 8 });
    run(world, releasedAt);
    brush(world, { brush: 'release', size: 1, path: row(5, 0, count), genome: thorny });
    return told(world, 500);
  };
  expect(thorns(25, 60)).toEqual([
    [100, 'thorns', expect.stringContaining('By tick 300, 20% of the plants had some.')],
  ]);
  expect([thorns(19, 60), thorns(25, 0)]).toEqual([[], []]);
});

it('tells a record body only when it is half as large again as the last', () => {
  // It buds ahead for as long as it has room, and so does each bud.
  const grower = genomeOf('plant', [Gene.photosynthesise, Gene.bud, 0, 0, 60, 59]);
  const line = (count) =>
    block(count, 1, { genome: BASKER, wood: true }, 0).map((bot, at) => ({ ...bot, stem: at ? 0 : null }));
  const grownBeside = (record) => {
    const walls = Array.from({ length: 200 }, (_, y) => [2, 4].map((x) => ({ x, y }))).flat();
    const fences = [0, 61].map((y) => ({ x: 3, y }));
    const bots = [...line(record), { x: 3, y: 1, energy: 200, facing: 4, genome: grower }];
    const params = { ...STILL, edges: 'box' };
    return told(wildOf({ width: 8, height: 200, params, bots, walls: [...walls, ...fences] }), 1000);
  };
  expect(grownBeside(40)).toEqual([
    [250, 'record', expect.stringMatching(/ has grown to a record 60 cells\. Its root is at 3, 1\.$/)],
  ]);
  expect(grownBeside(41)).toEqual([]);
});

it('tells a forest that has lasted, and none in a world of grass', () => {
  const sown = (founder) =>
    wildOf({
      width: 24,
      height: 24,
      params: { relief: 0, lakes: 0, sunTop: 40, sunBottom: 40, mutationRate: 0 },
      founders: [{ genome: founder.genome }],
    });
  const forests = (world) => told(world, 1200).filter(([, kind]) => kind === 'forest');
  const [forest, ...others] = forests(sown(FOUNDERS.shrub));
  expect(forest[2]).toContain(`By tick ${forest[0] + 350},`);
  expect(forest[2]).toMatch(/wood covered [234]\d% of the ground around 12, 12\./);
  expect([others, forests(sown(FOUNDERS.grass))]).toEqual([[], []]);
});

it('tells the same on any number of threads, and after a snapshot between two surveys', () => {
  const story = (threads, isRestored) => {
    let world = wildOf({ width: 32, height: 108 }, { threads });
    const events = told(world, 70);
    world.setParams({ ...world.setup.params, animalUpkeep: 1000 });
    if (isRestored) {
      const chunks = Array.from(saveSnapshot(world), (chunk) => chunk.slice());
      world = restoreSnapshot(world.kind, world.setup, chunks.values(), 1);
    }
    return [...events, ...told(world, 80)];
  };
  const whole = story(1, false);
  expect(whole.map(([, , text]) => text)).toContainEqual(expect.stringMatching(/^The grazers have died out/));
  expect([story(2, false), story(1, true)]).toEqual([whole, whole]);
});
