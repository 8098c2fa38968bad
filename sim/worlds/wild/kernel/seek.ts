// Seeking, with all eight rays at once. A *ring* is the cells at so many steps along each ray, by direction.
import { beside, firstClockwise, headOf, kindAt, rowOf, rowStart } from '../../../genetics/grid/kernel/grid';
import { scratch, setting } from '../../../genetics/kernel/thread';
import { Advance } from '../commands';
import * as L from '../layout';
import { MAX_SIGHT } from '../rules';
import { face, poseOf } from './body';
import { copyPatch, isNearEdge } from './places';

/** Lanes of a row's kinds. `row` is MAX_SIGHT cells west of the head's column, and `lanes` an offset in RING_LANES. */
// @inline
function pick(row: i32, lanes: i32): v128 {
  return i8x16.swizzle(v128.load(row), v128.load(lanes, L.HEADER.RING_LANES));
}

/** The cells of a ring that lie north and south of the head. */
// @inline
function aboveAndBelow(west: i32, rowBytes: i32, steps: i32): v128 {
  const lanes = (steps - 1) * L.RING_LANES.BYTES;
  return v128.or(
    pick(west - steps * rowBytes, lanes + L.RING_LANES.NORTH),
    pick(west + steps * rowBytes, lanes + L.RING_LANES.SOUTH),
  );
}

/** This ring and the next, if there is one. */
// @inline
function twoRings(west: i32, rowBytes: i32, steps: i32): v128 {
  const level = pick(west, (steps - 1) * L.RING_LANES.BYTES + L.RING_LANES.LEVEL);
  const near = v128.or(level, aboveAndBelow(west, rowBytes, steps));
  return steps === MAX_SIGHT ? near : v128.or(near, aboveAndBelow(west, rowBytes, steps + 1));
}

/** The top bit of each lane. A byte of the result is a ring. */
// @inline
function bitsOf(a: v128, b: v128, c: v128, d: v128): u64 {
  const near = (i8x16.bitmask(a) | (i8x16.bitmask(b) << 16)) as u32;
  const far = (i8x16.bitmask(c) | (i8x16.bitmask(d) << 16)) as u32;
  return (near as u64) | ((far as u64) << 32);
}

// @inline
function matching(kinds: v128, mask: v128, kind: v128): v128 {
  return i8x16.eq(v128.and(kinds, mask), kind);
}

/** Heads, walls and water. As signed bytes the first are the lowest, and the others too once `wall` is added. */
// @inline
function blocking(kinds: v128, firstOrgan: v128, wall: v128, pastWater: v128): v128 {
  return v128.or(i8x16.lt_s(kinds, firstOrgan), i8x16.lt_s(i8x16.add(kinds, wall), pastWater));
}

/** A bit for each cell of the rings that is within sight, and not hidden by a nearer one. */
// @inline
function cellsSeen(a: v128, b: v128, c: v128, d: v128): u64 {
  const organ = v128.load8_splat(L.HEADER.FIRST_ORGAN_KIND);
  const wall = v128.load8_splat(L.HEADER.WALL_TO_LOWEST);
  const past = v128.load8_splat(L.HEADER.PAST_WATER);
  let hidden =
    bitsOf(
      blocking(a, organ, wall, past),
      blocking(b, organ, wall, past),
      blocking(c, organ, wall, past),
      blocking(d, organ, wall, past),
    ) << 8;
  hidden |= hidden << 8;
  hidden |= hidden << 16;
  hidden |= hidden << 32;
  return ~hidden & (((1 as u64) << ((8 * setting(L.PARAM.sight)) as u64)) - 1);
}

/** Notes the kinds along the rays, and which of them are seen, for any number of seeks until the next main action. */
export function readRings(head: i32): void {
  const y = rowOf(head);
  const x = head - rowStart(y);
  const isCopied = isNearEdge(x, y, MAX_SIGHT);
  const west = isCopied ? copyPatch(x, y, MAX_SIGHT) : head - MAX_SIGHT;
  const rowBytes = isCopied ? L.PATCH_ROW_BYTES : setting(L.HEADER.ROW_BYTES);
  const a = twoRings(west, rowBytes, 1);
  const b = twoRings(west, rowBytes, 3);
  const c = twoRings(west, rowBytes, 5);
  const d = twoRings(west, rowBytes, 7);
  const at = scratch();
  v128.store(at, a, L.SCRATCH.RINGS);
  v128.store(at, b, L.SCRATCH.RINGS + 16);
  v128.store(at, c, L.SCRATCH.RINGS + 32);
  v128.store(at, d, L.SCRATCH.RINGS + 48);
  store<u64>(at, cellsSeen(a, b, c, d), L.SCRATCH.RINGS_SEEN);
}

// @inline
function cellsWith(a: v128, b: v128, c: v128, d: v128, test: i32): u64 {
  const mask = v128.load8_splat(test);
  const kind = v128.load8_splat(test, 1);
  return bitsOf(matching(a, mask, kind), matching(b, mask, kind), matching(c, mask, kind), matching(d, mask, kind));
}

// @inline
function hasAny(a: v128, b: v128, c: v128, d: v128, test: i32): bool {
  const mask = v128.load8_splat(test);
  const kind = v128.load8_splat(test, 1);
  const near = v128.or(matching(a, mask, kind), matching(b, mask, kind));
  return v128.any_true(v128.or(near, v128.or(matching(c, mask, kind), matching(d, mask, kind))));
}

/** Those of the organs that belong to another bot of the kind that is sought. */
function organsSought(head: i32, organs: u64, test: i32): u64 {
  let found: u64 = 0;
  for (let left = organs; left !== 0; left &= left - 1) {
    const bit = ctz(left) as i32;
    let organ = head;
    for (let steps = bit >> 3; steps >= 0; steps--) organ = beside(organ, bit & 7);
    const other = headOf(organ, kindAt(organ));
    if ((kindAt(other) & load<u8>(test)) === load<u8>(test, 1) && other !== head) found |= left & -left;
  }
  return found;
}

/** The rings must have been read. Returns how far the pointer moves. */
export function seek(head: i32, operand: i32): i32 {
  const quarry = L.HEADER.QUARRIES + (((kindAt(head) & L.TRADE_BITS) << 1) + operand) * L.QUARRY.BYTES;
  const at = scratch();
  const a = v128.load(at, L.SCRATCH.RINGS);
  const b = v128.load(at, L.SCRATCH.RINGS + 16);
  const c = v128.load(at, L.SCRATCH.RINGS + 32);
  const d = v128.load(at, L.SCRATCH.RINGS + 48);
  const seen = load<u64>(at, L.SCRATCH.RINGS_SEEN);
  let finds = cellsWith(a, b, c, d, quarry + L.QUARRY.CELLS) & seen;
  // Food and hard organs are rare.
  if (v128.any_true(v128.and(v128.or(v128.or(a, b), v128.or(c, d)), v128.load8_splat(quarry, L.QUARRY.FOOD))))
    finds |= cellsWith(a, b, c, d, quarry + L.QUARRY.FOOD) & seen;
  if (hasAny(a, b, c, d, quarry + L.QUARRY.ORGANS))
    finds |= organsSought(head, cellsWith(a, b, c, d, quarry + L.QUARRY.ORGANS) & seen, quarry + L.QUARRY.CELLS);
  if (finds === 0) return Advance.seek.none;
  const ring = ctz(finds) & ~7;
  face(head, firstClockwise(((finds >>> ring) as i32) & 0xff, poseOf(head) & L.FACING_BITS));
  return ring === 0 ? Advance.seek.near : Advance.seek.far;
}
