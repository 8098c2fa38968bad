// The machine that all gene-program worlds share.

/** The length of a genome, and the number of values that a gene can have. */
export const GENES = 64;
export const DIRECTIONS = 8;

export type Genome = readonly number[];

/** By direction. */
export const COMPASS: readonly string[] = [
  'north',
  'north-east',
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
  'north-west',
];
