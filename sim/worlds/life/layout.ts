// The engine's memory. The kernel and TypeScript both read this file, so it holds only constants.
//
// A plane has one bit for each cell, row by row, with the leftmost cell in the lowest bit. A row is padded to whole
// tiles and one vector more, and there is a spare row above and below. On a torus, the cells just outside the grid are
// copies of those on the far side; otherwise they are 0.
//
// There are two planes of live cells, for this generation and the last, and all that describes them is kept twice too.
// A Generations rule adds planes for the binary digits of each cell's age: its state less 1 while it is dying, else 0.
//
// A band is a row of tiles. During a tick, a thread writes only to its own bands of the next generation.

export const VECTOR_BYTES = 16;
export const TILE_WIDTH = 128;
export const TILE_HEIGHT = 32;
export const MAX_BANDS = 1024;

// Settings, each an i32.
export const WIDTH = 64;
export const HEIGHT = 68;
export const TILES_ACROSS = 72;
export const BANDS = 76;
export const ROW_BYTES = 80;
export const PLANE_BYTES = 84;
/** The address of the first cell of the first plane. */
export const CELLS = 88;
/** The address of a byte for each tile: for how many more ticks it and its neighbours must be worked out. */
export const UNREST = 92;
/** The address of a u16 for each tile: its cells in a state other than 0. */
export const POPULATIONS = 96;
export const AGE_PLANES = 100;
export const IS_CONWAY = 104;
export const IS_TORUS = 108;
export const IS_OPEN = 112;
export const PAGES = 116;

// The sums over all bands of this generation, each an i32.
export const POPULATION = 128;
export const RESTLESS_TILES = 132;
export const TOUCHED_SIDES = 136;

/** A vector: the cells of a row's last tile that lie on the grid. */
export const LAST_TILE_MASK = 192;
/** A vector for each binary digit of the last age before death. */
export const LAST_AGE = 256;
/** The rule, as the 20 vectors that `ruleTerms` describes. */
export const RULE_TERMS = 384;

/** For each generation and band: its population (i32), its restless tiles (u16) and the sides that it touches (u16). */
export const BAND_RECORDS = 1024;
export const BAND_RECORD_BYTES = 8;
export const HEADER_BYTES = BAND_RECORDS + 2 * MAX_BANDS * BAND_RECORD_BYTES;

/** A tile's unrest after a change from outside, until the kernel has counted it. */
export const EDITED = 3;

export const LEFT = 1;
export const RIGHT = 2;
export const TOP = 4;
export const BOTTOM = 8;
