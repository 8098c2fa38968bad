import * as fc from 'fast-check';
import { withDefaults } from '../../../sim/core/params.ts';
import { Gene } from '../../../sim/worlds/bots/commands.ts';
import { onGrid, STEP_X, STEP_Y } from '../../../sim/worlds/bots/geometry.ts';
import { BOTS_PARAMS, organLength } from '../../../sim/worlds/bots/params.ts';
import { ReferenceBots } from '../../../sim/worlds/bots/reference.ts';
import { listsOf } from '../../support/worlds.ts';

export function referenceOf(world) {
  const reference = new ReferenceBots(world.setup, listsOf(world));
  for (const [name, layer] of Object.entries(world.layers)) reference.layers[name].copyFrom(layer);
  return reference;
}

/** No weather, no mutation and even light, so that a few bots can be followed by hand. */
export const CALM = { edges: 'box', sunTop: 10, sunBottom: 10, shade: 0, sunPace: 0, foodRain: 0, mutationRate: 0 };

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

const anyParams = anyOf(Object.entries(BOTS_PARAMS));
export const anyChange = anyOf(Object.entries(BOTS_PARAMS).filter(([, spec]) => !spec.fixed));

const COMMAND_GENES = Object.values(Gene);

/** Far more commands than a random genome has, so that a few ticks reach every rule. */
function busyScene(header, crowding, luck) {
  let state = luck;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const genes = (count) =>
    Array.from({ length: count }, () => (below(3) ? COMMAND_GENES[below(COMMAND_GENES.length)] : below(64)));
  const setup = { ...header, params: withDefaults(BOTS_PARAMS, header.params) };
  const taken = new Set();
  const take = (place) => place !== null && taken.size < taken.add(`${place.x} ${place.y}`).size;
  const families = [genes(64), genes(64), genes(64)];
  const scene = { ...header, bots: [], food: [], walls: [] };
  for (let tries = 0; tries < header.width * header.height * crowding; tries++) {
    const place = { x: below(header.width), y: below(header.height) };
    if (!take(place)) continue;
    const what = below(10);
    if (what === 0) scene.walls.push(place);
    else if (what < 3) scene.food.push({ ...place, energy: 1 + below(90), age: below(300) });
    else {
      const length = organLength(setup.params);
      const organs = STEP_X.map((_, direction) => direction)
        .filter(() => setup.params.organs !== 'none' && what > 6 && below(2))
        .filter((direction) => take(onGrid(setup, place.x + STEP_X[direction], place.y + STEP_Y[direction])))
        .map((direction) => ({ direction, pointer: below(length), genome: genes(length) }));
      const genome = below(2) ? genes(64) : families[below(3)].with(below(64), below(64));
      scene.bots.push({ ...place, energy: 1 + below(400), age: below(100), pointer: below(64), genome, organs });
    }
  }
  return scene;
}

export const anyScene = fc
  .tuple(
    fc.record({
      seed: fc.integer({ min: 0, max: 2 ** 32 - 1 }),
      tick: fc.oneof(fc.nat(100), fc.nat(1_999_999_000)),
      width: fc.integer({ min: 8, max: 36 }),
      height: fc.integer({ min: 8, max: 100 }),
      params: anyParams,
    }),
    fc.constantFrom(0.03, 0.15, 0.6),
    fc.integer({ min: 1, max: 2 ** 30 }),
  )
  .map((parts) => busyScene(...parts));
