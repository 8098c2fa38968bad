// The numbers in the wild's rules, beside those of the commands, the traits and every world on the grid.

/** A turn touches nothing more than this many rows from where it began. A change to it changes every future. */
export const REACH = 12;

/** The most cells in a ray. */
export const MAX_SIGHT = 7;

export const SEEK_OPERANDS = 4;
/** The operand of seek, mod that. Both values below these mean a meal. */
export const SEEKS_THREAT = 2;
export const SEEKS_OWN_TRADE = 3;

/** Feel compares the energy with its operand over this, as a share of maxEnergy. */
export const FEEL_LEVELS = 64;
