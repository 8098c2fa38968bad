// One tick of one tile, 128 cells at a time. Each bit of a vector is a cell, and sums are made with adders of gates.
import * as L from '../layout';
import { setting } from './places';

/** Added to a tile's population where it has not come to rest. */
export const CHANGED = 1 << 16;

const CONWAY = 0;
const LIFE_LIKE = 1;
const GENERATIONS = 2;
/** Generations, where the births and survivals have been worked out already. */
const AGEING = 3;

// @inline
function westOf(cells: v128, at: i32): v128 {
  return v128.or(i64x2.shl(cells, 1), i64x2.shr_u(v128.load(at - 8), 63));
}

// @inline
function eastOf(cells: v128, at: i32): v128 {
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
export function countBits(cells: v128): i32 {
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

/** `family` is a constant wherever this is inlined. */
// @inline
function stepTile(family: i32, from: i32, to: i32, firstAge: i32, rows: i32, mask: v128, given: i32 = 0): i32 {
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
      family === AGEING
        ? v128.load(given + L.VECTOR_BYTES * row++)
        : family === CONWAY
          ? conway(alive, ones, twos, carried, fours)
          : anyRule(alive, ones, twos, carried, fours),
      mask,
    );

    if (family >= GENERATIONS) {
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

    aboveOnes = levelOnes;
    aboveTwos = levelTwos;
    levelOnes = belowOnes;
    levelTwos = belowTwos;
    alive = below;
    target += rowBytes;
  } while (target !== end);
  return (population as i32) + (v128.any_true(v128.and(changes, mask)) ? CHANGED : 0);
}

/** Returns its new population, plus CHANGED unless it has come to rest. */
export function stepAnyTile(from: i32, to: i32, firstAge: i32, rows: i32, mask: v128): i32 {
  if (setting(L.HEADER.AGE_PLANES) > 0) return stepTile(GENERATIONS, from, to, firstAge, rows, mask);
  if (setting(L.HEADER.IS_CONWAY)) return stepTile(CONWAY, from, to, firstAge, rows, mask);
  return stepTile(LIFE_LIKE, from, to, firstAge, rows, mask);
}

/** The same for a Generations rule whose births and survivals lie at `given`, a vector for each row. */
export function ageTile(from: i32, to: i32, firstAge: i32, rows: i32, mask: v128, given: i32): i32 {
  return stepTile(AGEING, from, to, firstAge, rows, mask, given);
}
