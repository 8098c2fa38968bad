// The parts of a kernel's memory that hold genotypes and their descent. None of it reaches a file.
//
//   this header | the world's header and grid | genes | notes | lineages | statuses | family labels | census buckets
//   | pool bits | each thread's scratch area: this file's part, then the world's | each thread's accounts
//
// A genotype is 64 genes on a cache line of their own, shared by all the creatures that inherited them unchanged.
// It is referred to by the address of its genes, and its slot number indexes the arrays that follow the genes.

import { fieldsNamed, i32, i64, layOut, type Offsets, onNewLine, u8, u32, u64 } from '../../core/memory-layout.ts';
import { TALLIES } from '../strains/layout.ts';

/** The pool has a bit for each slot, in words of this many. */
export const SLOTS_PER_WORD = 64;

export const NOTES = layOut({
  /** The creatures that have it. */
  HOLDERS: u32(),
  /** The next genotype in its census bucket. */
  NEXT: u32(),
});
/** An extinct genotype is in no bucket, so the tick of its extinction takes the place of NEXT. */
export const DIED_AT: number = NOTES.NEXT;

/** It stays zero for a random founder, so that the millions of them in a large world touch no memory pages. */
export const LINEAGE = layOut({
  /** Where and when it arose. Together they identify it on any number of threads. */
  PLACE: u32(),
  BORN: u32(),
  /** Its nearest ancestor that is kept, or 0 for a founder. */
  PARENT: u32(),
  /** The mutations since the founder. */
  DEPTH: u32(),
});

/** A place is a cell's index times this, plus a number that tells apart what arises in that cell in one tick. */
export const PLACES_PER_CELL = 8;
/** The last place in a cell, which no birth uses. */
export const FOUNDER_PLACE = 7;

// A genotype's status is a byte of these flags, and 0 in a free slot.
/** The genotype keeps its slot when it dies out, since others may descend from it. */
export const ANCESTOR = 1;
export const EXTINCT = 2;
/** It founded a family, and is never pruned. */
export const PINNED = 4;
/** Only while pruning: how many of its branches lead to a genotype that is living or pinned. */
export const ONE_BRANCH = 8;
export const MANY_BRANCHES = 16;

// A genotype's family label is a byte too: that of its nearest pinned ancestor.
export const NO_FAMILY = 0;
export const UNKNOWN_FAMILY = 255;

/** In ANCESTOR_ALLOWANCE, it turns the tracking of descent off, so that a benchmark can measure its cost. */
export const UNTRACKED = -1;

/** Only the main thread writes these, between tasks. A world's own header follows. */
export const HEADER = layOut({
  /** The tick that is running. Between ticks, the one that has just run. */
  TICK: i32(),
  FIRST_TICK: i32(),
  /** How many genotypes a thread may make ancestors in this tick. */
  ANCESTOR_ALLOWANCE: i32(),
  FIRST_GENOTYPE: i32(),
  /** Where the notes of a genotype at address 0 would be. */
  NOTES_BIAS: i32(),
  LINEAGES: i32(),
  STATUSES: i32(),
  /** Where the family label of a genotype at address 0 would be. */
  FAMILIES_BIAS: i32(),
  BUCKETS: i32(),
  BUCKET_MASK: i32(),
  POOL_BITS: i32(),
  POOL_WORDS: i32(),
  ACCOUNTS: u32(),
  THREADS: i32(),
  SCRATCH: i32(),
  SCRATCH_BYTES: i32(),
  /** Where the pedigree and the strain's label of a head at address 0 would be. */
  PEDIGREES_BIAS: i32(),
  STRAINS_BIAS: i32(),
  HAS_STRAINS: i32(),
});

/** The most changes of one kind that a thread queues before it applies them. */
export const MOST_QUEUED = 96;

/** The start of a thread's scratch area. A world's counters and its own scratch fields follow. */
export const SCRATCH = layOut({
  // Counters.
  GENOTYPES: i64(),
  NEW_ANCESTORS: i64(),
  /** A bit for each free slot that the thread has taken, from the pool's word before SPARES_WORD. */
  SPARES: u64(),
  SPARES_WORD: i32(),
  SPARES_TICK: i32(),
  SOWN_LINEAGE: onNewLine(u8(LINEAGE.BYTES)),
  // Queues of genotypes, each with its length first.
  NEW_GENOTYPES: i32(1 + MOST_QUEUED),
  GAINS: i32(1 + MOST_QUEUED),
  LOSSES: i32(1 + MOST_QUEUED),
  STRAINS: TALLIES,
});

/** A counter of each name, and `genotypes`, which the census keeps. */
export function layOutCounters<Name extends string>(names: readonly Name[]): Offsets<Name | 'genotypes'> {
  return { ...layOut(fieldsNamed(names, i64()), SCRATCH.BYTES), genotypes: SCRATCH.GENOTYPES };
}
