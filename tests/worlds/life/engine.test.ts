// @module-tag slow
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { digestOf } from '../../../sim/core/digest.ts';
import { DamageError } from '../../../sim/core/errors.ts';
import { createWorld } from '../../../sim/core/setup.ts';
import { restoreSnapshot } from '../../../sim/core/snapshot.ts';
import { writeSceneFile } from '../../../sim/files/scene-file.ts';
import { readSourceFile } from '../../../sim/files/source-file.ts';
import { life } from '../../../sim/worlds/life/index.ts';
import { BY_COUNT } from '../../../sim/worlds/life/neighbourhoods.ts';
import { nextGeneration, withNextRow } from '../../../sim/worlds/life/reference.ts';
import { readRule } from '../../../sim/worlds/life/rule.ts';
import { cases } from '../../support/cases.ts';
import { fixture, run, scratchFolder } from '../../support/worlds.ts';
import { anyRule, anyShift, anyStates, cellsOf, lifeOf, pictureOf, placesOf, withoutB0 } from './support.ts';

const anyWidth = fc.constantFrom(1, 2, 3, 31, 32, 33, 63, 64, 65, 127, 128, 129, 257);
const anyHeight = fc.constantFrom(1, 2, 3, 31, 32, 33, 65);
const bounded = fc.constantFrom('wrap', 'dead');
const someRule = fc.oneof(fc.constant('B3/S23'), anyRule(anyStates), anyRule(anyStates, withoutB0));

function expectSame(world, cells) {
  expect(Buffer.compare(cellsOf(world).states, cells.states), `at tick ${world.setup.tick}`).toBe(0);
  expect(world.stats().population).toBe(cells.states.filter(Boolean).length);
}

function followReference(world, ticks) {
  const { rule, edges, shiftX, shiftY } = world.setup.params;
  let cells = cellsOf(world);
  for (let tick = 0; tick < ticks; tick++) {
    world.step();
    cells = nextGeneration(cells, readRule(rule).rule, { edges, shift: { x: shiftX, y: shiftY } });
    expectSame(world, cells);
  }
}

it('matches the reference for any rule at awkward sizes, also after the rule and the edges have changed', async () => {
  const params = fc.record({ rule: someRule, edges: bounded });
  const matches = fc.property(
    anyWidth,
    anyHeight,
    params,
    params,
    anyShift,
    fc.nat(),
    (width, height, first, second, shift, seed) => {
      const world = lifeOf({ width, height, seed, params: { ...first, ...shift, density: 0.35 } });
      followReference(world, 7);
      const before = cellsOf(world);
      world.setParams({ ...world.setup.params, ...second });
      const { states } = readRule(second.rule).rule;
      expectSame(world, { states: before.states.map((state) => (state < states ? state : 0)) });
      followReference(world, 5);
    },
  );
  await fc.assert(matches, { numRuns: cases(60) });
});

it.each([
  ['B3/S23', 'wrap'],
  ['B3/S23', 'dead'],
  ['B3/S23/C3', 'wrap'],
  ['B2/S/C3', 'dead'],
  ['B3/S2-i34q', 'wrap'],
  ['B34e/S234z/C3', 'dead'],
  ['B3/S23', 'wrap', { shiftY: 70 }],
])('wakes resting tiles as cells come near, under %s with %s edges', (rule, edges, shift = {}) => {
  const world = lifeOf({ width: 520, height: 131, params: { rule, edges, ...shift, density: 0 } });
  const stamp = (rle, x, y, turns) =>
    world.plan({ type: 'stamp', name: 'it', rle, states: 2, x, y, turns, flipped: false }).apply();
  for (const [turns, [x, y]] of [
    [514, 125],
    [133, 58],
    [5, 5],
    [378, 101],
  ].entries())
    stamp('bo$2bo$3o!', x, y, turns);
  stamp('3o!', 256, 32, 0);
  stamp('2o$2o!', 124, 67, 0);
  followReference(world, 31);
  stamp('b2o$2o$bo!', 250, 30, 0);
  followReference(world, 20);
});

it('tells each of the 512 blocks of nine cells from those of every other neighbourhood', () => {
  const cellAt = (x, y) => (x % 4 < 3 && y % 4 < 3 ? (((y >> 2) * 32 + (x >> 2)) >> ((y % 4) * 3 + (x % 4))) & 1 : 0);
  const rows = Array.from({ length: 64 }, (_, y) => Array.from({ length: 128 }, (_, x) => 'bo'[cellAt(x, y)]).join(''));
  // Any two letters differ in some binary digit of their place.
  for (const digit of [1, 2, 4, 8]) {
    const some = BY_COUNT.flatMap((all) => all.filter((_, place) => (place + 1) & digit)).map(({ name }) => name);
    const rule = `B${some.join('')}/S${some.join('')}`;
    followReference(lifeOf({ width: 128, height: 64, params: { rule }, rle: `${rows.join('$')}!` }), 1);
  }
});

it('skips the tiles that have come to rest', () => {
  const world = lifeOf({ width: 1024, height: 256, rle: '100$500b3o!' });
  run(world, 4);
  // A cell put in behind the engine's back would die if its tile were worked out.
  const { grid } = world;
  grid.words[grid.rowStart(0, 100) + 13] = 1;
  expect(run(world, 2).grid.get(13 * 32, 100)).toBe(1);
  expect([500, 501, 502].map((x) => grid.get(x, 100))).toEqual([1, 1, 1]);
});

it('runs an open plane or a tube as a grid that is large enough', async () => {
  const ticks = 12;
  const small = fc.integer({ min: 1, max: 40 });
  const params = fc.record({ rule: anyRule(anyStates, withoutB0), edges: fc.constantFrom('open', 'wrap-x', 'wrap-y') });
  const matches = fc.property(small, small, params, fc.nat(), (width, height, { rule, edges }, seed) => {
    const open = lifeOf({ width, height, seed, params: { rule, edges } });
    const left = edges === 'wrap-x' ? 0 : ticks;
    const top = edges === 'wrap-y' ? 0 : ticks;
    const wide = width + 2 * left;
    let cells = { width: wide, height: height + 2 * top, states: new Uint8Array(wide * (height + 2 * top)) };
    for (const [x, y] of placesOf(open)) cells.states[(y + top) * wide + x + left] = 1;
    const joins = { edges, shift: { x: 0, y: 0 } };
    for (let tick = 0; tick < ticks; tick++) cells = nextGeneration(cells, readRule(rule).rule, joins);
    const places = [...cells.states].flatMap((state, at) =>
      state ? [[(at % wide) - left, Math.floor(at / wide) - top, state]] : [],
    );
    expect(placesOf(run(open, ticks)).join(' ')).toBe(places.join(' '));
  });
  await fc.assert(matches, { numRuns: 25 });
});

it('matches the reference for any elementary rule, and scrolls', async () => {
  const matches = fc.property(
    anyWidth,
    fc.integer({ min: 1, max: 35 }),
    fc.nat(255),
    bounded,
    (width, height, wolfram, edges) => {
      const world = lifeOf({ width, height, params: { rule: `W${wolfram}`, edges, density: 0.5 } });
      let cells = cellsOf(world);
      for (let tick = 0; tick < 40; tick++) {
        cells = withNextRow(cells, { wolfram, states: 2 }, edges, Math.min(tick, height - 1));
        expectSame(run(world, 1), cells);
      }
    },
  );
  await fc.assert(matches, { numRuns: 40 });
});

it('unfolds rule 30 from one cell in the middle of the top row', () => {
  for (const [width, edges] of [
    [9, 'wrap'],
    [1, 'open'],
  ]) {
    const world = lifeOf({ width, height: 9, params: { rule: 'W30', edges } });
    expect(placesOf(world)).toEqual([[width >> 1, 0, 1]]);
    expect(pictureOf(run(world, 3))).toBe('...O/..OOO/.OO..O/OO.OOOO');
  }
});

it.each([
  ['B3/S23', 'open'],
  ['B3678/S34678', 'wrap'],
  ['345/2/4', 'dead'],
])('gives one digest on any count of threads under %s with %s edges', (rule, edges) => {
  const [one, three] = [1, 3].map((threads) =>
    lifeOf({ width: 1000, height: 700, params: { rule, edges } }, { threads }),
  );
  do expect(digestOf(run(three, 60))).toBe(digestOf(run(one, 60)));
  while (three.pool.workerLoads().includes(0));
});

it('gives its threads an isotropic rule that comes during a run', () => {
  const [one, two] = [1, 2].map((threads) => run(lifeOf({ width: 1000, height: 700 }, { threads }), 2));
  for (const world of [one, two]) world.setParams({ ...world.setup.params, rule: 'B2-a3/S12' });
  do expect(digestOf(run(two, 10))).toBe(digestOf(run(one, 10)));
  while (two.pool.workerLoads().includes(0));
});

it('goes on from a snapshot or a scene as the unbroken run does', async () => {
  const at = scratchFolder();
  const rule = fc.oneof(
    anyRule(anyStates, withoutB0),
    fc.nat(127).map((half) => `W${2 * half}`),
  );
  const params = fc.record({ rule, edges: fc.constantFrom('wrap', 'dead', 'open'), density: fc.constant(0.4) });
  const survives = fc.property(anyWidth, anyHeight, params, fc.nat(40), (width, height, params, ticks) => {
    const world = run(lifeOf({ width, height, params }), ticks);
    writeSceneFile(at('scene.json'), world);
    const copies = [
      restoreSnapshot(life, world.setup, world.save(), 1),
      createWorld(readSourceFile(at('scene.json')), {}, 1),
    ];
    expect(copies[0].origin).toEqual(world.origin);
    run(world, 9);
    for (const copy of copies) expect(digestOf(run(copy, 9))).toBe(digestOf(world));
  });
  await fc.assert(survives, { numRuns: 30 });
});

it('reads a snapshot of layout 1, from a picture of a grid that has grown', () => {
  const world = createWorld(readSourceFile(fixture('life-1.png')), {}, 1);
  // One tick of B3/S23/C3 after "3A$.A$.B!".
  expect([pictureOf(world), placesOf(world)[0]]).toEqual(['.O/OOO/OOO', [1, -1, 1]]);
});

it('refuses a snapshot whose rows lie off the grid, or whose layout is newer', () => {
  const world = lifeOf({ width: 40, height: 40 });
  const [head, rows] = Array.from(world.save(), (chunk) => chunk.slice());
  expect(() => restoreSnapshot(life, { ...world.setup, height: 20 }, [head, rows].values(), 1)).toThrow(DamageError);
  head[0]++;
  expect(() => restoreSnapshot(life, world.setup, [head, rows].values(), 1)).toThrow('a newer Vivarium');
});

it('starts with the share of live cells that is asked for', () => {
  for (const density of [0, 0.1, 0.5, 0.9, 1]) {
    expect(lifeOf({ params: { density } }).stats().population / (384 * 216)).toBeCloseTo(density, 2);
  }
});

it('holds the largest grid, and stops an open one at its edge', () => {
  const world = lifeOf({
    width: 32768,
    height: 32768,
    params: { edges: 'open' },
    rle: '32763$32764bo$32765bo$32763b3o!',
  });
  while (world.obstacle() === null) world.step();
  expect(world.obstacle()).toContain('size limit of 32,768');
  expect([world.setup.tick, world.stats().population]).toEqual([5, 5]);
});

it.each([
  [{ rle: '9o!', width: 8 }, 'the cell (8, 0) is off the grid'],
  [{ rle: 'o?o!' }, 'the character "?"'],
  [{ rle: 5 }, 'rle must be text'],
  [{ width: 32769 }, 'from 1 to 32,768'],
  [{ params: { rule: 'B03/S23', edges: 'open' } }, 'B0'],
  [{ params: { rule: 'B03/S23', edges: 'wrap-x' } }, 'B0'],
  [{ params: { shiftX: 1, shiftY: 2 } }, 'one way only'],
  [{ cells: [] }, 'Unknown key'],
])('refuses the scene %j', (scene, cause) => {
  expect(() => lifeOf(scene)).toThrow(cause);
});

it('keeps every preset alive', () => {
  for (const { name } of life.presets.filter(({ name }) => name !== 'blank')) {
    expect(run(lifeOf({}, { options: { preset: name } }), 200).stats().population, name).toBeGreaterThan(20);
  }
});

// A change here breaks every stored history: see rulesVersion.
it.each([
  [{}, '979077daff411e67dc48be42dc0afe3d337008257604af3b46e967584330ee9b'],
  [
    { rule: '345/2/4', edges: 'open', density: 0.3 },
    'cd9dc549c924ab027a52384d6d4cf50767de69ff9c6ac573c384b70375e4315a',
  ],
  [{ rule: 'W110', firstRow: 'random' }, '39c59182914b45956c8ff5fda2f597c98dc7f503c1b8ca71da9908910f3d2b57'],
])('keeps its pinned digest with %j', (params, digest) => {
  expect(digestOf(run(lifeOf({ params }), 300))).toBe(digest);
});
