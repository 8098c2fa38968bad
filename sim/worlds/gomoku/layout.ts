// The memory in which games are played.
//
// A board has a rim of four cells, so that a line needs no test for the edge. Rows share the rim between them.
// A spot is a cell's number on such a board.
import { MAX_THREADS } from '../../core/kernel-memory.ts';
import { arrayOf, i32, layOut, onNewLine, u8, u16 } from '../../core/memory-layout.ts';

export const REACH = 4;
export const MOST_SPOTS = 640;
export const MOST_TABLES = 512;
export const MOST_GAMES = 32768;
export const OPENING_STONES = 4;
/** A shape's number has four bits. */
const SHAPE_NUMBERS = 16;

/** A game starts by copying all that comes before PLAYERS from the empty board. */
export const BOARD = layOut({
  /** For each spot, its neighbours in each of four directions, as `lineShapes` takes them. */
  LINES: onNewLine(u16(4 * MOST_SPOTS)),
  /** By spot: what it is worth to black. Below 0 if it is not free. */
  BLACK_WORTH: i32(MOST_SPOTS),
  WHITE_WORTH: i32(MOST_SPOTS),
  STONES: i32(),
  /** The addresses of black's table and white's. */
  PLAYERS: i32(2),
  /** The spots that tie for the best. */
  TIES: u16(MOST_SPOTS),
});
export const WORTH_BYTES: number = BOARD.WHITE_WORTH - BOARD.BLACK_WORTH;

/** A player's weights by shape, and 0 for no shape. */
export const TABLE = layOut({ ATTACK: i32(SHAPE_NUMBERS), DEFENCE: i32(SHAPE_NUMBERS) });

/** Only the thread that plays it writes to it, and only its result. */
export const GAME = layOut({
  BLACK_TABLE: i32(),
  WHITE_TABLE: i32(),
  TIE_KEY: i32(),
  /** Black's half points. */
  RESULT: i32(),
  /** Spots. */
  OPENING: i32(OPENING_STONES),
});

export const MEMORY = layOut({
  STRIDE: i32(),
  FIRST_SPOT: i32(),
  END_SPOT: i32(),
  CENTRE_SPOT: i32(),
  CELLS: i32(),
  /** By the value of a line. */
  LINE_SHAPES: onNewLine(u8(2 ** 16)),
  EMPTY_BOARD: arrayOf(BOARD),
  BOARDS: arrayOf(BOARD, MAX_THREADS),
  TABLES: arrayOf(TABLE, MOST_TABLES),
  GAMES: arrayOf(GAME, MOST_GAMES),
});
