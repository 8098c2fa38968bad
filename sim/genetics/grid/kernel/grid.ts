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
  const offset = (cell - setting(L.HEADER.FIRST_CELL)) as u32 as u64;
  return ((offset * load<u64>(L.HEADER.ROW_RECIPROCAL)) >>> L.ROW_SHIFT) as i32;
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

/** The lanes of `squareAround` that are neighbours. */
const NEIGHBOUR_LANES = 0b0111_0101_0111;

/** The kinds of the three rows round a cell, with four lanes to a row. */
// @inline
function squareAround(cell: i32): v128 {
  const rowBytes = setting(L.HEADER.ROW_BYTES);
  const west = cell - 1;
  return v128.load32_lane(west + rowBytes, v128.load32_lane(west, v128.load32_zero(west - rowBytes), 1), 2);
}

// @inline
function hasPortal(square: v128): bool {
  // Doubling brings the portal bit to the top of each byte.
  return (i8x16.bitmask(i8x16.add(square, square)) & NEIGHBOUR_LANES) !== 0;
}

/** The kinds of the eight neighbours, by direction, in the low eight bytes. The others are zero. */
// @inline
export function neighbours(cell: i32): v128 {
  const square = squareAround(cell);
  if (hasPortal(square)) return i64x2(neighboursThroughPortals(cell), 0);
  return i8x16.swizzle(square, i8x16(1, 2, 6, 10, 9, 8, 4, 0, -1, -1, -1, -1, -1, -1, -1, -1));
}

/** How many neighbours hold a head or an organ. */
// @inline
export function crowdAt(cell: i32): i32 {
  const square = squareAround(cell);
  if (hasPortal(square)) return popcnt(i8x16.bitmask(i64x2(neighboursThroughPortals(cell), 0)));
  return popcnt(i8x16.bitmask(square) & NEIGHBOUR_LANES);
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

/** A bit for each empty neighbour, or none if the bot cannot pay. Either failure then takes the same branch. */
// @inline
export function emptyDirectionsIf(cell: i32, canPay: bool): i32 {
  return directionsWith(neighbours(cell), 0xff, L.EMPTY) & -i32(canPay);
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
