import { beside, firstClockwise, headOf, isHead, kindAt, rowOf, rowStart } from '../../../genetics/grid/kernel/grid';
import { setting } from '../../../genetics/kernel/thread';
import { Advance } from '../commands';
import * as L from '../layout';
import { MAX_SIGHT, SEEKS_OWN_TRADE, SEEKS_THREAT } from '../rules';
import { face, isSoft, poseOf } from './body';

// What a ray can find, as bits. The trades' are those of their kinds.
const FINDS_PLANT = 1;
const FINDS_GRAZER = L.GRAZER & L.ANIMAL;
const FINDS_HUNTER = L.HUNTER & L.ANIMAL;
const FINDS_SOFT = 8;
const FINDS_FOOD = 16;

// @inline
function tradeBit(headKind: i32): i32 {
  return max(headKind & L.ANIMAL, FINDS_PLANT);
}

// @inline
function soughtBy(kind: i32, operand: i32): i32 {
  if (operand === SEEKS_OWN_TRADE) return tradeBit(kind);
  if (operand === SEEKS_THREAT) return kind === L.HUNTER ? 0 : kind === L.GRAZER ? FINDS_HUNTER : FINDS_GRAZER;
  return kind === L.HUNTER ? FINDS_GRAZER | FINDS_FOOD : kind === L.GRAZER ? FINDS_SOFT : 0;
}

/** The steps to the first find on a ray, or more than `most` where there is none within so many. */
// @inline
function stepsToFind(head: i32, direction: i32, sought: i32, most: i32): i32 {
  let cell = head;
  for (let steps = 1; steps <= most; steps++) {
    cell = beside(cell, direction);
    const kind = kindAt(cell);
    if (kind === L.EMPTY) continue;
    if (isSoft(kind)) {
      if (sought & FINDS_SOFT || (sought & FINDS_PLANT && headOf(cell, kind) !== head)) return steps;
    } else if (kind & L.BODY) {
      const other = headOf(cell, kind);
      if (sought & tradeBit(kindAt(other)) && other !== head) return steps;
      if (isHead(kind)) break;
    } else if ((kind & L.FOOD) === 0) break;
    else if (sought & FINDS_FOOD) return steps;
  }
  return most + 1;
}

/** Faces the best find, and returns the steps to it, or 0. */
function seekRayByRay(head: i32, sought: i32, facing: i32): i32 {
  let fewest = 0;
  for (let turn = 0, most = setting(L.PARAM.sight); turn < 8 && most > 0; turn++) {
    const steps = stepsToFind(head, (facing + turn) & 7, sought, most);
    if (steps > most) continue;
    face(head, (facing + turn) & 7);
    fewest = steps;
    most = steps - 1;
  }
  return fewest;
}

/** The kinds at so many steps along the eight rays, by direction, in the low eight bytes. */
// @inline
function ringAt(head: i32, steps: i32): v128 {
  const left = head - MAX_SIGHT;
  const rows = steps * setting(L.HEADER.ROW_BYTES);
  const middle = MAX_SIGHT as i8;
  const west = (MAX_SIGHT - steps) as i8;
  const east = (MAX_SIGHT + steps) as i8;
  const north = i8x16.swizzle(
    v128.load(left - rows),
    i8x16(middle, east, -1, -1, -1, -1, -1, west, -1, -1, -1, -1, -1, -1, -1, -1),
  );
  const level = i8x16.swizzle(
    v128.load(left),
    i8x16(-1, -1, east, -1, -1, -1, west, -1, -1, -1, -1, -1, -1, -1, -1, -1),
  );
  const south = i8x16.swizzle(
    v128.load(left + rows),
    i8x16(-1, -1, -1, east, middle, west, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1),
  );
  return v128.or(v128.or(north, level), south);
}

// @inline
function twoRings(head: i32, steps: i32): v128 {
  return v128.shuffle<u64>(ringAt(head, steps), ringAt(head, min(steps + 1, MAX_SIGHT)), 0, 2);
}

// @inline
function lanesWith(kinds: v128, mask: i32, kind: i32): u64 {
  return i8x16.bitmask(i8x16.eq(v128.and(kinds, i8x16.splat(mask as i8)), i8x16.splat(kind as i8))) as u64;
}

/** A bit for each cell of the rings whose kind, under the mask, is the given one. A byte is a ring. */
// @inline
function cellsWith(a: v128, b: v128, c: v128, d: v128, mask: i32, kind: i32): u64 {
  return (
    lanesWith(a, mask, kind) |
    (lanesWith(b, mask, kind) << 16) |
    (lanesWith(c, mask, kind) << 32) |
    (lanesWith(d, mask, kind) << 48)
  );
}

/** The same as `seekRayByRay`, with all rays at once. They must cross no edge, and seek no plant. */
function seekAllAtOnce(head: i32, sought: i32, facing: i32): i32 {
  const a = twoRings(head, 1);
  const b = twoRings(head, 3);
  const c = twoRings(head, 5);
  const d = twoRings(head, 7);
  let hidden =
    (cellsWith(a, b, c, d, L.ORGAN, L.HEAD) |
      cellsWith(a, b, c, d, 0xff, L.WALL) |
      cellsWith(a, b, c, d, 0xff, L.WATER)) <<
    8;
  hidden |= hidden << 8;
  hidden |= hidden << 16;
  hidden |= hidden << 32;
  const seen = ~hidden & (((1 as u64) << ((8 * setting(L.PARAM.sight)) as u64)) - 1);
  let finds: u64;
  if (sought === FINDS_SOFT) {
    finds = cellsWith(a, b, c, d, L.SOFT, L.SOFT);
  } else {
    finds = cellsWith(a, b, c, d, 0xff, L.HEAD | (sought & L.ANIMAL));
    if (sought & FINDS_FOOD) finds |= cellsWith(a, b, c, d, L.FOOD, L.FOOD);
    // An organ that is not soft does not show whose it is.
    for (let hard = cellsWith(a, b, c, d, L.SOFT, L.ORGAN) & seen; hard !== 0; hard &= hard - 1) {
      const bit = ctz(hard) as i32;
      const organ = head + ((bit >> 3) + 1) * load<i32>((bit & 7) << 2, L.HEADER.STEPS);
      const other = headOf(organ, kindAt(organ));
      if (sought & tradeBit(kindAt(other)) && other !== head) finds |= (1 as u64) << (bit as u64);
    }
  }
  finds &= seen;
  if (finds === 0) return 0;
  const ring = ctz(finds) & ~7;
  face(head, firstClockwise(((finds >>> ring) as i32) & 0xff, facing));
  return ((ring as i32) >> 3) + 1;
}

// @inline
function isFarFromEdges(cell: i32): bool {
  const y = rowOf(cell);
  const x = cell - rowStart(y);
  return min(min(x, y), min(setting(L.HEADER.WIDTH) - 1 - x, setting(L.HEADER.HEIGHT) - 1 - y)) >= MAX_SIGHT;
}

/** Returns how far the pointer moves. */
// @inline
export function seek(head: i32, operand: i32): i32 {
  const sought = soughtBy(kindAt(head), operand);
  if (sought === 0) return Advance.seek.none;
  const facing = poseOf(head) & L.FACING_BITS;
  const steps =
    sought !== FINDS_PLANT && isFarFromEdges(head)
      ? seekAllAtOnce(head, sought, facing)
      : seekRayByRay(head, sought, facing);
  return steps === 0 ? Advance.seek.none : steps === 1 ? Advance.seek.near : Advance.seek.far;
}
