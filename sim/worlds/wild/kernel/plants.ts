// What only plants do. Each command returns how far the pointer moves.

import { draw } from '../../../core/kernel/random';
import { ACCOUNT } from '../../../genetics/accounts/layout';
import { tally } from '../../../genetics/grid/kernel/accounts';
import { giveBirth, shareEnergy } from '../../../genetics/grid/kernel/actions';
import { energyOf, gain, genotypeOf, organsOf, placeBot, setEnergy } from '../../../genetics/grid/kernel/body';
import { noteKiller } from '../../../genetics/grid/kernel/followed';
import {
  beside,
  directionsWith,
  firstClockwise,
  kindAt,
  neighbours,
  recordOf,
  rowOf,
  rowStart,
} from '../../../genetics/grid/kernel/grid';
import { lightAt, lightWith } from '../../../genetics/grid/kernel/light';
import { randomPlaceAt } from '../../../genetics/grid/kernel/turn-queue';
import { queueGain } from '../../../genetics/kernel/holders';
import { count, setting } from '../../../genetics/kernel/thread';
import { pedigreeOnBud } from '../../../genetics/strains/kernel/pedigree';
import { Advance } from '../commands';
import * as L from '../layout';
import { die, makeWood, poseOf, removeOrgan, setPose, takeUpTrade } from './body';
import { cellAt, cellsRound, isNearEdge } from './places';

const MIDDLE_BIT: u64 = 1 << (2 * 8 + 2);

// @inline
export function takeLight(head: i32, light: i32): void {
  gain(head, light);
  count(L.COUNTER.energyFromSun, light);
  tally(head, ACCOUNT.sun, light);
}

function lightOnLeavesAcrossEdges(head: i32, leaves: i32): i32 {
  let light = 0;
  for (let left = leaves; left !== 0; left &= left - 1) light += lightAt(beside(head, ctz(left)), L.HEADER.ORGAN_LIGHT);
  return light;
}

/** A bit for each body in the five rows round a cell, eight to a row, from two cells west of it. */
// @inline
function bodiesRound(cell: i32): u64 {
  const rowBytes = setting(L.HEADER.ROW_BYTES);
  const level = cell - 2;
  const north = v128.load64_lane(level - rowBytes, v128.load64_zero(level - 2 * rowBytes), 1);
  const middle = v128.load64_lane(level + rowBytes, v128.load64_zero(level), 1);
  const south = v128.load64_zero(level + 2 * rowBytes);
  return (
    ((i8x16.bitmask(north) | (i8x16.bitmask(middle) << 16)) as u32 as u64) |
    ((i8x16.bitmask(south) as u32 as u64) << 32)
  );
}

/** All that the leaves, which are bits by direction, gain in a turn. */
// @inline
export function lightOnLeaves(head: i32, leaves: i32): i32 {
  const y = rowOf(head);
  const x = head - rowStart(y);
  if (isNearEdge(x, y, 2)) return lightOnLeavesAcrossEdges(head, leaves);
  const bodies = bodiesRound(head);
  let light = 0;
  for (let left = leaves; left !== 0; left &= left - 1) {
    const leaf = ctz(left) * L.LEAF.BYTES;
    light += lightWith(
      head + load<i32>(leaf, L.HEADER.LEAF_PLACES + L.LEAF.STEP),
      x + load<i32>(leaf, L.HEADER.LEAF_PLACES + L.LEAF.ACROSS),
      y + load<i32>(leaf, L.HEADER.LEAF_PLACES + L.LEAF.DOWN),
      popcnt(bodies & load<u64>(leaf, L.HEADER.LEAF_PLACES + L.LEAF.NEIGHBOURS)) as i32,
      L.HEADER.ORGAN_LIGHT,
    );
  }
  return light;
}

// @inline
export function poolWithParent(head: i32): void {
  const parent = beside(head, (poseOf(head) >> L.STEM_SHIFT) & 7);
  const pooled = energyOf(head) + energyOf(parent);
  setEnergy(parent, pooled >> 1);
  setEnergy(head, pooled - (pooled >> 1));
}

/** The caller has checked that it has the energy. */
export function sowSeed(head: i32, facing: i32, mainActionsBefore: i32): i32 {
  const y = rowOf(head);
  const x = head - rowStart(y);
  const randomPlace = randomPlaceAt(x, y, mainActionsBefore);
  const reach = setting(L.PARAM.seedReach);
  const side = (2 * reach + 1) as u32;
  const bits = draw(L.HEADER.SEED_STREAM, randomPlace);
  const column = x + ((((bits & 0xffff) * side) >>> 16) as i32) - reach;
  const child = cellAt(column, y + ((((bits >>> 16) * side) >>> 16) as i32) - reach);
  if (child === 0) return Advance.breed.failed;
  if ((kindAt(child) | directionsWith(neighbours(child), L.PLANT_MASK, L.HEAD)) !== 0) return Advance.breed.failed;
  giveBirth(head, child, randomPlace);
  takeUpTrade(child);
  setPose(child, facing);
  return Advance.breed.born;
}

/** Of the bits of `cellsRound` a head, those of its neighbours, by direction. */
// @inline
function directionsIn(cells: u64): i32 {
  const rows = i8x16.swizzle(i64x2.splat(cells), i8x16(1, 1, 2, 3, 3, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0));
  const columns = i8x16(4, 8, 8, 8, 4, 2, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0);
  return i8x16.bitmask(i8x16.eq(v128.and(rows, columns), columns)) & 0xff;
}

/** The direction of a bud's place, or -1. */
// @inline
function placeForBud(head: i32, first: i32): i32 {
  const around = neighbours(head);
  const open =
    organsOf(head) |
    directionsWith(around, 0xff, L.EMPTY) |
    directionsWith(around, L.SOFT, L.SOFT) |
    directionsWith(around, 0xff, L.GRASS);
  const y = rowOf(head);
  const otherWood = cellsRound(head - rowStart(y), y, 0xff, L.WOOD) & ~MIDDLE_BIT;
  const level = otherWood | (otherWood << 1) | (otherWood >>> 1);
  return firstClockwise(open & ~directionsIn(level | (level << 8) | (level >>> 8)), first);
}

export function bud(head: i32, first: i32, pointer: i32): i32 {
  if (energyOf(head) < 2 * setting(L.PARAM.budCost)) return Advance.bud.failed;
  const direction = placeForBud(head, first);
  if (direction < 0) return Advance.bud.failed;
  const cell = beside(head, direction);
  if (kindAt(cell) === L.GRASS) {
    noteKiller(cell, head);
    die(cell, L.OVERGROWN);
  } else if (kindAt(cell) !== L.EMPTY) removeOrgan(cell);

  queueGain(genotypeOf(head));
  placeBot(cell, genotypeOf(head), shareEnergy(head, setting(L.PARAM.budCost)), setting(L.HEADER.TICK) + 1);
  const record = recordOf(cell);
  store<u8>(record, load<u8>(record, L.POINTER) | pointer, L.POINTER);
  store<u32>(record, load<u32>(recordOf(head), L.AGE) + 1, L.AGE);
  store<u8>(record, load<u8>(recordOf(head), L.HUE), L.HUE);
  setPose(cell, direction | L.HAS_STEM | ((direction ^ 4) << L.STEM_SHIFT));
  pedigreeOnBud(head, cell);
  makeWood(head);
  makeWood(cell);
  count(L.COUNTER.plants, 1);
  count(L.COUNTER.buds, 1);
  tally(head, ACCOUNT.buds, 1);
  return Advance.bud.budded;
}
