// Who descends from whom. An ancestor that dies out keeps its slot, and with it its genes, until it is pruned.
import * as L from '../descent/layout';
import { slotOf } from './pool';
import { count, scratch, setting } from './thread';

// @inline
export function storedLineage(genotype: i32): i32 {
  return setting(L.HEADER.LINEAGES) + slotOf(genotype) * L.LINEAGE.BYTES;
}

// @inline
export function statusAt(genotype: i32): i32 {
  return setting(L.HEADER.STATUSES) + slotOf(genotype);
}

// @inline
export function familyAt(genotype: i32): i32 {
  return setting(L.HEADER.FAMILIES_BIAS) + (genotype >>> 6);
}

// @inline
export function parentOf(genotype: i32): i32 {
  return load<i32>(storedLineage(genotype), L.LINEAGE.PARENT);
}

// @inline
export function writeLineage(genotype: i32, place: i32, tick: i32, parent: i32, depth: i32): void {
  v128.store(storedLineage(genotype), i32x4(place, tick, parent, depth));
}

/**
 * The address of its lineage, valid until the next call. A genotype sown at random has none stored. Its place is made
 * from its slot, which is the same in any run, because one thread sows them in order.
 */
export function lineageOf(genotype: i32): i32 {
  const stored = storedLineage(genotype);
  if (load<i64>(stored, L.LINEAGE.PLACE) !== 0) return stored;
  const place = slotOf(genotype) * L.PLACES_PER_CELL + L.FOUNDER_PLACE;
  v128.store(scratch() + L.SCRATCH.SOWN_LINEAGE, i32x4(place, setting(L.HEADER.FIRST_TICK), 0, 0));
  return scratch() + L.SCRATCH.SOWN_LINEAGE;
}

/** What must be known of a mutant at once. `recordDescent` does the rest, which would wait for cache misses. */
// @inline
export function noteBirth(child: i32, parent: i32, place: i32): void {
  writeLineage(child, place, setting(L.HEADER.TICK) + 1, parent, 0);
  store<u8>(familyAt(child), load<u8>(familyAt(parent)));
}

/** When the slots for ancestors have run out, which takes millions, the child's stored parent is its grandparent. */
// @inline
export function recordDescent(child: i32): void {
  const parent = parentOf(child);
  store<i32>(storedLineage(child), load<i32>(storedLineage(parent), L.LINEAGE.DEPTH) + 1, L.LINEAGE.DEPTH);
  if (load<i32>(scratch(), L.SCRATCH.NEW_ANCESTORS) < setting(L.HEADER.ANCESTOR_ALLOWANCE)) {
    if (load<u8>(statusAt(parent)) !== 0) return;
    store<u8>(statusAt(parent), L.ANCESTOR);
    count(L.SCRATCH.NEW_ANCESTORS, 1);
  } else if (load<u8>(statusAt(parent)) === 0) store<i32>(storedLineage(child), parentOf(parent), L.LINEAGE.PARENT);
}
