// The numbers in the bots' rules, beside those of the commands and of every world on the grid.

export const POINTS_PER_ACTION = 10;
export const MAX_ORGAN_JUMPS = 16;

/** A turn touches nothing more than this many rows from where it began. A change to it changes every future. */
export const REACH = 8;
