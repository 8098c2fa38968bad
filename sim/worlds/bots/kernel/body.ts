// A bot's diet, organs and death. A bot is referred to by the cell of its head.
import { attachOrgan, detachOrgan, energyOf, gain, organsOf, recordDeath } from '../../../genetics/grid/kernel/body';
import { beside, placeFood, recordOf } from '../../../genetics/grid/kernel/grid';
import { count, setting } from '../../../genetics/kernel/thread';
import * as L from '../layout';

/** A gain from one of the three sources. It moves the diet's shares towards that source, by more for a larger gain. */
// @inline
export function feed(head: i32, amount: i32, source: i32): void {
  gain(head, amount);
  count(source, amount);
  const record = recordOf(head);
  const weight = min(amount, 64);
  const bites =
    (load<u8>(record, L.BITES_SHARE) as i32) * (256 - weight) +
    (source === L.COUNTER.energyFromBites ? 255 * weight : 0);
  const food =
    (load<u8>(record, L.FOOD_SHARE) as i32) * (256 - weight) + (source === L.COUNTER.energyFromFood ? 255 * weight : 0);
  store<u8>(record, bites >> 8, L.BITES_SHARE);
  store<u8>(record, food >> 8, L.FOOD_SHARE);
}

/** Returns the organ's cell. */
export function placeOrgan(head: i32, direction: i32, genotype: i32, firstGene: i32): i32 {
  count(L.COUNTER.organBearers, i32(organsOf(head) === 0));
  return attachOrgan(head, direction, genotype, firstGene);
}

export function removeOrgan(head: i32, direction: i32, foodLeft: i32): void {
  const organ = beside(head, direction);
  detachOrgan(head, direction, organ);
  placeFood(organ, foodLeft, setting(L.HEADER.TICK) + 1);
  count(L.COUNTER.organBearers, -i32(organsOf(head) === 0));
}

/** An erased bot leaves no corpse. */
export function die(head: i32, cause: i32): void {
  const isErased = cause === L.ERASED;
  for (let organs = organsOf(head); organs !== 0; organs &= organs - 1) {
    removeOrgan(head, ctz(organs), isErased ? 0 : setting(L.PARAM.organYield));
  }
  recordDeath(head, cause);
  placeFood(head, isErased ? 0 : setting(L.PARAM.corpseEnergy) + (energyOf(head) >> 1), setting(L.HEADER.TICK) + 1);
}
