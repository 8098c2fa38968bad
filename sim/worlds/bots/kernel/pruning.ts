// Passes over the whole tree of descent, between ticks.
import * as L from '../layout';
import { GENES } from '../rules';
import { notesOf } from './genotypes';
import { familyAt, parentOf, standingAt, storedLineage } from './lineage';
import { free, slotOf } from './pool';
import { setting } from './thread';

// @inline
function standingOf(genotype: i32): i32 {
  return load<u8>(standingAt(genotype));
}

/** The first genotype in the tree from this slot on, or 0. A slot in use may also be a spare, or an organ's own. */
// @inline
function firstFrom(first: i32): i32 {
  for (let slot = first; slot >>> 6 < setting(L.HEADER.POOL_WORDS); slot++) {
    const inUse = load<u64>(setting(L.HEADER.POOL_BITS) + (slot >>> 6) * 8) >>> (slot as u64);
    if (inUse === 0) {
      slot |= L.SLOTS_PER_WORD - 1;
      continue;
    }
    slot += ctz(inUse) as i32;
    const genotype = setting(L.HEADER.FIRST_GENOTYPE) + slot * GENES;
    if ((standingOf(genotype) | load<i32>(notesOf(genotype), L.NOTES.HOLDERS)) !== 0) return genotype;
  }
  return 0;
}

// @inline
function after(genotype: i32): i32 {
  return firstFrom(slotOf(genotype) + 1);
}

// @inline
function isMereAncestor(genotype: i32): bool {
  return (standingOf(genotype) & (L.EXTINCT | L.PINNED)) === L.EXTINCT;
}

// @inline
function isNeedless(genotype: i32): bool {
  if (!isMereAncestor(genotype)) return false;
  const lines = standingOf(genotype) & (L.ONE_LINE | L.MANY_LINES);
  return lines === 0 || (lines === L.ONE_LINE && parentOf(genotype) !== 0);
}

// @inline
function markAncestorsOf(genotype: i32): void {
  for (let above = parentOf(genotype); above !== 0; above = parentOf(above)) {
    const standing = standingOf(above);
    const isMarked = (standing & L.ONE_LINE) !== 0;
    store<u8>(standingAt(above), standing | (isMarked ? L.MANY_LINES : L.ONE_LINE));
    if (isMarked || !isMereAncestor(above)) return;
  }
}

/**
 * Leaves the living, the pinned, their roots, and the points where their lines part. What is left does not depend on
 * how often this is done. Returns how many are ancestors.
 */
export function prune(): i32 {
  for (let each = firstFrom(0); each !== 0; each = after(each)) if (!isMereAncestor(each)) markAncestorsOf(each);
  for (let each = firstFrom(0); each !== 0; each = after(each)) {
    if (isNeedless(each)) continue;
    let above = parentOf(each);
    while (above !== 0 && isNeedless(above)) above = parentOf(above);
    if (above !== parentOf(each)) store<i32>(storedLineage(each), above, L.LINEAGE.PARENT);
  }
  let ancestors = 0;
  for (let each = firstFrom(0); each !== 0; each = after(each)) {
    const standing = standingOf(each);
    if (standing === 0) continue;
    const isDropped = isNeedless(each);
    const kept = (standing & (L.EXTINCT | L.PINNED)) | ((standing & L.ONE_LINE) !== 0 ? L.ANCESTOR : 0);
    store<u8>(standingAt(each), isDropped ? 0 : kept);
    if (isDropped) free(each);
    else ancestors += i32(kept !== 0);
  }
  return ancestors;
}

/** Hands the families of the pinned down to all others. */
export function handDownFamilies(): void {
  for (let each = firstFrom(0); each !== 0; each = after(each)) {
    if ((standingOf(each) & L.PINNED) === 0) store<u8>(familyAt(each), L.UNKNOWN_FAMILY);
  }
  for (let each = firstFrom(0); each !== 0; each = after(each)) {
    let known = each;
    while (known !== 0 && (load<u8>(familyAt(known)) as i32) === L.UNKNOWN_FAMILY) known = parentOf(known);
    const family: i32 = known === 0 ? L.NO_FAMILY : load<u8>(familyAt(known));
    for (let below = each; below !== known; below = parentOf(below)) store<u8>(familyAt(below), family);
  }
}
