// Who descends from whom. An ancestor that dies out keeps its slot, and with it its genes, until it is pruned.
import * as L from '../layout';
import { PLACES_PER_CELL } from '../rules';
import { slotOf } from './pool';
import { count, scratch, setting } from './thread';

// @inline
export function storedLineage(genotype: i32): i32 {
  return setting(L.HEADER.LINEAGES) + slotOf(genotype) * L.LINEAGE.BYTES;
}

// @inline
export function standingAt(genotype: i32): i32 {
  return setting(L.HEADER.STANDINGS) + slotOf(genotype);
}

// @inline
export function familyAt(genotype: i32): i32 {
  return setting(L.HEADER.FAMILIES) + slotOf(genotype);
}

// @inline
export function parentOf(genotype: i32): i32 {
  return load<i32>(storedLineage(genotype), L.LINEAGE.PARENT);
}

// @inline
export function writeLineage(genotype: i32, place: i32, tick: i32, parent: i32, depth: i32): void {
  v128.store(storedLineage(genotype), i32x4(place, tick, parent, depth));
}

/** Where to read its lineage, until the next call. A sown founder is named by its slot: one thread sows, in order. */
export function lineageOf(genotype: i32): i32 {
  const stored = storedLineage(genotype);
  if (load<i64>(stored, L.LINEAGE.PLACE) !== 0) return stored;
  const place = slotOf(genotype) * PLACES_PER_CELL + L.FOUNDER_PLACE;
  v128.store(scratch() + L.SCRATCH.SOWN_LINEAGE, i32x4(place, setting(L.HEADER.FIRST_TICK), 0, 0));
  return scratch() + L.SCRATCH.SOWN_LINEAGE;
}

/** With no room for another ancestor, which takes a world of millions of them, the child hangs from its grandparent. */
// @inline
export function noteDescent(child: i32, parent: i32, place: i32): void {
  let kept = parent;
  if (load<u8>(standingAt(parent)) === 0) {
    if (load<i32>(scratch(), L.COUNTER.newAncestors) < setting(L.HEADER.ANCESTOR_ALLOWANCE)) {
      store<u8>(standingAt(parent), L.ANCESTOR);
      count(L.COUNTER.newAncestors, 1);
    } else {
      kept = parentOf(parent);
    }
  }
  writeLineage(child, place, setting(L.HEADER.TICK) + 1, kept, load<i32>(storedLineage(parent), L.LINEAGE.DEPTH) + 1);
  store<u8>(familyAt(child), load<u8>(familyAt(parent)));
}
