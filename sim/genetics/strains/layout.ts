// What a kernel keeps of each bot beside its record, for the observer alone: a pedigree word and a strain's label, each
// in an array by cell. The labels are left untouched until a strain is named.
import { arrayOf, type Field, i64, layOut } from '../../core/memory-layout.ts';

export const PEDIGREE_BYTES = 4;
/** A pedigree has the bot's offspring in its low bits, and its generation above them. Each stops at its largest value. */
export const YOUNG_BITS = 10;
export const MOST_YOUNG: number = (1 << YOUNG_BITS) - 1;
export const LAST_GENERATION: number = -1 >>> YOUNG_BITS;

/** A label is a strain's place in the list, from 1. */
export const NO_STRAIN = 0;
export const MOST_STRAINS = 255;

/** A thread's counters for one strain. */
export const TALLY = layOut({
  MEMBERS: i64(),
  /** Summed over the members. */
  GENERATIONS: i64(),
  BIRTHS: i64(),
});

/** By label. */
export const TALLIES: Field = arrayOf(TALLY, MOST_STRAINS + 1);
