import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { partingTick, withReading } from '../../renderer/genetics/grid/census/readings.ts';
import { digestOf } from '../../sim/core/digest.ts';
import { boxesAround, forEachSampled, strideFor } from '../../sim/genetics/grid/census/sampling.ts';
import { listsOf, run, worldOf } from '../support/worlds.ts';

const LEFT = { x: 0, y: 0, width: 20, height: 20 };
const censusOf = (world, box = LEFT) => world.query({ ask: 'census', box });
const figuresOf = ({ rows }) => Object.fromEntries(rows.map(({ name, here, rest }) => [name, [here, rest]]));

/** In the left or the right half of a world of 40 × 20, on every other row from `y`. */
const many = (count, left, y, bot) =>
  Array.from({ length: count }, (_, index) => ({
    x: left + (index % 20),
    y: y + 2 * Math.floor(index / 20),
    energy: 50,
    ...bot,
  }));
const halves = (world, bots, more = {}) => worldOf({ world, width: 40, height: 20, bots, ...more });

const plant = (flavour, more = {}) => ({ genome: [...Array(61).fill(0), flavour, 0, 0], ...more });
const animal = (trade) => ({ genome: [...Array(63).fill(0), trade] });
const withOrgan = (gene) => ({ organs: [{ direction: 4, genome: [gene] }] });

it('counts the wild’s trades, thorns and flavours, in the box and around it', () => {
  const bots = [
    ...many(10, 0, 0, plant(7, withOrgan(2))),
    ...many(10, 0, 2, plant(7, withOrgan(0))),
    ...many(20, 0, 4, plant(9, { wood: true })).slice(0, 5),
    ...many(15, 0, 6, plant(7, withOrgan(1))),
    ...many(60, 0, 8, animal(32)),
    ...many(40, 20, 0, plant(9)),
    ...many(10, 20, 8, animal(32)),
    ...many(2, 20, 10, animal(48)),
  ];
  const census = censusOf(halves('wild', bots));
  expect(census).toMatchObject({ population: 100, landCells: 400, sampling: { here: 1, rest: 1 } });
  expect(figuresOf(census)).toMatchObject({
    grass: [35 / 400, 40 / 400],
    wood: [5 / 400, 0],
    grazers: [60 / 400, 10 / 400],
    hunters: [0, 2 / 400],
    thorns: [10 / 40, 0],
    'flavour 7': [35 / 40, 0],
  });
  expect(census.findings).toEqual([
    'For its size, this place has 6 times as many grazers as the rest.',
    'Of the plants here, 88% have flavour 7, against 0% elsewhere.',
  ]);
});

it('takes the means of the ground, energy and age, and leaves water out of the land', () => {
  const bots = [...many(40, 0, 0, { genome: [0], energy: 90, age: 3 }), ...many(40, 20, 0, { genome: [0], age: 3 })];
  const walls = Array.from({ length: 20 }, (_, x) => ({ x, y: 19, water: true }));
  const ground = Array.from({ length: 20 }, (_, y) => [...Array(20).fill(y < 19 ? 160 : 0), ...Array(20).fill(80)]);
  const census = censusOf(halves('bots', bots, { walls, ground }));
  expect(figuresOf(census)).toMatchObject({
    population: [40 / 380, 40 / 400],
    light: [1, 1],
    ground: [160, 80],
    energy: [90, 50],
    age: [3, 3],
  });
  expect(census.findings).toEqual([
    'The mean energy of a bot here is 90, against 50 elsewhere.',
    'The mean ground here is 160, against 80 elsewhere.',
  ]);
});

it.each([
  [40, 41, 'Life here is much like life in the rest of the world.'],
  [40, 30, 'For its size, this place has 1.3 times as many bots as the rest. With so few counted, that may be chance.'],
  [40, 160, 'For its size, this place has 25% as many bots as the rest.'],
  [3, 1, 'With only 3 bots counted here, little can be told from chance.'],
  [40, 0, 'All the bots that were found live here.'],
  [0, 50, 'No bots were found here.'],
])('says no more than %i bots here and %i elsewhere can show', (here, rest, text) => {
  const bots = [...many(here, 0, 0, { genome: [0] }), ...many(rest, 20, 0, { genome: [0] })];
  expect(censusOf(halves('bots', bots)).findings.join(' ')).toBe(text);
});

it('cuts a box to the grid, and says when there is nothing to count or to compare with', () => {
  const world = halves('bots', many(5, 0, 0, { genome: [0] }));
  const all = censusOf(world, { x: -5, y: -5, width: 1e9, height: 1e9 });
  expect(all).toMatchObject({
    population: 5,
    landCells: 800,
    findings: [expect.stringContaining('nothing to compare')],
  });
  expect(censusOf(world, { ...LEFT, x: 99 }).findings).toEqual([expect.stringContaining('no land')]);
  expect(() => censusOf(world, { x: 0.5 })).toThrow('has a missing or wrong argument');
});

it.each(['bots', 'wild'])('agrees with the list of a living world of %s, and leaves its run alone', (name) => {
  const [watched, unwatched] = [0, 1].map(() => worldOf({ world: name, width: 64, height: 48 }));
  for (let tick = 0; tick < 100; tick++) censusOf(run(watched, 1));
  expect(digestOf(watched)).toBe(digestOf(run(unwatched, 100)));
  const inside = listsOf(watched).bots.filter(({ x, y }) => x < 20 && y < 20);
  const { population, rows } = censusOf(watched);
  expect(population).toBe(inside.length);
  expect(rows.find((row) => row.name === 'energy').total).toBe(inside.reduce((sum, { energy }) => sum + energy, 0));
  const [family] = censusOf(watched, { x: 0, y: 0, width: 64, height: 48 }).rows.filter((row) =>
    /^family/.test(row.name),
  );
  expect(family.total).toBe(Math.max(...watched.families.history.families.map(({ members }) => members)));
});

it('samples a large world, and is not misled by stripes', () => {
  const ground = Array.from({ length: 256 }, () => Array.from({ length: 512 }, (_, x) => (x % 2) * 200));
  const census = censusOf(worldOf({ width: 512, height: 256, bots: [], ground }));
  expect(census.sampling).toEqual({ here: 1, rest: 4 });
  // The standard error of 32,668 draws of 0 or 200 is 0.55.
  expect(Math.abs(figuresOf(census).ground[1] - 100)).toBeLessThan(2);
});

it('reads a bounded number of cells around any box, and none inside it', async () => {
  const world = { width: 4096, height: 4096 };
  const place = fc.integer({ min: 0, max: 4096 });
  const check = (...places) => {
    const [[x, right], [y, bottom]] = [places.slice(0, 2), places.slice(2)].map((each) => each.sort((a, b) => a - b));
    const boxes = boxesAround({ x, y, width: right - x, height: bottom - y }, world);
    const cells = [];
    for (const box of boxes) forEachSampled(box, strideFor(boxes, 1000), (...cell) => cells.push(cell));
    expect(cells.length).toBeLessThan(1200);
    expect(cells.filter(([u, v]) => u >= x && u < right && v >= y && v < bottom)).toEqual([]);
  };
  await fc.assert(fc.property(place, place, place, place, check), { seed: 1, numRuns: 30 });
});

it('keeps the chart’s readings spread from the first, and drops those that a rewind leaves behind', () => {
  const read = (readings, tick) => withReading(readings, { tick, rows: [] });
  const long = Array.from({ length: 1200 }, (_, tick) => tick + 7).reduce(read, []);
  const ticks = long.map(({ tick }) => tick);
  expect([ticks.length, ticks[0], ticks.at(-1)]).toEqual([400, 7, 1206]);
  expect(Math.max(...ticks.slice(1).map((tick, index) => tick - ticks[index]))).toBeLessThanOrEqual(6);
  expect([10, 20, 30, 15].reduce(read, []).map(({ tick }) => tick)).toEqual([10, 15]);
});

it('finds where two branches part', () => {
  const branches = [
    [1, null, 0],
    [2, 1, 50],
    [3, 2, 80],
    [4, 1, 60],
  ].map(([id, parent, forkTick]) => ({ id, parent, forkTick }));
  expect([2, 1, 4, 9].map((other) => partingTick(branches, 3, other))).toEqual([80, 50, 50, 0]);
});
