// @module-tag slow
import { describe, expect, it } from 'vitest';
import { digestOf } from '../../../sim/core/digest.ts';
import { JamWatch } from '../../../sim/worlds/stones/jams.ts';
import { ruleOfThumb } from '../../../sim/worlds/stones/rule-of-thumb.ts';
import { recorded } from '../../history/support.ts';
import { listsOf, run, scratchFolder } from '../../support/worlds.ts';
import { copyOf, referenceOf, stonesOf } from './support.ts';

const UP = 0;
const DOWN = 1;
const RIGHT = 2;
const LEFT = 3;
const NEAR = { view: 'near', hidden: 1, exchangeFactor: 0, mutationRate: 0 };

const always = (wish) => [0, 0, 0, 0, 0, 0, 0, 0, 0, wish >> 1, 0, wish & 1, 0];
/** Down with a stone in that cell of the near view, and otherwise up. */
const downIf = (cell) =>
  always(UP)
    .with(1 + cell, 1)
    .with(12, 1);
const placed = (...stones) => stones.map(([x, y, weights]) => ({ x, y, weights }));

describe.each([
  ['the engine', (scene) => stonesOf(scene)],
  ['the reference', (scene) => referenceOf(stonesOf(scene))],
])('%s', (_, make) => {
  const after = (width, params, ...stones) =>
    listsOf(run(make({ width, params: { ...NEAR, ...params }, stones: placed(...stones) }), 1)).stones;
  const placesOf = (stones) => stones.map(({ x, y }) => [x, y]);

  it('reads the neighbours in the order NW, N, NE, W, E, SW, S, SE', () => {
    // A neighbour that comes earlier steps into its cell, and a later one has yet to move.
    const neighbours = [
      [2, 1, DOWN],
      [3, 1, DOWN],
      [4, 1, DOWN],
      [2, 2, DOWN],
      [4, 3, UP],
      [2, 4, UP],
      [3, 4, UP],
      [4, 4, UP],
    ];
    const leftIf = (cell) =>
      always(DOWN)
        .with(1 + cell, 1)
        .with(10, 1);
    for (const [cell, [x, y, wish]] of neighbours.entries()) {
      const ends = Array.from({ length: 8 }, (_, watched) => {
        const stones = after(7, {}, [x, y, always(wish)], [3, 3, leftIf(watched)], [6, 6, always(DOWN)]);
        return stones.find(({ weights }) => weights[10] === 1);
      });
      // It wishes left where it sees the stone, and else down. Either may be the cell that is taken.
      const seeing = cell === 3 ? [3, 3] : [2, 3];
      const blind = cell === 6 ? [3, 3] : [3, 4];
      expect(placesOf(ends)).toEqual(ends.map((_, watched) => (watched === cell ? seeing : blind)));
    }
  });

  it('reads 1 off the board, and what is at the other edge once it wraps', () => {
    const stones = [
      [0, 2, downIf(3)],
      [2, 4, always(UP)],
      [3, 4, always(UP)],
    ];
    expect(placesOf(after(5, {}, ...stones))).toContainEqual([0, 3]);
    expect(placesOf(after(5, { wrap: true }, ...stones))).toContainEqual([0, 1]);
  });

  it('passes over a stone that wrapped into a later cell, unless moveOnce is off', () => {
    const stones = [
      [1, 0, always(UP)],
      [0, 1, always(LEFT)],
      [4, 2, always(RIGHT)],
    ];
    expect(placesOf(after(5, { wrap: true }, ...stones))).toEqual([
      [4, 1],
      [0, 2],
      [1, 4],
    ]);
    expect(placesOf(after(5, { wrap: true, moveOnce: false }, ...stones))).toEqual([
      [3, 1],
      [0, 2],
      [1, 3],
    ]);
  });

  it.each([
    ['a run across the edge', 'touching', [4, 0, 1], 1],
    ['a full ring', 'touching', [0, 1, 2, 3, 4], 0],
    ['a ring with one gap', 'touching', [0, 1, 2, 3], 2],
    ['two stones that each bound both sides of the other', 'sight', [0, 2], 2],
    ['a full ring by sight', 'sight', [0, 1, 2, 3, 4], 5],
  ])('finds the donors in %s', (_name, lines, columns, exchanges) => {
    // The row steps down as one. The last stone ends in line with none of it.
    const stones = placed(...columns.map((x) => [x, 0, always(DOWN)]));
    if (columns.length < 3) stones.push(...placed([3, 2, always(DOWN)]));
    const world = run(make({ width: 5, params: { ...NEAR, wrap: true, diagonals: false, lines }, stones }), 1);
    expect((world.stats?.() ?? world.events).exchanges).toBe(exchanges);
  });
});

it.each([
  ['near', 'fixed'],
  ['centred', 'near'],
])('refuses to change the view from %s to %s, at once or as planned', (from, to) => {
  const scene = { world: 'stones', width: 4, params: { view: from } };
  const cause = `view cannot change from ${from} to ${to}: near is chosen when a world is made.`;
  expect(() => recorded(scratchFolder()('a.vivarium'), scene).editor.setParams({ view: to })).toThrow(cause);
  expect(() => stonesOf({ ...scene, changes: [{ tick: 5, params: { view: to } }] })).toThrow(cause);
});

describe('a rule of thumb', () => {
  const wishesOf = (wishIn) => Uint8Array.from({ length: 256 }, (_, at) => wishIn((cell) => (at >> cell) & 1));
  const evenly = new Uint32Array(256).fill(1);

  it('finds the cell that matters, and an exception', () => {
    const wishes = wishesOf((has) => (has(3) ? (has(6) && !has(0) ? RIGHT : has(6) && has(1) ? UP : DOWN) : LEFT));
    expect(
      ruleOfThumb(
        wishesOf((has) => (has(3) ? DOWN : LEFT)),
        evenly,
      ),
    ).toEqual({ cell: 3, ifTaken: DOWN, otherwise: LEFT, exception: null, right: 1 });
    expect(ruleOfThumb(wishes, evenly)).toMatchObject({
      cell: 3,
      exception: {
        conditions: [
          { cell: 3, isTaken: true },
          { cell: 6, isTaken: true },
        ],
        wish: RIGHT,
      },
      right: 1 / 2 + 1 / 4 + 1 / 8,
    });
  });

  it('leaves out what never arises', () => {
    const met = evenly.map((_, situation) => 1 - ((situation >> 3) & 1));
    expect(
      ruleOfThumb(
        wishesOf((has) => (has(3) ? DOWN : LEFT)),
        met,
      ),
    ).toMatchObject({ cell: null, otherwise: LEFT });
  });
});

it('answers for any neighbours of the followed stone', () => {
  const world = stonesOf({ width: 5, params: NEAR, stones: placed(...[0, 1, 2].map((x) => [x, 2, downIf(3)])) });
  world.select({ x: 1, y: 2 }, 0);
  expect(world.selection().details).toMatchObject({ wish: 'down', near: { situation: 0b11000 } });
  expect([0, 0b1000, 0b1001000].map((situation) => world.query({ ask: 'response', situation }))).toMatchObject([
    { wish: UP, isGranted: true, sums: [0, 0, 0] },
    { wish: DOWN, isGranted: true, sums: [1, 0, 1] },
    { wish: DOWN, isGranted: false },
  ]);
});

function contestOf(world, tick, rival, until = 300, round = 0) {
  const { past } = world.query({ ask: 'learning' });
  const keyAt = (at) => past.find((moment) => moment.tick === at)?.key ?? null;
  let view;
  do view = world.query({ ask: 'contest', own: keyAt(tick), rival: keyAt(rival), round, until, isWatched: false });
  while (view.tick < until);
  return view;
}

it('learns in the small dance, tells of it, and is not changed by being asked', () => {
  const world = stonesOf({ seed: 2 }, { options: { preset: 'small-dance' } });
  const events = Array.from({ length: 2000 }, () => run(world, 1).events()).flat();
  expect(events.map(({ kind }) => kind)).toContain('melt');
  const unasked = copyOf(world);
  const ticks = world.query({ ask: 'learning' }).past.map(({ tick }) => tick);
  expect(ticks).toEqual([0, 100, 150, 200, 250, 300, 400, 500, 600, 800, 1000, 1500, 2000]);
  const { share } = contestOf(world, 2000, null);
  expect(share).toBeGreaterThan(0.6);
  expect(contestOf(world, 0, 2000).share).toBeLessThan(0.4);
  expect(contestOf(world, 2000, null, 0).share).toBe(0.5);
  expect(contestOf(world, 2000, null, 0, 1).cells).not.toEqual(contestOf(world, 2000, null, 0).cells);
  expect(contestOf(copyOf(world), 2000, null).share).toBe(share);
  expect(world.query({ ask: 'contest', own: 'gone', rival: null, round: 0, until: 1, isWatched: false })).toBeNull();
  expect(digestOf(run(world, 3))).toBe(digestOf(run(unasked, 3)));
});

it('tells once that jams have melted, and nothing where there were none', () => {
  const toldIn = (spells) => {
    const watch = new JamWatch();
    return Array.from({ length: 100 * spells.length }, (_, at) => {
      watch.note(at + 1, spells[Math.floor(at / 100)]);
      return watch.events.map(({ text }) => `${at + 1} ${text}`);
    }).flat();
  };
  expect(toldIn([0.4, 0.5, 0.3, 0.2, 0.25, 0.05])).toEqual([
    '400 The jams have melted: 20% of the stones are caught between two others, down from 50% around tick 200.',
  ]);
  expect(toldIn([0.2, 0.05])).toEqual([]);
});

it('founds new lines every 10,000 ticks, and gives every weight to a line', () => {
  const world = run(stonesOf({ width: 4, params: { hidden: 1, stones: 8, mutationRate: 0.01 } }), 10_000);
  const living = (each) => each.descent().clades.filter(({ shares }) => shares.at(-1) > 0);
  expect(living(world)[0].label).toMatch(/^Founder \d$/);
  const copy = copyOf(run(world, 1));
  for (const { label } of living(copy)) expect(label).toMatch(/^Line 1\.\d$/);
  expect(living(copy).length).toBeGreaterThan(1);
  expect(living(copy).reduce((sum, { shares }) => sum + shares.at(-1), 0)).toBeCloseTo(1, 9);
  expect(run(copy, 300).descent()).toEqual(run(world, 300).descent());
});
