// @module-tag slow
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { digestOf } from '../../../sim/core/digest.ts';
import { cases } from '../../support/cases.ts';
import { listsOf, run, worldOf } from '../../support/worlds.ts';
import { anyScene, CALM, referenceOf } from './support.ts';

function follow(bots, more = {}) {
  const world = worldOf({ width: 9, height: 9, bots, ...more, params: { ...CALM, ...more.params } });
  world.select(bots[0], 0);
  return world;
}

const toldAt = (world, turn) =>
  world.query({ ask: 'turn', tick: turn }).steps.map(({ text, change }) => [text, change]);

it('tells a turn: what the bot saw, what it chose, and where its energy went', () => {
  const genome = [5, 2, 0, 0, 0, 3, 0, 0, 15, 2];
  const organs = [{ direction: 0, genome: [20, 7] }];
  const world = run(follow([{ x: 4, y: 4, energy: 50, genome, organs }], { food: [{ x: 5, y: 4, energy: 25 }] }), 1);
  expect(toldAt(world, 0)).toEqual([
    ['Its turn begins.', 0],
    ['Its north organ basks.', 30],
    ['It looks east, and sees food.', 0],
    ['It jumps 3 ahead.', 0],
    ['It eats the food to the east.', 25],
    ['It pays its upkeep, and ages.', -2],
  ]);
  const [, , look, , bite] = world.query({ ask: 'turn', tick: 0 }).steps;
  expect([look.glimpse[look.target], bite.glimpse[bite.target], look.glimpse[7]]).toEqual([
    'food',
    'empty',
    'own organ',
  ]);
  const { activity, energy, organs: seen } = world.selection().details;
  expect(activity).toMatchObject({ turns: 1, energy: { light: 30, food: 25 } });
  expect([energy, activity.runs.slice(0, 10), seen[0].runs.slice(0, 2)]).toEqual([
    103,
    [1, 0, 0, 0, 0, 1, 0, 0, 1, 0],
    [1, 0],
  ]);
});

const IDLE = { x: 4, y: 4, genome: [1, 63] };

it.each([
  ['starved', [{ ...IDLE, energy: 1 }], /energy has run out/],
  ['old age', [{ ...IDLE, energy: 50, age: 119 }], /old age/],
  [
    'eaten',
    [
      { ...IDLE, energy: 50 },
      { x: 3, y: 4, energy: 50, genome: [15, 2] },
    ],
    /a bite took all/,
  ],
])('says what a bot died of: %s', (death, bots, lastWords) => {
  const world = run(follow(bots), 3);
  expect(world.selection()).toMatchObject({ alive: false, details: { death, turns: { from: 0, to: 1 } } });
  expect(toldAt(world, 0).at(-1)[0]).toMatch(lastWords);
});

it('tells each turn just as it goes in the whole world, and changes nothing', async () => {
  let compared = 0;
  await fc.assert(
    fc.property(anyScene, fc.nat(), fc.constantFrom(1, 1, 1, 3), (scene, pick, threads) => {
      fc.pre(scene.bots.length > 0);
      const world = worldOf(scene, { threads });
      const unwatched = worldOf(scene);
      const reference = referenceOf(world);
      for (let tick = 0; tick < 6 && world.ending() === null; tick++) {
        const { bots } = listsOf(world);
        const { x, y } = bots[(pick + tick) % bots.length];
        const expected = [];
        let isOurs = false;
        reference.observer = {
          startOfTurn({ cell, energy }) {
            // Another bot may come to this cell, but has had its turn by then.
            isOurs = cell === y * scene.width + x;
            if (isOurs) expected.push([null, null, energy]);
          },
          executed: ({ organ, position }, { energy }) =>
            isOurs && expected.push([organ?.direction ?? null, position, energy]),
          endOfTurn: ({ energy }) => isOurs && expected.push([null, null, Math.max(0, energy)]),
        };
        reference.step();
        world.select({ x, y }, 0);
        const { steps } = run(world, 1).query({ ask: 'turn', tick: scene.tick + tick });
        const told = steps.filter(({ text }) => !/^It (dies|is bitten after)/.test(text));
        expect(told.map(({ organ, position, energy }) => [organ, position, energy])).toEqual(expected);
        expect(steps.at(-1).energy).toBe(world.selection().details.energy);
        expect(digestOf(world)).toBe(digestOf(run(unwatched, 1)));
        compared += expected.length;
      }
      world.dispose();
    }),
    { numRuns: cases(24) },
  );
  expect(compared).toBeGreaterThan(500);
});

it('keeps the last 256 turns, and starts afresh with another bot', () => {
  const bots = [2, 6].map((x) => ({ x, y: 4, energy: 50, genome: [20, 63] }));
  const world = run(follow(bots, { params: { maxAge: 0 } }), 300);
  expect(world.selection().details).toMatchObject({ turns: { from: 44, to: 300 }, activity: { turns: 300 } });
  expect(world.query({ ask: 'turn', tick: 43 })).toBeNull();
  world.select(bots[1], 0);
  expect(world.selection().details.activity.turns).toBe(0);
  expect(() => world.query('turn')).toThrow(/can be asked for turn, .*strains or census/);
});

it('tells an earlier turn as it was, though the ground and the sun have changed since', () => {
  const world = run(follow([{ x: 4, y: 4, energy: 50, genome: [20, 63] }]), 1);
  const told = world.query({ ask: 'turn', tick: 0 });
  expect(told.steps[1].change).toBeGreaterThan(0);
  world.plan({ brush: 'ground', value: 0, size: 9, path: [[4, 4]] }).apply();
  world.setParams({ ...world.setup.params, sunTop: 1, sunBottom: 1 });
  expect(toldAt(run(world, 1), 1)).toContainEqual([expect.stringContaining('basks'), 0]);
  expect(world.query({ ask: 'turn', tick: 0 })).toEqual(told);
});
