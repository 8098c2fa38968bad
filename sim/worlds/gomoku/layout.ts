// The memory in which games are played. The kernel compiles this file too, so it holds nothing but plain constants.
//
//   settings | line shapes | an empty board | a board for each thread | tables | games
//
// A board has a rim of four cells, so that a line needs no test for the edge. Rows share the rim between them.
// A spot is a cell's number on such a board.

export const REACH = 4;

// Settings: 32-bit words.
export const STRIDE = 0;
export const FIRST_SPOT = 4;
export const END_SPOT = 8;
export const CENTRE_SPOT = 12;
export const CELLS = 16;

export const LINE_SHAPES = 64;
export const EMPTY_BOARD = 65600;
export const BOARDS = 77888;
export const TABLES = 864320;

// A board.
export const MOST_SPOTS = 640;
export const LINES = 0; // four u16 for each spot: its neighbours in each direction, as `lineShapes` takes them
export const WORTH = 5120; // i32 by spot: what it is worth to black, then the same for white. Below 0 if not free
export const WORTH_BYTES = 2560;
export const STONES = 10240;
export const COPIED_BYTES = 10244;
export const PLAYERS = 10248; // the addresses of black's table and white's
export const TIES = 10256; // u16 spots
export const BOARD_BYTES = 12288;

// A table: i32 weights by shape, and 0 for no shape.
export const ATTACK = 0;
export const DEFENCE = 64;
export const TABLE_BYTES = 128;
export const MOST_TABLES = 512;
export const GAMES = 929856;

// A game. Only the thread that plays it writes to it, and only its result.
export const BLACK_TABLE = 0;
export const WHITE_TABLE = 4;
export const TIE_KEY = 8;
export const RESULT = 12; // black's half points
export const OPENING = 16; // i32 spots
export const OPENING_STONES = 4;
export const GAME_BYTES = 32;
export const MOST_GAMES = 32768;
