// Passes over the whole tree of descent, between ticks.
import * as L from '../descent/layout';
import { GENES } from '../genome';
import { notesOf } from './genotypes';
import { familyAt, parentOf, statusAt, storedLineage } from './lineage';
import { free, slotOf } from './pool';
import { setting } from './thread';

// @inline
function statusOf(genotype: i32): i32 {
  return load<u8>(statusAt(genotype));
}

/** The first genotype in the tree among these slots, or 0. A slot in use may also be a spare, or hold genes that are not in the census. */
// @inline
function firstIn(first: i32, end: i32): i32 {
  for (let slot = first; slot < end; slot++) {
    const inUse = load<u64>(setting(L.HEADER.POOL_BITS) + (slot >>> 6) * 8) >>> (slot as u64);
    if (inUse === 0) {
      slot |= L.SLOTS_PER_WORD - 1;
      continue;
    }
    slot += ctz(inUse) as i32;
    const genotype = setting(L.HEADER.FIRST_GENOTYPE) + slot * GENES;
    if ((statusOf(genotype) | load<i32>(notesOf(genotype), L.NOTES.HOLDERS)) !== 0) return genotype;
  }
  return 0;
}

// @inline
function after(genotype: i32, end: i32): i32 {
  return firstIn(slotOf(genotype) + 1, end);
}

// @inline
function isUnpinnedExtinct(genotype: i32): bool {
  return (statusOf(genotype) & (L.EXTINCT | L.PINNED)) === L.EXTINCT;
}

// @inline
function isPrunable(genotype: i32): bool {
  if (!isUnpinnedExtinct(genotype)) return false;
  const branches = statusOf(genotype) & (L.ONE_BRANCH | L.MANY_BRANCHES);
  return branches === 0 || (branches === L.ONE_BRANCH && parentOf(genotype) !== 0);
}

// @inline
function markAncestorsOf(genotype: i32): void {
  for (let above = parentOf(genotype); above !== 0; above = parentOf(above)) {
    const status = statusOf(above);
    const isMarked = (status & L.ONE_BRANCH) !== 0;
    store<u8>(statusAt(above), status | (isMarked ? L.MANY_BRANCHES : L.ONE_BRANCH));
    if (isMarked || !isUnpinnedExtinct(above)) return;
  }
}

// Pruning keeps the living and pinned genotypes, their roots, and the forks between them. What is left does not depend
// on how often it is done. It is these three passes in turn, each over all slots, in parts of whole words of the pool.

export function markBranches(first: i32, end: i32): void {
  for (let each = firstIn(first, end); each !== 0; each = after(each, end)) {
    if (!isUnpinnedExtinct(each)) markAncestorsOf(each);
  }
}

export function bypassPrunable(first: i32, end: i32): void {
  for (let each = firstIn(first, end); each !== 0; each = after(each, end)) {
    if (isPrunable(each)) continue;
    let above = parentOf(each);
    while (above !== 0 && isPrunable(above)) above = parentOf(above);
    if (above !== parentOf(each)) store<i32>(storedLineage(each), above, L.LINEAGE.PARENT);
  }
}

/** Returns how many of those left are ancestors. */
export function dropPrunable(first: i32, end: i32): i32 {
  let ancestors = 0;
  for (let each = firstIn(first, end); each !== 0; each = after(each, end)) {
    const status = statusOf(each);
    if (status === 0) continue;
    const isDropped = isPrunable(each);
    const kept = (status & (L.EXTINCT | L.PINNED)) | ((status & L.ONE_BRANCH) !== 0 ? L.ANCESTOR : 0);
    store<u8>(statusAt(each), isDropped ? 0 : kept);
    if (isDropped) free(each);
    else ancestors += i32(kept !== 0);
  }
  return ancestors;
}

/** Gives each genotype the family label of its nearest pinned ancestor. */
export function handDownFamilies(): void {
  const end = setting(L.HEADER.POOL_WORDS) * L.SLOTS_PER_WORD;
  for (let each = firstIn(0, end); each !== 0; each = after(each, end)) {
    if ((statusOf(each) & L.PINNED) === 0) store<u8>(familyAt(each), L.UNKNOWN_FAMILY);
  }
  for (let each = firstIn(0, end); each !== 0; each = after(each, end)) {
    let known = each;
    while (known !== 0 && (load<u8>(familyAt(known)) as i32) === L.UNKNOWN_FAMILY) known = parentOf(known);
    const family: i32 = known === 0 ? L.NO_FAMILY : load<u8>(familyAt(known));
    for (let below = each; below !== known; below = parentOf(below)) store<u8>(familyAt(below), family);
  }
}
