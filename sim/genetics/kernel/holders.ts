// Changes to the number of a genotype's holders are queued, and applied in batches. One at a time, each would stall on
// a cache miss or two; in a batch the misses overlap. A thread applies its queues before its task ends, and gains before
// losses, so no genotype is retired while a creature has it.
import * as L from '../descent/layout';
import { bucketOf, enterCensus, hold, notesOf, release, retire } from './genotypes';
import { parentOf, recordDescent, statusAt, storedLineage } from './lineage';
import { scratch, setting } from './thread';

// @inline
function append(queue: i32, genotype: i32): void {
  const length = load<i32>(scratch() + queue) + 1;
  store<i32>(scratch() + queue, length);
  store<i32>(scratch() + queue + 4 * length, genotype);
  if (length === L.MOST_QUEUED) applyQueued();
}

// @inline
export function queueNewGenotype(genotype: i32): void {
  append(L.SCRATCH.NEW_GENOTYPES, genotype);
}

// @inline
export function queueGain(genotype: i32): void {
  append(L.SCRATCH.GAINS, genotype);
}

// @inline
export function queueLoss(genotype: i32): void {
  append(L.SCRATCH.LOSSES, genotype);
}

/** Empties a queue, and returns the end of what it held. */
// @inline
function take(queue: i32): i32 {
  const length = load<i32>(queue);
  store<i32>(queue, 0);
  return queue + 4 + 4 * length;
}

// WebAssembly cannot prefetch, but it keeps a read that nothing uses, since that might trap.

function prefetchNotes(first: i32, end: i32): void {
  for (let at = first; at < end; at += 4) load<i32>(notesOf(load<i32>(at)));
}

function prefetchChains(first: i32, end: i32): void {
  for (let at = first; at < end; at += 4) {
    const genotype = load<i32>(at);
    const chain = load<i32>(bucketOf(genotype)) & ~1;
    const other = select<i32>(chain, genotype, chain !== 0);
    load<i32>(other);
    load<i32>(notesOf(other));
  }
}

function recordDescents(first: i32, end: i32): void {
  for (let at = first; at < end; at += 4) {
    const parent = parentOf(load<i32>(at));
    load<i32>(storedLineage(parent));
    load<u8>(statusAt(parent));
  }
  for (let at = first; at < end; at += 4) recordDescent(load<i32>(at));
}

export function applyQueued(): void {
  const added = scratch() + L.SCRATCH.NEW_GENOTYPES + 4;
  const addedEnd = take(added - 4);
  if (setting(L.HEADER.ANCESTOR_ALLOWANCE) !== L.UNTRACKED) recordDescents(added, addedEnd);
  prefetchChains(added, addedEnd);
  for (let at = added; at < addedEnd; at += 4) enterCensus(load<i32>(at));

  const gains = scratch() + L.SCRATCH.GAINS + 4;
  const gainsEnd = take(gains - 4);
  prefetchNotes(gains, gainsEnd);
  for (let at = gains; at < gainsEnd; at += 4) hold(load<i32>(at));

  const losses = scratch() + L.SCRATCH.LOSSES + 4;
  const lossesEnd = take(losses - 4);
  prefetchNotes(losses, lossesEnd);
  // Those that lost their last holder are gathered at the front of the same queue.
  let extinctEnd = losses;
  for (let at = losses; at < lossesEnd; at += 4) {
    const genotype = load<i32>(at);
    store<i32>(extinctEnd, genotype);
    extinctEnd += i32(release(genotype)) << 2;
  }
  prefetchChains(losses, extinctEnd);
  for (let at = losses; at < extinctEnd; at += 4) retire(load<i32>(at));
}
