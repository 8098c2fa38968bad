// The numbers in the rules of every world on the grid, other than those of the commands.

export { DIRECTIONS, GENES } from '../genome.ts';

export const MAX_MAIN_ACTIONS = 5;
export const MAX_SMALL_ACTIONS = 16;

// A simple organ is its one gene mod 3.
export const MUSCLE = 0;
export const LEAF = 1;
export const SPIKE = 2;
export const SIMPLE_ORGAN_KINDS = 3;

/** A birth's random numbers are drawn at (the parent's first cell) * PLACES_PER_CELL + (main actions before it). */
export { PLACES_PER_CELL } from '../descent/layout.ts';

// What a random stream is for.
export const FOR_ORDER = 0;
export const FOR_RAIN = 1;
export const FOR_MUTATING = 2;
export const FOR_MUTATION = 3;
export const FOR_SOWING = 4;
export const FOR_SOWN_GENES = 5;
export const FOR_RADIATION = 6;
export const FOR_GROUND = 7;
export const FOR_LAKES = 8;
export const FOR_SEEDS = 9;
