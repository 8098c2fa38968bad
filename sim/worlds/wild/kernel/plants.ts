// What only plants do. Each command returns how far the pointer moves.

import { draw } from '../../../core/kernel/random';
import { ACCOUNT } from '../../../genetics/accounts/layout';
import { tally } from '../../../genetics/grid/kernel/accounts';
import { giveBirth, shareEnergy } from '../../../genetics/grid/kernel/actions';
import { energyOf, gain, genotypeOf, organsOf, placeBot } from '../../../genetics/grid/kernel/body';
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
import { lightAt } from '../../../genetics/grid/kernel/light';
import { queueGain } from '../../../genetics/kernel/holders';
import { count, setting } from '../../../genetics/kernel/thread';
import { pedigreeOnBud } from '../../../genetics/strains/kernel/pedigree';
import { Advance } from '../commands';
import * as L from '../layout';
import { die, makeWood, poseOf, removeOrgan, setPose, takeUpTrade } from './body';
import { columnAt, rowAt } from './places';

// @inline
export function takeLight(head: i32, light: i32): void {
  gain(head, light);
  count(L.COUNTER.energyFromSun, light);
  tally(head, ACCOUNT.sun, light);
}

/** All that the leaves, which are bits by direction, gain in a turn. */
// @inline
export function lightOnLeaves(head: i32, leaves: i32): i32 {
  let light = 0;
  for (let left = leaves; left !== 0; left &= left - 1)
    light += lightAt(beside(head, ctz(left)), setting(L.PARAM.organLight));
  return light;
}

// @inline
export function poolWithParent(head: i32): void {
  const parent = beside(head, (poseOf(head) >> L.STEM_SHIFT) & 7);
  const pooled = energyOf(head) + energyOf(parent);
  gain(parent, (pooled >> 1) - energyOf(parent));
  gain(head, pooled - (pooled >> 1) - energyOf(head));
}

/** The caller has checked that it has the energy. */
export function sowSeed(head: i32, facing: i32, randomPlace: i32): i32 {
  const reach = setting(L.PARAM.seedReach);
  const side = (2 * reach + 1) as u32;
  const bits = draw(L.HEADER.SEED_STREAM, randomPlace);
  const y = rowOf(head);
  const column = columnAt(head - rowStart(y) + ((((bits & 0xffff) * side) >>> 16) as i32) - reach);
  const row = rowAt(y + ((((bits >>> 16) * side) >>> 16) as i32) - reach);
  if ((column | row) < 0) return Advance.breed.failed;
  const child = rowStart(row) + column;
  if (kindAt(child) !== L.EMPTY || directionsWith(neighbours(child), L.PLANT_MASK, L.HEAD) !== 0)
    return Advance.breed.failed;
  giveBirth(head, child, randomPlace);
  takeUpTrade(child);
  setPose(child, facing);
  return Advance.breed.born;
}

/** The direction of a bud's place, or -1. */
// @inline
function placeForBud(head: i32, first: i32): i32 {
  const around = neighbours(head);
  let open =
    organsOf(head) |
    directionsWith(around, 0xff, L.EMPTY) |
    directionsWith(around, L.SOFT, L.SOFT) |
    directionsWith(around, 0xff, L.GRASS);
  while (open !== 0) {
    const direction = firstClockwise(open, first);
    const wood = directionsWith(neighbours(beside(head, direction)), 0xff, L.WOOD);
    if ((wood & ~(1 << (direction ^ 4))) === 0) return direction;
    open ^= 1 << direction;
  }
  return -1;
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
