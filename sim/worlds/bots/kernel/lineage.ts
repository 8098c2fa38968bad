// Who descends from whom. An ancestor that dies out keeps its slot, and with it its genes, until it is pruned.
import * as L from '../layout';
import { PLACES_PER_CELL } from '../rules';
import { slotOf } from './pool';
import { count, scratch, setting } from './thread';

// @inline
export function storedLineage(genotype: i32): i32 {
  return setting(L.LINEAGES) + slotOf(genotype) * L.LINEAGE_BYTES;
}

// @inline
export function standingAt(genotype: i32): i32 {
  return setting(L.STANDINGS) + slotOf(genotype);
}

// @inline
export function familyAt(genotype: i32): i32 {
  return setting(L.FAMILIES) + slotOf(genotype);
}

// @inline
export function parentOf(genotype: i32): i32 {
  return load<i32>(storedLineage(genotype), L.PARENT);
}

// @inline
export function writeLineage(genotype: i32, place: i32, tick: i32, parent: i32, depth: i32): void {
  v128.store(storedLineage(genotype), i32x4(place, tick, parent, depth));
}

/** Where to read its lineage, until the next call. A sown founder is named by its slot: one thread sows, in order. */
export function lineageOf(genotype: i32): i32 {
  const stored = storedLineage(genotype);
  if (load<i64>(stored, L.ORIGIN) !== 0) return stored;
  const place = slotOf(genotype) * PLACES_PER_CELL + L.FOUNDER_PLACE;
  v128.store(scratch() + L.SOWN_LINEAGE, i32x4(place, setting(L.FIRST_TICK), 0, 0));
  return scratch() + L.SOWN_LINEAGE;
}

/** With no room for another ancestor, which takes a world of millions of them, the child hangs from its grandparent. */
// @inline
export function noteDescent(child: i32, parent: i32, place: i32): void {
  let kept = parent;
  if (load<u8>(standingAt(parent)) === 0) {
    if (load<i32>(scratch(), L.COUNTERS + L.NEW_ANCESTORS * 8) < setting(L.ANCESTOR_ALLOWANCE)) {
      store<u8>(standingAt(parent), L.ANCESTOR);
      count(L.NEW_ANCESTORS, 1);
    } else {
      kept = parentOf(parent);
    }
  }
  writeLineage(child, place, setting(L.TICK) + 1, kept, load<i32>(storedLineage(parent), L.DEPTH) + 1);
  store<u8>(familyAt(child), load<u8>(familyAt(parent)));
}
