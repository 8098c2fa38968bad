import { count, setting } from '../../kernel/thread';
import * as L from '../layout';
import { DIRECTIONS } from '../rules';

// @inline
export function kindAt(cell: i32): i32 {
  return load<u8>(cell);
}

// @inline
export function recordOf(cell: i32): i32 {
  return cell << L.RECORD_SHIFT;
}

// @inline
export function layerAt(layer: i32, cell: i32): i32 {
  return load<u8>(cell + setting(L.HEADER.LAYERS_BIAS) + layer * setting(L.HEADER.LAYER_BYTES));
}

// @inline
export function rowStart(y: i32): i32 {
  return setting(L.HEADER.FIRST_CELL) + y * setting(L.HEADER.ROW_BYTES);
}

// @inline
export function rowOf(cell: i32): i32 {
  return (((cell - setting(L.HEADER.FIRST_CELL)) as u32) / (setting(L.HEADER.ROW_BYTES) as u32)) as i32;
}

// @inline
export function beside(cell: i32, direction: i32): i32 {
  const next = cell + load<i32>(direction << 2, L.HEADER.STEPS);
  return kindAt(next) === L.PORTAL ? load<i32>(recordOf(next), L.LEADS_TO) : next;
}

// @inline
export function isHead(kind: i32): bool {
  return (kind & L.ORGAN) === L.HEAD;
}

/** The head of the bot that has a part on this cell. */
// @inline
export function headOf(cell: i32, kind: i32): i32 {
  return isHead(kind) ? cell : beside(cell, (kind ^ 4) & 7);
}

function neighboursThroughPortals(cell: i32): i64 {
  let kinds: i64 = 0;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    kinds |= (kindAt(beside(cell, direction)) as i64) << ((direction * 8) as i64);
  }
  return kinds;
}

/** The kinds of the eight neighbours, by direction, in the low eight bytes. The others are zero. */
// @inline
export function neighbours(cell: i32): v128 {
  const rowBytes = setting(L.HEADER.ROW_BYTES);
  let rows = v128.load32_zero(cell - rowBytes - 1);
  rows = v128.load32_lane(cell - 1, rows, 1);
  rows = v128.load32_lane(cell + rowBytes - 1, rows, 2);
  const kinds = i8x16.swizzle(rows, i8x16(1, 2, 6, 10, 9, 8, 4, 0, -1, -1, -1, -1, -1, -1, -1, -1));
  // Doubling brings the portal bit to the top of each byte.
  return i8x16.bitmask(i8x16.add(kinds, kinds)) === 0 ? kinds : i64x2(neighboursThroughPortals(cell), 0);
}

/** A bit for each direction whose kind, under the mask, is the given one. `kinds` are a cell's neighbours. */
// @inline
export function directionsWith(kinds: v128, mask: i32, kind: i32): i32 {
  return i8x16.bitmask(i8x16.eq(v128.and(kinds, i8x16.splat(mask as i8)), i8x16.splat(kind as i8))) & 0xff;
}

/** The first of the directions, which are bits, clockwise from `first`. With none, -1. */
// @inline
export function firstClockwise(directions: i32, first: i32): i32 {
  return directions === 0 ? -1 : (first + ctz((directions | (directions << 8)) >> first)) & 7;
}

// @inline
export function firstEmptyDirection(cell: i32, first: i32): i32 {
  return firstClockwise(directionsWith(neighbours(cell), 0xff, L.EMPTY), first);
}

/** Food worth nothing leaves the cell empty. */
// @inline
export function placeFood(cell: i32, energy: i32, freshAt: i32): void {
  if (energy === 0) {
    store<u8>(cell, L.EMPTY);
    return;
  }
  store<u8>(cell, L.FOOD | (freshAt & L.FOOD_TICK_BITS));
  store<u16>(recordOf(cell), energy, L.ENERGY);
  store<i32>(recordOf(cell), freshAt, L.FRESH_AT);
  count(L.COUNTER.foodCells, 1);
}

// @inline
export function removeFood(cell: i32): void {
  store<u8>(cell, L.EMPTY);
  count(L.COUNTER.foodCells, -1);
}

/** A bit for each of the `left` cells, 64 at most, that remain in a row. */
// @inline
export function lanesWithin(left: i32): u64 {
  return ~(0 as u64) >>> (max(64 - left, 0) as u64);
}

// @inline
function findInSixteen(cell: i32, mask: v128, kind: v128): u64 {
  return i8x16.bitmask(i8x16.eq(v128.and(v128.load(cell), mask), kind)) as u64;
}

/** A bit for each of those cells whose kind, under the mask, is the given one. */
// @inline
export function findKinds(cell: i32, left: i32, mask: i32, kind: i32): u64 {
  const masks = i8x16.splat(mask as i8);
  const kinds = i8x16.splat(kind as i8);
  const low = findInSixteen(cell, masks, kinds) | (findInSixteen(cell + 16, masks, kinds) << 16);
  const high = findInSixteen(cell + 32, masks, kinds) | (findInSixteen(cell + 48, masks, kinds) << 16);
  return (low | (high << 32)) & lanesWithin(left);
}
