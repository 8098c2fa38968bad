// Random scenes for the worlds on the grid, and the comparison of an engine with its reference.
import * as fc from 'fast-check';
import { expect } from 'vitest';
import { withDefaults } from '../../sim/core/params.ts';
import { onGrid, STEP_X, STEP_Y } from '../../sim/genetics/grid/geometry.ts';
import { listsOf } from './worlds.ts';

export function expectSameRun(world, reference, ticks) {
  for (let tick = 0; tick < ticks; tick++) {
    expect(world.step()).toBe(reference.step());
    expect(world.stats()).toEqual(reference.stats());
  }
  // As text, which is many times quicker to compare.
  expect(JSON.stringify(listsOf(world))).toBe(JSON.stringify(reference.contents()));
}

// Mostly near the default, where bots live long enough to do things, and sometimes at the ends of the range.
function anyValue(spec) {
  if (spec.type === 'choice') return fc.constantFrom(...spec.choices);
  if (spec.type === 'boolean') return fc.boolean();
  if (spec.type === 'number') return fc.constantFrom(0, 0.25, 0.6, 1);
  return fc.oneof(
    { weight: 8, arbitrary: fc.integer({ min: spec.min, max: Math.min(spec.max, spec.default * 2 + 8) }) },
    { weight: 1, arbitrary: fc.constantFrom(spec.min, spec.max) },
  );
}

const anyOf = (rows) =>
  fc.record(Object.fromEntries(rows.map(([name, spec]) => [name, anyValue(spec)])), { requiredKeys: [] });

export const anyChangeOf = (table) => anyOf(Object.entries(table).filter(([, spec]) => !spec.fixed));

/** Far more commands than a random genome has, so that a few ticks reach every rule. */
function busyScene(setup, commandGenes, { hasOrgans = true, organLength = 1, finish }, crowding, luck) {
  let state = luck;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const genes = (count) =>
    Array.from({ length: count }, () => (below(3) ? commandGenes[below(commandGenes.length)] : below(64)));
  const taken = new Set();
  const take = (place) => place !== null && taken.size < taken.add(`${place.x} ${place.y}`).size;
  const families = [genes(64), genes(64), genes(64)];
  const lists = { bots: [], food: [], walls: [] };
  for (let tries = 0; tries < setup.width * setup.height * crowding; tries++) {
    const place = { x: below(setup.width), y: below(setup.height) };
    if (!take(place)) continue;
    const what = below(10);
    if (what === 0) lists.walls.push({ ...place, water: below(2) === 0 });
    else if (what < 3) lists.food.push({ ...place, energy: 1 + below(90), age: below(300) });
    else {
      const organs = STEP_X.map((_, direction) => direction)
        .filter(() => hasOrgans && what > 6 && below(2))
        .filter((direction) => take(onGrid(setup, place.x + STEP_X[direction], place.y + STEP_Y[direction])))
        .map((direction) => ({ direction, pointer: below(organLength), genome: genes(organLength) }));
      const genome = below(2) ? genes(64) : families[below(3)].with(below(64), below(64));
      lists.bots.push({ ...place, energy: 1 + below(400), age: below(100), pointer: below(64), genome, organs });
    }
  }
  finish?.(setup, lists.bots, below);
  const rowOf = () => Array.from({ length: setup.width }, () => below(201));
  return below(2) ? lists : { ...lists, ground: Array.from({ length: setup.height }, rowOf) };
}

/** `formOf` gives, for the parameters, what a world's bots are like. */
export const anyGridScene = (table, commandGenes, formOf) =>
  fc
    .tuple(
      fc.record({
        seed: fc.integer({ min: 0, max: 2 ** 32 - 1 }),
        tick: fc.oneof(fc.nat(100), fc.nat(1_999_999_000)),
        width: fc.integer({ min: 8, max: 36 }),
        height: fc.integer({ min: 8, max: 100 }),
        params: anyOf(Object.entries(table)),
      }),
      fc.constantFrom(0.03, 0.15, 0.6),
      fc.integer({ min: 1, max: 2 ** 30 }),
    )
    .map(([header, crowding, luck]) => {
      const params = withDefaults(table, header.params);
      return { ...header, ...busyScene({ ...header, params }, commandGenes, formOf(params), crowding, luck) };
    });
