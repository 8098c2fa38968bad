// What the commands do. Those with several outcomes return how far the pointer moves.

import { ACCOUNT } from '../../../genetics/accounts/layout';
import { tally, tallyMeal } from '../../../genetics/grid/kernel/accounts';
import { giveBirth, isFreeFor, shiftBody } from '../../../genetics/grid/kernel/actions';
import { energyOf, gain, genotypeOf, organsOf, pay, simpleOrganKind } from '../../../genetics/grid/kernel/body';
import { noteKiller } from '../../../genetics/grid/kernel/followed';
import {
  beside,
  emptyDirectionsIf,
  firstClockwise,
  headOf,
  kindAt,
  recordOf,
  removeFood,
} from '../../../genetics/grid/kernel/grid';
import { lightAt } from '../../../genetics/grid/kernel/light';
import { randomPlaceOf } from '../../../genetics/grid/kernel/turn-queue';
import { SPIKE } from '../../../genetics/grid/rules';
import { setting } from '../../../genetics/kernel/thread';
import { Advance } from '../commands';
import * as L from '../layout';
import { die, feed, placeOrgan, removeOrgan } from './body';

/** `shares` is HEADER.HEAD_LIGHT or HEADER.ORGAN_LIGHT. */
// @inline
export function photosynthesise(head: i32, cell: i32, shares: i32): void {
  const light = lightAt(cell, shares);
  feed(head, light, L.COUNTER.energyFromSun);
  tally(head, ACCOUNT.sun, light);
}

/** Returns the head's cell afterwards: the same one where the way is blocked. */
export function move(head: i32, direction: i32): i32 {
  const target = beside(head, direction);
  const organs = organsOf(head);
  if (!isFreeFor(head, target)) return head;
  for (let left = organs; left !== 0; left &= left - 1) {
    if (!isFreeFor(head, beside(target, ctz(left)))) return head;
  }

  shiftBody(head, target);
  return target;
}

function spikeDamageFrom(victim: i32, head: i32): i32 {
  if (energyOf(head) >= energyOf(victim)) return 0;
  let spikes = 0;
  for (let left = organsOf(victim); left !== 0; left &= left - 1) {
    spikes += i32(simpleOrganKind(beside(victim, ctz(left))) === SPIKE);
  }
  return spikes * setting(L.PARAM.spikeDamage);
}

/** `jaw` is the head itself, or one of its organs. */
// @inline
export function bite(head: i32, jaw: i32, direction: i32): i32 {
  const cell = beside(jaw, direction);
  const kind = kindAt(cell);
  if ((kind & L.BODY) === 0) {
    if ((kind & L.FOOD) === 0) return Advance.bite.nothing;
    removeFood(cell);
    feed(head, energyOf(cell), L.COUNTER.energyFromFood);
    tally(head, ACCOUNT.food, energyOf(cell));
    return Advance.bite.food;
  }

  const victim = headOf(cell, kind);
  if (victim === head) {
    removeOrgan(head, (kind === L.HEAD ? kindAt(jaw) : kind) & 7, 0);
    gain(head, setting(L.PARAM.organYield));
    return Advance.bite.self;
  }

  const spikeDamage = setting(L.PARAM.organs) !== L.CHOICE.organs.simple ? 0 : spikeDamageFrom(victim, head);
  let meal = setting(L.PARAM.organYield);
  if (kind === L.HEAD) {
    const loss = min(energyOf(victim), setting(L.PARAM.biteDamage));
    meal = (((loss * setting(L.PARAM.biteYield)) as u32) / 100) as i32;
    tallyMeal(head, victim, meal);
    if (pay(victim, loss) === 0) {
      noteKiller(victim, head);
      die(victim, L.EATEN);
    }
  } else {
    tallyMeal(head, victim, meal);
    removeOrgan(victim, kind & 7, 0);
    // A gain of 0 cuts the victim's energy to its new, lower cap.
    gain(victim, 0);
  }
  feed(head, meal, L.COUNTER.energyFromBites);
  if (spikeDamage !== 0) pay(head, spikeDamage);
  store<u8>(recordOf(jaw), L.BITTEN | direction, L.BITE_MARK);
  return Advance.bite.bot;
}

// @inline
export function grow(head: i32, preferred: i32, firstGene: i32): i32 {
  const length = setting(L.HEADER.ORGAN_LENGTH);
  const places = emptyDirectionsIf(head, energyOf(head) > setting(L.HEADER.GROWTH_COST));
  if (places === 0) return length + Advance.grow.failed;
  const direction = firstClockwise(places, preferred & setting(L.HEADER.PLACEMENT_MASK));
  pay(head, setting(L.HEADER.GROWTH_COST));
  placeOrgan(head, direction, genotypeOf(head), firstGene);
  return length + Advance.grow.grown;
}

function addChild(head: i32, child: i32, randomPlace: i32): void {
  giveBirth(head, child, randomPlace);
  // A child starts with its parent's diet.
  store<u16>(recordOf(child), load<u16>(recordOf(head), L.OWN), L.OWN);
}

// @inline
export function breed(head: i32, preferred: i32, entry: i32, mainActionsBefore: i32): i32 {
  const places = emptyDirectionsIf(head, energyOf(head) >= 2 * setting(L.PARAM.birthCost));
  if (places === 0) return Advance.breed.failed;
  const direction = firstClockwise(places, preferred & setting(L.HEADER.PLACEMENT_MASK));
  addChild(head, beside(head, direction), randomPlaceOf(entry, mainActionsBefore));
  return Advance.breed.born;
}
