// Genotypes, and the census that counts distinct genomes. Two lineages can arrive at the same genes,
// so the census chains all genotypes by a hash of their genes and looks for a twin, one with the same genes, whenever
// one is added or removed.
// Addresses depend on which thread came first; nothing that can be observed does.
import * as L from '../descent/layout';
import { GENES } from '../genome';
import { familyAt, noteBirth, statusAt, writeLineage } from './lineage';
import { allocate, free } from './pool';
import { count, setting } from './thread';

/** Any odd number with well-mixed bits will do. */
const SCRAMBLER: u64 = ((0x1e3779b9 as u64) << 32) | 0x7f4a7c15;

// @inline
export function notesOf(genotype: i32): i32 {
  return setting(L.HEADER.NOTES_BIAS) + (genotype >>> 6) * L.NOTES.BYTES;
}

// @inline
function nextOf(genotype: i32): i32 {
  return load<i32>(notesOf(genotype), L.NOTES.NEXT);
}

// @inline
function setNext(genotype: i32, next: i32): void {
  store<i32>(notesOf(genotype), next, L.NOTES.NEXT);
}

/** Takes the lock in a word's low bit, and returns the word. Storing an even word releases the lock. */
// @inline
function lock(address: i32): i32 {
  let word = load<i32>(address) & ~1;
  while (atomic.cmpxchg<i32>(address, word, word | 1) !== word) word = atomic.load<i32>(address) & ~1;
  return word;
}

// @inline
function sameGenesAt(a: i32, b: i32, offset: i32): i32 {
  return popcnt(i8x16.bitmask(i8x16.eq(v128.load(a + offset), v128.load(b + offset))));
}

// @inline
export function differences(a: i32, b: i32): i32 {
  return GENES - sameGenesAt(a, b, 0) - sameGenesAt(a, b, 16) - sameGenesAt(a, b, 32) - sameGenesAt(a, b, 48);
}

// @inline
export function bucketOf(genotype: i32): i32 {
  let hash: u64 = 0;
  for (let offset = 0; offset < GENES; offset += 8) {
    hash = rotl<u64>((hash ^ load<u64>(genotype + offset)) * SCRAMBLER, 29);
  }
  hash *= SCRAMBLER;
  return setting(L.HEADER.BUCKETS) + ((((hash >>> 36) as i32) & setting(L.HEADER.BUCKET_MASK)) << 2);
}

// @inline
function twinIn(chain: i32, genotype: i32): i32 {
  let other = chain;
  while (other !== 0 && differences(other, genotype) !== 0) other = nextOf(other);
  return other;
}

/** A genotype in the census with the same genes, or 0. Only for use between ticks. */
export function findTwin(genotype: i32): i32 {
  return twinIn(load<i32>(bucketOf(genotype)), genotype);
}

/** Enters in the census a genotype that no mutation made, with no holder yet. A founder's parent and depth are 0. */
export function enrol(genotype: i32, place: i32, tick: i32, parent: i32, depth: i32): void {
  writeLineage(genotype, place, tick, parent, depth);
  store<u8>(familyAt(genotype), L.NO_FAMILY);
  enterCensus(genotype);
}

export function enterCensus(genotype: i32): void {
  const bucket = bucketOf(genotype);
  const chain = lock(bucket);
  if (twinIn(chain, genotype) === 0) count(L.SCRATCH.GENOTYPES, 1);
  setNext(genotype, chain);
  atomic.store<i32>(bucket, genotype);
}

/** Takes a genotype that has lost its last holder out of the census. Its slot is freed unless it is an ancestor. */
export function retire(genotype: i32): void {
  const bucket = bucketOf(genotype);
  let chain = lock(bucket);
  if (chain === genotype) {
    chain = nextOf(genotype);
  } else {
    let before = chain;
    while (nextOf(before) !== genotype) before = nextOf(before);
    setNext(before, nextOf(genotype));
  }
  if (twinIn(chain, genotype) === 0) count(L.SCRATCH.GENOTYPES, -1);
  atomic.store<i32>(bucket, chain);
  const status = load<u8>(statusAt(genotype));
  if (status === 0) {
    free(genotype);
    return;
  }
  store<u8>(statusAt(genotype), status | L.EXTINCT);
  store<i32>(notesOf(genotype), setting(L.HEADER.TICK) + 1, L.DIED_AT);
}

/** Returns how many it had before. An atomic change takes twenty cycles, which one thread is spared. */
// @inline
function addHolders(genotype: i32, amount: i32): i32 {
  const notes = notesOf(genotype);
  if (setting(L.HEADER.THREADS) > 1) return atomic.add<i32>(notes, amount, L.NOTES.HOLDERS);
  const holders = load<i32>(notes, L.NOTES.HOLDERS);
  store<i32>(notes, holders + amount, L.NOTES.HOLDERS);
  return holders;
}

// @inline
export function hold(genotype: i32): void {
  addHolders(genotype, 1);
}

/** Returns whether that was its last holder. */
// @inline
export function release(genotype: i32): bool {
  return addHolders(genotype, -1) === 1;
}

/** Quicker than `memory.copy`, which calls out of the kernel. */
// @inline
export function copyGenes(to: i32, from: i32): void {
  for (let offset = 0; offset < GENES; offset += 16) v128.store(to + offset, v128.load(from + offset));
}

/** A copy of `parent` with one gene changed. The caller queues it as a new genotype. */
export function mutate(parent: i32, position: i32, gene: i32, place: i32): i32 {
  const child = allocate();
  copyGenes(child, parent);
  store<u8>(child + position, gene);
  if (setting(L.HEADER.ANCESTOR_ALLOWANCE) !== L.UNTRACKED) noteBirth(child, parent, place);
  return child;
}
