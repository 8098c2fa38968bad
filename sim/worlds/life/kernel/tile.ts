// One tick of one tile, 128 cells at a time. Each bit of a vector is a cell, and sums are made with adders of gates.
import * as L from '../layout';
import { FIRST_AGE_PLANE, maskOf, rowAt, rowsIn, setting } from './places';

/** Added to a tile's population where it has not come to rest. */
export const CHANGED = 1 << 16;

const CONWAY = 0;
const LIFE_LIKE = 1;
const GENERATIONS = 2;

// @inline
export function westOf(cells: v128, at: i32): v128 {
  return v128.or(i64x2.shl(cells, 1), i64x2.shr_u(v128.load(at - 8), 63));
}

// @inline
export function eastOf(cells: v128, at: i32): v128 {
  return v128.or(i64x2.shr_u(cells, 1), i64x2.shl(v128.load(at, 8), 63));
}

// @inline
function sumOf(a: v128, b: v128, c: v128): v128 {
  return v128.xor(v128.xor(a, b), c);
}

// @inline
function carryOf(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.and(a, b), v128.and(v128.xor(a, b), c));
}

// @inline
function countBits(cells: v128): i32 {
  return (popcnt(i64x2.extract_lane(cells, 0)) + popcnt(i64x2.extract_lane(cells, 1))) as i32;
}

// In the next two, the live cells among the nine number ones + 2 * (twos + carried) + 4 * fours.

/** Alive with three among the nine, and unchanged with four. */
// @inline
function conway(alive: v128, ones: v128, twos: v128, carried: v128, fours: v128): v128 {
  const hasTwo = v128.xor(twos, carried);
  const three = v128.and(v128.andnot(hasTwo, fours), ones);
  const four = v128.andnot(v128.xor(fours, carried), v128.or(hasTwo, ones));
  return v128.or(three, v128.and(four, alive));
}

// @inline
function term(index: i32, alive: v128, ones: v128): v128 {
  const at = L.HEADER.RULE_TERMS + index * 4 * L.VECTOR_BYTES;
  const even = v128.xor(v128.load(at), v128.and(v128.load(at, 16), alive));
  const odd = v128.xor(v128.load(at, 32), v128.and(v128.load(at, 48), alive));
  return v128.xor(even, v128.and(odd, ones));
}

// @inline
function anyRule(alive: v128, ones: v128, twos: v128, carried: v128, fours: v128): v128 {
  const two = v128.xor(twos, carried);
  const pair = v128.and(twos, carried);
  const low = v128.xor(term(0, alive, ones), v128.and(two, term(1, alive, ones)));
  const high = v128.xor(term(2, alive, ones), v128.and(two, term(3, alive, ones)));
  const belowEight = v128.xor(low, v128.and(v128.xor(fours, pair), high));
  return v128.xor(belowEight, v128.and(v128.and(fours, pair), term(4, alive, ones)));
}

/** After `stepWithExceptions`: a bit for each of its rows that has not come to rest. */
export let restlessRows = 0;

/** `family` and `isIsotropic` are constants wherever this is inlined. */
// @inline
function stepTile(
  family: i32,
  isIsotropic: bool,
  from: i32,
  to: i32,
  firstAge: i32,
  rows: i32,
  mask: v128,
  exceptions: i32,
): i32 {
  const rowBytes = setting(L.HEADER.ROW_BYTES);
  const planeBytes = setting(L.HEADER.PLANE_BYTES);
  const agePlanes = setting(L.HEADER.AGE_PLANES);

  // Each row's sums of three cells side by side serve three rows of the result.
  let at = from - rowBytes;
  let alive = v128.load(at);
  let west = westOf(alive, at);
  let east = eastOf(alive, at);
  let aboveOnes = sumOf(west, east, alive);
  let aboveTwos = carryOf(west, east, alive);
  at = from;
  alive = v128.load(at);
  west = westOf(alive, at);
  east = eastOf(alive, at);
  let levelOnes = sumOf(west, east, alive);
  let levelTwos = carryOf(west, east, alive);

  let changes = i32x4.splat(0);
  let population: i64 = 0;
  let target = to;
  let row = 0;
  let restless = 0;
  const end = to + rows * rowBytes;
  do {
    at += rowBytes;
    const below = v128.load(at);
    west = westOf(below, at);
    east = eastOf(below, at);
    const belowOnes = sumOf(west, east, below);
    const belowTwos = carryOf(west, east, below);
    const ones = sumOf(aboveOnes, levelOnes, belowOnes);
    const carried = carryOf(aboveOnes, levelOnes, belowOnes);
    const twos = sumOf(aboveTwos, levelTwos, belowTwos);
    const fours = carryOf(aboveTwos, levelTwos, belowTwos);
    let next = v128.and(
      family === CONWAY ? conway(alive, ones, twos, carried, fours) : anyRule(alive, ones, twos, carried, fours),
      mask,
    );
    if (isIsotropic) next = v128.xor(next, v128.and(v128.load(exceptions + row * L.SCRATCH_ROW_BYTES), mask));

    if (family === GENERATIONS) {
      const ages = firstAge + (target - to);
      let dying = i32x4.splat(0);
      let notLast = i32x4.splat(0);
      for (let digit = 0; digit < agePlanes; digit++) {
        const bits = v128.load(ages + digit * planeBytes);
        dying = v128.or(dying, bits);
        notLast = v128.or(notLast, v128.xor(bits, v128.load(L.HEADER.LAST_AGE + digit * L.VECTOR_BYTES)));
      }
      next = v128.andnot(next, dying);
      const ageing = v128.and(v128.or(v128.andnot(alive, next), v128.and(dying, notLast)), mask);
      let carry = ageing;
      for (let digit = 0; digit < agePlanes; digit++) {
        const bits = v128.load(ages + digit * planeBytes);
        v128.store(ages + digit * planeBytes, v128.and(v128.xor(bits, carry), ageing));
        carry = v128.and(carry, bits);
      }
      changes = v128.or(changes, v128.or(v128.xor(next, alive), dying));
      v128.store(target, next);
      population += countBits(v128.or(next, ageing));
    } else {
      // The target holds the generation before last, so blinkers count as rest too.
      changes = v128.or(changes, v128.xor(next, v128.load(target)));
      v128.store(target, next);
      // Read back, to be counted by the scalar units, which are idle.
      population += popcnt(load<i64>(target)) + popcnt(load<i64>(target, 8));
    }

    if (isIsotropic) {
      restless |= (v128.any_true(v128.and(changes, mask)) as i32) << row++;
      changes = i32x4.splat(0);
    }
    aboveOnes = levelOnes;
    aboveTwos = levelTwos;
    levelOnes = belowOnes;
    levelTwos = belowTwos;
    alive = below;
    target += rowBytes;
  } while (target !== end);
  if (isIsotropic) restlessRows = restless;
  return (population as i32) + (v128.any_true(v128.and(changes, mask)) ? CHANGED : 0);
}

/** Returns its new population, plus CHANGED unless it has come to rest. */
export function stepAnyTile(from: i32, to: i32, firstAge: i32, rows: i32, mask: v128): i32 {
  if (setting(L.HEADER.AGE_PLANES) > 0) return stepTile(GENERATIONS, false, from, to, firstAge, rows, mask, 0);
  if (setting(L.HEADER.IS_CONWAY)) return stepTile(CONWAY, false, from, to, firstAge, rows, mask, 0);
  return stepTile(LIFE_LIKE, false, from, to, firstAge, rows, mask, 0);
}

/** Steps some rows of a tile, and returns their new population. The cells at `exceptions` get the opposite result. */
export function stepWithExceptions(from: i32, to: i32, firstAge: i32, rows: i32, mask: v128, exceptions: i32): i32 {
  if (setting(L.HEADER.AGE_PLANES) > 0) return stepTile(GENERATIONS, true, from, to, firstAge, rows, mask, exceptions);
  return stepTile(LIFE_LIKE, true, from, to, firstAge, rows, mask, exceptions);
}

export function countTile(generation: i32, band: i32, tile: i32): i32 {
  const rowBytes = setting(L.HEADER.ROW_BYTES);
  const agePlanes = setting(L.HEADER.AGE_PLANES);
  const mask = maskOf(tile);
  const first = rowAt(generation, band * L.TILE_HEIGHT) + tile * L.VECTOR_BYTES;
  let population = 0;
  for (let at = first, end = first + rowsIn(band) * rowBytes; at < end; at += rowBytes) {
    let cells = v128.load(at);
    for (let digit = 0; digit < agePlanes; digit++) {
      cells = v128.or(cells, v128.load(at + (FIRST_AGE_PLANE + digit - generation) * setting(L.HEADER.PLANE_BYTES)));
    }
    population += countBits(v128.and(cells, mask));
  }
  return population;
}
