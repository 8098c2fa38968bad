import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { digestOf } from '../../../sim/core/digest.ts';
import { restoreSnapshot, saveSnapshot } from '../../../sim/core/snapshot.ts';
import { BRUSH_NAMES } from '../../../sim/genetics/grid/messages.ts';
import { listsOf, run, worldOf } from '../../support/worlds.ts';
import { anyScene, CALM, referenceOf } from './support.ts';

const BOT = { x: 4, y: 4, energy: 50, genome: [20, 63], organs: [{ direction: 2, genome: [20, 7] }] };
const sceneWith = (more) => worldOf({ width: 9, height: 9, params: CALM, bots: [], ...more });
const placesOf = (things) => things.map(({ x, y }) => `${x},${y}`).join(' ');

function paint(world, brush, size, path, more = {}) {
  const { text, apply } = world.plan({ brush, size, path, ...more });
  apply();
  return { text, ...listsOf(world) };
}

it('paints a disc along the path, and nothing off the grid', () => {
  expect(
    placesOf(
      paint(sceneWith(), 'wall', 1, [
        [1, 1],
        [2, 1],
        [9, 1],
      ]).walls,
    ),
  ).toBe('1,1 2,1');
  expect(placesOf(paint(sceneWith(), 'wall', 3, [[0, 0]]).walls)).toBe('0,0 1,0 0,1 1,1');
  // A square of 5 less its corners.
  expect(paint(sceneWith(), 'wall', 5, [[4, 4]]).text).toBe('Built a wall of 21 cells');
});

it('releases bots and drops food only where there is room', () => {
  const more = { bots: [BOT], food: [{ x: 3, y: 3, energy: 9 }], walls: [{ x: 5, y: 5 }] };
  const released = paint(sceneWith(more), 'release', 3, [[4, 4]], { genome: [20, 30], name: 'Moss' });
  expect([released.text, released.food]).toEqual(['Released 6 bots: Moss', []]);
  expect(released.bots[0]).toMatchObject({
    x: 3,
    y: 3,
    energy: 50,
    age: 0,
    genome: [20, 30, ...new Array(62).fill(0)],
  });
  expect(paint(sceneWith(more), 'food', 3, [[4, 4]]).food.map(({ energy }) => energy)).toEqual([9, 50, 50, 50, 50, 50]);
});

it('erases a whole bot by its organ, leaves no corpse, and says so to its follower', () => {
  const world = sceneWith({ bots: [BOT] });
  world.select(BOT, 0);
  expect(paint(world, 'erase', 1, [[5, 4]])).toMatchObject({ bots: [], food: [] });
  expect(world.stats()).toMatchObject({ population: 0, organBearers: 0, genotypes: 0, foodCells: 0, deaths: 0 });
  expect(world.selection().details.death).toBe('erased');
});

it('changes one gene of each bot with each stroke of radiation, and spares its organs', () => {
  const world = sceneWith({ bots: [{ ...BOT, genome: [25, 20, 7] }] });
  let [before] = listsOf(world).bots;
  for (let stroke = 0; stroke < 200; stroke++) {
    const [after] = paint(world, 'irradiate', 1, [[4, 4]]).bots;
    expect(after.genome.filter((gene, position) => gene !== before.genome[position])).toHaveLength(1);
    expect({ ...after, genome: null }).toEqual({ ...before, genome: null });
    before = after;
  }
  expect(before.genome.filter((gene) => gene !== 0).length).toBeGreaterThan(50);
});

it.each([
  [{ brush: 'fire' }, /brush must be one of release, food/],
  [{ size: 65 }, /size must be a whole number from 1 to 64/],
  [{ path: [[1]] }, /path/],
  [{ brush: 'release' }, /needs a genome/],
  [{ brush: 'release', genome: [20, 64] }, /genome\[1\] must be/],
  [{ brush: 'irradiate' }, /no bot under the brush/],
  [{ brush: 'erase' }, /nothing to erase/],
])('refuses %j', (change, cause) => {
  expect(() => sceneWith().plan({ brush: 'food', size: 3, path: [[4, 4]], ...change })).toThrow(cause);
});

it('leaves a world that runs on as the reference does, and survives a snapshot', async () => {
  const anyStroke = fc.record({
    brush: fc.constantFrom(...BRUSH_NAMES),
    size: fc.integer({ min: 1, max: 30 }),
    shape: fc.constantFrom(undefined, 'line'),
    value: fc.nat(200),
    soft: fc.nat(9),
    strain: fc.constantFrom('red', 'blue'),
    path: fc.array(fc.tuple(fc.nat(20), fc.nat(20)), { minLength: 1, maxLength: 3 }),
    genome: fc.constant([25, 20, 7, 0, 0, 0, 0, 0, 0, 1, 30, 2, 52, 51]),
  });
  await fc.assert(
    fc.property(
      anyScene,
      fc.array(fc.tuple(anyStroke, fc.nat(2)), { minLength: 1, maxLength: 8 }),
      (scene, strokes) => {
        const world = worldOf(scene);
        for (const [stroke, ticks] of strokes) {
          try {
            run(world, ticks).plan(stroke).apply();
          } catch (error) {
            expect(error.message).toMatch(/under the brush/);
          }
        }
        const reference = referenceOf(world);
        const copy = restoreSnapshot(world.kind, world.setup, saveSnapshot(world)[Symbol.iterator](), 1);
        for (let tick = 0; tick < 4; tick++) for (const each of [world, reference, copy]) each.step();
        // No rule reads a strain, so the reference has none.
        const { strains: _, bots, ...others } = listsOf(world);
        expect({ ...others, bots: bots.map(({ strain: _, ...bot }) => bot) }).toEqual(reference.contents());
        expect(world.stats()).toEqual(reference.stats());
        expect(digestOf(copy)).toBe(digestOf(world));
      },
    ),
    { numRuns: 15 },
  );
});

it('pins what the brushes do, since files replay their strokes', () => {
  const world = run(worldOf({ width: 48, height: 48 }), 5);
  for (const [index, brush] of ['release', 'food', 'wall', 'erase', 'irradiate'].entries()) {
    paint(
      world,
      brush,
      9 + index,
      [
        [8 * index, 20],
        [8 * index + 1, 21],
      ],
      { genome: [20, 30, 2, 61, 60] },
    );
  }
  expect(digestOf(run(world, 5))).toMatchInlineSnapshot(
    `"22b7ea0f98900e9878e878294b11db73a63466a19145beb32e7d4f73b003ef07"`,
  );
});
