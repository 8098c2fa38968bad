// The numbers in the rules. The kernel compiles this file too, so it holds nothing but plain constants.

export const GENES = 64;
export const DIRECTIONS = 8;

// Commands. Any other gene is a jump.
export const REST = 0;
export const LOOK = 5;
export const MOVE = 10;
export const BITE = 15;
export const PHOTOSYNTHESISE = 20;
export const GROW = 25;
export const BREED = 30;
/** What an organ makes of the gene that moves a bot. */
export const BOOST = 10;

// How far each outcome moves the pointer.
export const SAW_EMPTY = 2;
export const SAW_STRANGER = 3;
export const SAW_KIN = 4;
export const SAW_FOOD = 5;
export const SAW_OWN_ORGAN = 6;
export const SAW_WALL = 7;
export const BLOCKED = 2;
export const MOVED = 3;
export const BIT_NOTHING = 2;
export const BIT_BOT = 3;
export const BIT_FOOD = 4;
export const BIT_ITSELF = 5;
export const NO_CHILD = 1;
export const CHILD = 2;
// These two come on top of the organ's genes.
export const NOT_GROWN = 1;
export const GROWN = 2;

export const POINTS_PER_ACTION = 10;
export const MAX_MAIN_ACTIONS = 5;
export const MAX_SMALL_ACTIONS = 16;
export const MAX_ORGAN_JUMPS = 16;

// A simple organ is its one gene mod 3.
export const MUSCLE = 0;
export const LEAF = 1;
export const SPIKE = 2;
export const SIMPLE_ORGAN_KINDS = 3;

/** A birth's random numbers are drawn at (the parent's first cell) * PLACES_PER_CELL + (main actions before it). */
export const PLACES_PER_CELL = 8;

// What a random stream is for.
export const FOR_ORDER = 0;
export const FOR_RAIN = 1;
export const FOR_MUTATING = 2;
export const FOR_MUTATION = 3;
export const FOR_SOWING = 4;
export const FOR_SOWN_GENES = 5;
