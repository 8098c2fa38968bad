// What the commands do. Those with several outcomes return how far the pointer moves.

import { draw } from '../../../core/kernel/random';
import { differences, mutate } from '../../../genetics/kernel/genotypes';
import { queueGain, queueNewGenotype } from '../../../genetics/kernel/holders';
import { count, scratch, setting } from '../../../genetics/kernel/thread';
import { Advance } from '../commands';
import * as L from '../layout';
import * as R from '../rules';
import {
  die,
  energyOf,
  feed,
  gain,
  genotypeOf,
  organsOf,
  pay,
  placeBot,
  placeOrgan,
  removeOrgan,
  simpleOrganKind,
} from './body';
import { beside, firstEmptyDirection, headOf, kindAt, neighbours, recordOf, removeFood } from './grid';
import { firstIndexOf } from './turn-queue';

// @inline
export function photosynthesise(head: i32, cell: i32, share: i32): void {
  const offset = (cell - setting(L.HEADER.FIRST_CELL)) as u32;
  const y = offset / (setting(L.HEADER.ROW_BYTES) as u32);
  const x = offset - y * (setting(L.HEADER.ROW_BYTES) as u32);
  const crowd = popcnt(i8x16.bitmask(neighbours(cell)));
  const sun = (load<u16>(y << 1, L.HEADER.SUN) as u32) * load<u8>(x, L.HEADER.DAY);
  feed(head, ((sun * load<u8>(crowd, L.HEADER.UNSHADED) * (share as u32)) / 10000) as i32, L.COUNTER.energyFromSun);
}

// @inline
export function look(head: i32, direction: i32): i32 {
  const cell = beside(head, direction);
  const kind = kindAt(cell);
  if ((kind & L.BODY) === 0)
    return kind === L.EMPTY ? Advance.look.empty : kind === L.WALL ? Advance.look.wall : Advance.look.food;
  const other = headOf(cell, kind);
  if (other === head) return Advance.look.self;
  return differences(genotypeOf(head), genotypeOf(other)) <= setting(L.PARAM.kinDistance)
    ? Advance.look.kin
    : Advance.look.stranger;
}

// @inline
function isFreeFor(head: i32, cell: i32): bool {
  const kind = kindAt(cell);
  return kind === L.EMPTY || ((kind & L.BODY) !== 0 && headOf(cell, kind) === head);
}

/** Returns the head's cell afterwards: the same one where the way is blocked. */
export function move(head: i32, direction: i32): i32 {
  const target = beside(head, direction);
  const organs = organsOf(head);
  if (!isFreeFor(head, target)) return head;
  for (let left = organs; left !== 0; left &= left - 1) {
    if (!isFreeFor(head, beside(target, ctz(left)))) return head;
  }

  // All parts are lifted before any is put down, since they may land on each other's cells.
  const lifted = scratch() + L.SCRATCH.MOVING_BODY;
  const headRecord = v128.load(recordOf(head));
  store<u8>(head, L.EMPTY);
  for (let left = organs; left !== 0; left &= left - 1) {
    const organ = beside(head, ctz(left));
    v128.store(lifted + (ctz(left) << L.RECORD_SHIFT), v128.load(recordOf(organ)));
    store<u8>(organ, L.EMPTY);
  }
  store<u8>(target, L.HEAD);
  v128.store(recordOf(target), headRecord);
  for (let left = organs; left !== 0; left &= left - 1) {
    const organ = beside(target, ctz(left));
    v128.store(recordOf(organ), v128.load(lifted + (ctz(left) << L.RECORD_SHIFT)));
    store<u8>(organ, L.ORGAN | ctz(left));
  }

  if (head === setting(L.HEADER.FOLLOWED)) store<i32>(L.HEADER.FOLLOWED, target);
  pay(target, setting(L.PARAM.moveCost) * (1 + popcnt(organs)));
  store<u8>(recordOf(target), load<u8>(recordOf(target), L.BITE_MARK) | L.WALKED, L.BITE_MARK);
  count(L.COUNTER.moves, 1);
  return target;
}

function spikeDamageFrom(victim: i32, head: i32): i32 {
  if (energyOf(head) >= energyOf(victim)) return 0;
  let spikes = 0;
  for (let left = organsOf(victim); left !== 0; left &= left - 1) {
    spikes += i32(simpleOrganKind(beside(victim, ctz(left))) === R.SPIKE);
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
    feed(head, load<u16>(recordOf(cell), L.ENERGY), L.COUNTER.energyFromFood);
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
    pay(victim, loss);
    if (energyOf(victim) === 0) die(victim, L.EATEN);
  } else {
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
  const direction = firstEmptyDirection(head, preferred & setting(L.HEADER.PLACEMENT_MASK));
  if (direction < 0 || energyOf(head) <= setting(L.HEADER.GROWTH_COST)) return length + Advance.grow.failed;
  pay(head, setting(L.HEADER.GROWTH_COST));
  placeOrgan(head, direction, genotypeOf(head), firstGene);
  return length + Advance.grow.grown;
}

/** The most that a mutation turns a hue, in 256ths of the circle. */
const HUE_NUDGE = 6;

function giveBirth(head: i32, child: i32, randomPlace: i32): void {
  const rest = energyOf(head) - setting(L.PARAM.birthCost);
  const gift = min(rest >> 1, setting(L.PARAM.maxEnergy));
  const record = recordOf(head);
  store<u16>(record, rest - gift, L.ENERGY);

  let genotype = genotypeOf(head);
  let hue: i32 = load<u8>(record, L.HUE);
  if (draw(L.HEADER.MUTATING_STREAM, randomPlace) >>> 1 < (setting(L.PARAM.mutationRate) as u32)) {
    const bits = draw(L.HEADER.MUTATION_STREAM, randomPlace);
    const position = (bits & 63) as i32;
    const gene = ((bits >>> 6) & 63) as i32;
    if ((load<u8>(genotype + position) as i32) !== gene) {
      genotype = mutate(genotype, position, gene, randomPlace);
      queueNewGenotype(genotype);
      hue += (((bits >>> 12) as i32) % (2 * HUE_NUDGE + 1)) - HUE_NUDGE;
    }
  }
  queueGain(genotype);
  placeBot(child, genotype, gift, setting(L.HEADER.TICK) + 1);
  store<u8>(recordOf(child), hue, L.HUE);
  store<u16>(recordOf(child), load<u16>(record, L.BITES_SHARE), L.BITES_SHARE);
  count(L.COUNTER.births, 1);
}

// @inline
export function breed(head: i32, preferred: i32, entry: i32, mainActionsBefore: i32): i32 {
  if (energyOf(head) < 2 * setting(L.PARAM.birthCost)) return Advance.breed.failed;
  const direction = firstEmptyDirection(head, preferred & setting(L.HEADER.PLACEMENT_MASK));
  if (direction < 0) return Advance.breed.failed;
  giveBirth(head, beside(head, direction), firstIndexOf(entry) * R.PLACES_PER_CELL + mainActionsBefore);
  return Advance.breed.born;
}
