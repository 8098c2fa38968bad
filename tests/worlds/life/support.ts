import * as fc from 'fast-check';
import { createWorld } from '../../../sim/core/setup.ts';
import { patternScene } from '../../../sim/files/pattern-file.ts';
import { BY_COUNT } from '../../../sim/worlds/life/neighbourhoods.ts';
import { writeRule } from '../../../sim/worlds/life/rule.ts';
import { worldOf } from '../../support/worlds.ts';

export const lifeOf = (scene, options?) => worldOf({ world: 'life', ...scene }, options);
export const worldOfText = (text, options = {}) => createWorld(patternScene(text), options, 1);

/** In the reference's form. */
export function cellsOf({ grid, setup: { width, height } }) {
  const states = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) states[y * width + x] = grid.get(x, y);
  return { width, height, states };
}

/** The x, y and state of each cell that is not dead, from the world's origin. */
export function placesOf({ grid, setup, origin }) {
  const places = [];
  for (let y = 0; y < setup.height; y++) {
    for (let x = 32 * grid.nextOccupied(y, 0); x < setup.width; x++) {
      if (grid.get(x, y) > 0) places.push([x - origin.x, y - origin.y, grid.get(x, y)]);
    }
  }
  return places;
}

/** The places, counted from the top left of the box round them. */
export function shapeOf(world) {
  const places = placesOf(world);
  const left = places.reduce((least, [x]) => Math.min(least, x), Infinity);
  return places.map(([x, y, state]) => [x - left, y - places[0][1], state]);
}

/** The box round the cells, as text. */
export function pictureOf(world) {
  const rows = [];
  for (const [x, y, state] of shapeOf(world)) rows[y] = (rows[y] ?? '').padEnd(x, '.') + (state === 1 ? 'O' : state);
  return Array.from(rows).join('/');
}

const namesOf = (neighbourhoods) => neighbourhoods.flat().map(({ name }) => name);
const wholeCounts = fc.subarray([...BY_COUNT]).map((counts) => new Set(namesOf(counts)));
const anyNeighbourhoods = fc.subarray(namesOf(BY_COUNT)).map((names) => new Set(names));
const conditions = fc.oneof({ arbitrary: wholeCounts, weight: 2 }, anyNeighbourhoods);

/** Life-like or isotropic. */
export const anyRule = (states, births = conditions) =>
  fc.record({ birth: births, survival: conditions, states }).map(writeRule);

export const anyStates = fc.oneof(fc.constant(2), fc.constantFrom(3, 4, 5, 6, 9, 26, 256));
export const withoutB0 = conditions.map((birth) => birth.difference(new Set(['0'])));

const shift = fc.integer({ min: -70, max: 70 });
export const anyShift = fc.oneof(fc.constant({}), fc.record({ shiftX: shift }), fc.record({ shiftY: shift }));
