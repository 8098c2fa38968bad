// Seeking, and a hunter's territory.
import {
  beside,
  directionsWith,
  findKinds,
  firstClockwise,
  headOf,
  isHead,
  kindAt,
  neighbours,
  rowOf,
  rowStart,
} from '../../../genetics/grid/kernel/grid';
import { setting } from '../../../genetics/kernel/thread';
import { Advance } from '../commands';
import * as L from '../layout';
import { SEEKS_OWN_TRADE, SEEKS_THREAT } from '../rules';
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

/** Returns how far the pointer moves. */
export function seek(head: i32, operand: i32): i32 {
  const sought = soughtBy(kindAt(head), operand);
  const facing = poseOf(head) & L.FACING_BITS;
  let most = setting(L.PARAM.sight);
  if (sought === 0 || most === 0) return Advance.seek.none;
  // A grazer is mostly next to a leaf.
  const nearest = sought === FINDS_SOFT ? firstClockwise(directionsWith(neighbours(head), L.SOFT, L.SOFT), facing) : -1;
  if (nearest >= 0) {
    face(head, nearest);
    return Advance.seek.near;
  }
  let best = -1;
  for (let turn = 0; turn < 8 && most > 0; turn++) {
    const steps = stepsToFind(head, (facing + turn) & 7, sought, most);
    if (steps > most) continue;
    best = (facing + turn) & 7;
    most = steps - 1;
  }
  if (best < 0) return Advance.seek.none;
  face(head, best);
  return most === 0 ? Advance.seek.near : Advance.seek.far;
}

/** A coordinate on a side of this length, or -1 past an edge that does not join. It is at most one side out. */
// @inline
function wrapped(at: i32, length: i32, joins: bool): i32 {
  if ((at as u32) < (length as u32)) return at;
  return joins ? (at < 0 ? at + length : at - length) : -1;
}

// @inline
export function columnAt(x: i32): i32 {
  return wrapped(x, setting(L.HEADER.WIDTH), setting(L.PARAM.edges) !== L.CHOICE.edges.box);
}

// @inline
export function rowAt(y: i32): i32 {
  return wrapped(y, setting(L.HEADER.HEIGHT), setting(L.PARAM.edges) === L.CHOICE.edges.torus);
}

/** Whether another hunter's head lies in a hunter's territory. */
export function hasRival(head: i32): bool {
  const reach = setting(L.PARAM.territory);
  const y = rowOf(head);
  const x = head - rowStart(y);
  const isClearOfSides = x >= reach && x + reach < setting(L.HEADER.WIDTH);
  for (let down = -reach; down <= reach; down++) {
    const row = rowAt(y + down);
    if (row < 0) continue;
    if (isClearOfSides) {
      if (popcnt(findKinds(rowStart(row) + x - reach, 2 * reach + 1, 0xff, L.HUNTER)) > u64(row === y)) return true;
      continue;
    }
    for (let across = -reach; across <= reach; across++) {
      const column = columnAt(x + across);
      if (column >= 0 && kindAt(rowStart(row) + column) === L.HUNTER && rowStart(row) + column !== head) return true;
    }
  }
  return false;
}
