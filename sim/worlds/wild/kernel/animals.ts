// What only animals do. Each command returns how far the pointer moves, but for a move.
import { ACCOUNT } from '../../../genetics/accounts/layout';
import { tally, tallyMeal } from '../../../genetics/grid/kernel/accounts';
import { giveBirth, isFreeFor, shiftBody } from '../../../genetics/grid/kernel/actions';
import { energyOf, gain, genotypeOf, organsOf, pay } from '../../../genetics/grid/kernel/body';
import { noteKiller } from '../../../genetics/grid/kernel/followed';
import {
  beside,
  directionsWith,
  firstClockwise,
  headOf,
  kindAt,
  neighbours,
  recordOf,
  removeFood,
} from '../../../genetics/grid/kernel/grid';
import { SPIKE } from '../../../genetics/grid/rules';
import { count, setting } from '../../../genetics/kernel/thread';
import { Advance } from '../commands';
import * as L from '../layout';
import { FLAVOUR_GENE, FLAVOURS, PALATE_GENE } from '../traits';
import { countOrgans, die, isSoft, removeOrgan, setPose, takeUpTrade } from './body';
import { hasRival } from './places';

// @inline
function perCent(amount: i32, share: i32): i32 {
  return (((amount * share) as u32) / 100) as i32;
}

// @inline
function canEnter(head: i32, cell: i32): bool {
  const kind = kindAt(cell);
  return isSoft(kind) || (kind & L.FOOD) !== 0 || isFreeFor(head, cell);
}

// @inline
function trample(cell: i32): void {
  const kind = kindAt(cell);
  if (isSoft(kind)) removeOrgan(cell);
  else if (kind & L.FOOD) removeFood(cell);
}

/** Returns the head's cell afterwards: the same one where the way is blocked. */
export function move(head: i32, direction: i32): i32 {
  const target = beside(head, direction);
  const organs = organsOf(head);
  if (!canEnter(head, target)) return head;
  for (let left = organs; left !== 0; left &= left - 1) {
    if (!canEnter(head, beside(target, ctz(left)))) return head;
  }
  trample(target);
  for (let left = organs; left !== 0; left &= left - 1) trample(beside(target, ctz(left)));
  shiftBody(head, target);
  const stride: i32 = load<u8>(recordOf(target), L.STRIDE);
  const step: i32 = load<u8>(direction, L.HEADER.STRIDES);
  store<u8>(recordOf(target), ((stride + step) & 0x0f) | ((stride & 0xf0) + (step & 0xf0)), L.STRIDE);
  return target;
}

/** What a bite of this strength takes past the victim's spikes. */
// @inline
function pastSpikes(victim: i32, strength: i32): i32 {
  const guard = setting(L.PARAM.spikeGuard);
  return guard === 0 ? strength : perCent(strength, max(0, 100 - guard * countOrgans(victim, SPIKE)));
}

// @inline
function feed(head: i32, amount: i32, source: i32): void {
  gain(head, amount);
  count(source, amount);
}

// @inline
function graze(head: i32, organ: i32, plant: i32): void {
  const taken = min(pastSpikes(plant, setting(L.PARAM.sap)), energyOf(plant) - 1);
  pay(plant, taken);
  removeOrgan(organ);
  const palate: i32 = load<u8>(genotypeOf(head) + PALATE_GENE);
  const distance = (palate - load<u8>(genotypeOf(plant) + FLAVOUR_GENE)) & (FLAVOURS - 1);
  const relish = 100 - (setting(L.PARAM.taste) * min(distance, FLAVOURS - distance)) / (FLAVOURS / 2);
  const meal = perCent(setting(L.PARAM.organYield) + perCent(taken, setting(L.PARAM.sapYield)), relish);
  feed(head, meal, L.COUNTER.energyFromGrazing);
  tallyMeal(head, plant, meal);
}

// @inline
function hunt(head: i32, prey: i32): void {
  const taken = min(pastSpikes(prey, setting(L.PARAM.biteDamage)), energyOf(prey));
  const meal = perCent(taken, setting(L.PARAM.biteYield));
  tallyMeal(head, prey, meal);
  if (pay(prey, taken) === 0) {
    noteKiller(prey, head);
    die(prey, L.EATEN);
  }
  feed(head, meal, L.COUNTER.energyFromHunting);
}

export function bite(head: i32, direction: i32): i32 {
  const isHunter = kindAt(head) === L.HUNTER;
  const cell = beside(head, direction);
  const kind = kindAt(cell);
  if ((kind & L.BODY) === 0) {
    if (!isHunter || (kind & L.FOOD) === 0) return Advance.bite.nothing;
    removeFood(cell);
    feed(head, energyOf(cell), L.COUNTER.energyFromFood);
    tally(head, ACCOUNT.food, energyOf(cell));
    return Advance.bite.food;
  }
  const victim = headOf(cell, kind);
  if (victim === head) {
    removeOrgan(cell);
    gain(head, setting(L.PARAM.organYield));
    return Advance.bite.self;
  }
  if (!isHunter && isSoft(kind)) graze(head, cell, victim);
  else if (isHunter && kindAt(victim) === L.GRAZER) hunt(head, victim);
  else return Advance.bite.nothing;
  store<u8>(recordOf(head), (load<u8>(recordOf(head), L.BITE_MARK) & L.WALKED) | L.BITTEN | direction, L.BITE_MARK);
  return Advance.bite.bot;
}

/** The caller has checked that it has the energy. */
export function bearYoung(head: i32, first: i32, randomPlace: i32): i32 {
  const around = neighbours(head);
  const direction = firstClockwise(
    directionsWith(around, 0xff, L.EMPTY) | directionsWith(around, L.SOFT, L.SOFT),
    first,
  );
  if (direction < 0 || (kindAt(head) === L.HUNTER && hasRival(head))) return Advance.breed.failed;
  const child = beside(head, direction);
  trample(child);
  giveBirth(head, child, randomPlace);
  takeUpTrade(child);
  setPose(child, direction);
  return Advance.breed.born;
}
