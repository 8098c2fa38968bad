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
import { arrayOf, i32, layOut, onNewLine, u8, u16, v128 } from '../../core/memory-layout.ts';

export const VECTOR_BYTES = 16;
export const TILE_WIDTH = 128;
export const TILE_HEIGHT = 32;
export const MAX_BANDS = 1024;

/** An age is at most 254. */
const MOST_AGE_DIGITS = 8;

/**
 * What tells neighbourhoods apart. A cell has one feature of each group, and a feature is a vector of the cells that have it.
 *
 * - SIDES and CORNERS: of those four neighbours, 0 to 4 live; or, as the sixth, two that lie opposite.
 * - CONTACT: 1 if an odd number of live neighbours follow a live one round the ring, plus 2 if three follow each other.
 * - STATE: dead, then alive.
 */
export const FEATURE = layOut({ SIDES: u8(6), CORNERS: u8(6), CONTACT: u8(4), STATE: u8(2), IS_EXCEPTION: u8() });
/** A thread's room for the features of one tile, row by row. */
export const SCRATCH_ROW_BYTES = FEATURE.BYTES * VECTOR_BYTES;
export const SCRATCH_BYTES = TILE_HEIGHT * SCRATCH_ROW_BYTES;
const MOST_THREADS = 64;
/** Half of the neighbourhoods, for birth and for survival. */
const MOST_EXCEPTIONS = 51;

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
  /** For an isotropic rule, the address of an i32 for each tile: a bit for each row that has not come to rest. */
  RESTLESS_ROWS: i32(),
  AGE_PLANES: i32(),
  IS_CONWAY: i32(),
  EXCEPTION_COUNT: i32(),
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
  /** Four features each, as `ruleExceptions` gives them. */
  EXCEPTIONS: u8(4 * MOST_EXCEPTIONS),
  /** By generation and band. */
  BAND_RECORDS: arrayOf(BAND, 2 * MAX_BANDS),
  /** By thread. It is never wiped. */
  SCRATCH: onNewLine(u8(MOST_THREADS * SCRATCH_BYTES)),
});

/** A tile's unrest after a change from outside, until the kernel has counted it. */
export const EDITED = 3;

/** And after that. Until two ticks have passed, one of the planes does not follow from the other. */
export const UNSETTLED = 2;

export const LEFT = 1;
export const RIGHT = 2;
export const TOP = 4;
export const BOTTOM = 8;
