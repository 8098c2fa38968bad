// The engine's memory.
//
// A plane has one bit for each cell, row by row, with the leftmost cell in the lowest bit. A row is padded to whole
// tiles and one vector more, and there is a spare row above and below. On a torus, the cells just outside the grid are
// copies of those on the far side; otherwise they are 0.
//
// There are two planes of live cells, for this generation and the last, and all that describes them is kept twice too.
// A Generations rule adds planes for the binary digits of each cell's age: its state less 1 while it is dying, else 0.
//
// A band is a row of tiles. During a tick, a thread writes only to its own bands of the next generation.
import { arrayOf, i32, layOut, onNewLine, u16, v128 } from '../../core/memory-layout.ts';

export const VECTOR_BYTES = 16;
export const TILE_WIDTH = 128;
export const TILE_HEIGHT = 32;
export const MAX_BANDS = 1024;

/** An age is at most 254. */
const MOST_AGE_DIGITS = 8;

/** A thread's room for the next cells of one tile, under an isotropic rule. */
export const SCRATCH_BYTES = TILE_HEIGHT * VECTOR_BYTES;
const MOST_THREADS = 64;

/** A bit for each row of a tile that has not come to rest: anywhere, and as the tiles to the west and east see it. */
export const RESTLESS = layOut({ ROWS: i32(), WEST_EDGE: i32(), EAST_EDGE: i32() });

/** What is summed up about one band in one generation. */
export const BAND = layOut({ POPULATION: i32(), RESTLESS_TILES: u16(), TOUCHED_SIDES: u16() });

export const HEADER = layOut({
  WIDTH: i32(),
  HEIGHT: i32(),
  TILES_ACROSS: i32(),
  BANDS: i32(),
  ROW_BYTES: i32(),
  PLANE_BYTES: i32(),
  /** The address of the first cell of the first plane. */
  CELLS: i32(),
  /** The address of a byte for each tile: for how many more ticks it and its neighbours must be worked out. */
  UNREST: i32(),
  /** The address of a u16 for each tile: its cells in a state other than 0. */
  POPULATIONS: i32(),
  /** For an isotropic rule, the address of a RESTLESS record for each tile. */
  RESTLESS_ROWS: i32(),
  AGE_PLANES: i32(),
  IS_CONWAY: i32(),
  IS_ISOTROPIC: i32(),
  JOINS_ACROSS: i32(),
  JOINS_DOWN: i32(),
  /** From 0 to the side less 1. With a shift, the two before are 0, and the edges are joined after each tick. */
  SHIFT_X: i32(),
  SHIFT_Y: i32(),
  OPEN_SIDES: i32(),
  PAGES: i32(),

  // The sums over all bands of this generation. They are written in every tick.
  POPULATION: onNewLine(i32()),
  RESTLESS_TILES: i32(),
  TOUCHED_SIDES: i32(),

  /** The cells of a row's last tile that lie on the grid. */
  LAST_TILE_MASK: onNewLine(v128()),
  /** A vector for each binary digit of the last age before death. */
  LAST_AGE: v128(MOST_AGE_DIGITS),
  /** The rule, as `ruleTerms` describes it. */
  RULE_TERMS: v128(20),
  /** By generation and band. */
  BAND_RECORDS: arrayOf(BAND, 2 * MAX_BANDS),
  /** By thread. */
  SCRATCH: onNewLine(v128(MOST_THREADS * TILE_HEIGHT)),
});

/** A tile's unrest after a change from outside, until the kernel has counted it. */
export const EDITED = 3;

/** And after that. Until two ticks have passed, one of the planes does not follow from the other. */
export const UNSETTLED = 2;

export const LEFT = 1;
export const RIGHT = 2;
export const TOP = 4;
export const BOTTOM = 8;
