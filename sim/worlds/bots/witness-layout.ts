// What the followed bot had around it as its turn began, in a gap among the tables of layout.ts.
// The kernel compiles this file too, so it holds nothing but plain constants.

/** u32: the cell of its head. It stays 0 in a tick in which the bot has no turn. */
export const WITNESSED = 7168;
/** The cells within SIGHT of that one, in reading order, joined at every edge. */
export const SIGHTINGS = 7172;
/** After four moves, a bite at an organ of a bot whose farthest organ lies two cells beyond that. */
export const SIGHT = 7;

// A sighting.
export const SIGHTING_BYTES = 4;
export const SEEN_KIND = 0; // u8
/** u8: for a head, in how many genes it differs from the followed bot; for an organ, its first gene. */
export const SEEN_GENES = 1;
export const SEEN_ENERGY = 2; // u16

/** A cause of death beside those of layout.ts. */
export const ERASED = 3;
