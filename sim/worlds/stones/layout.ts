// The stones' WebAssembly memory:
//
//   header | skip tables | a slot for each stone: its weights, then its origins | waiting copies
import { arrayOf, i32, layOut, onNewLine, u8, u16, u32 } from '../../core/memory-layout.ts';
import { SIDES, STONES_PARAMS } from './params.ts';

const MOST_CELLS = SIDES.max * SIDES.max;
const MOST_DONORS = 8;
const OUTPUT_NEURONS = 2;

/** Random numbers are drawn this many at a time. */
export const DRAW_BATCH = 16;

/** A stone that is to get weights in an exchange. */
export const RECEIVER = layOut({
  STREAM: u32(2),
  DONOR_COUNT: i32(),
  /** Their slots. */
  DONORS: i32(MOST_DONORS),
});

export const HEADER = layOut({
  /** Of a hidden neuron, bias included. */
  NEURON_LENGTH: i32(),
  HIDDEN: i32(),
  STONE_COUNT: i32(),
  /** Set by `gather`: which donor gave the bias, or -1. */
  BIAS_DONOR: i32(),
  SIDE: i32(),
  /** By donor, for evolved exchange. */
  ACCEPTING_ODDS: u32(MOST_DONORS),
  /** By neuron. */
  SUMS: onNewLine(i32(STONES_PARAMS.hidden.max + OUTPUT_NEURONS)),
  DRAWS: onNewLine(u32(DRAW_BATCH)),
  /** The donor that each draw picks. */
  DRAWN_DONORS: i32(DRAW_BATCH),
  /** The x and y of each stone. */
  PLACES: onNewLine(u8(2 * MOST_CELLS)),
  /** For each stone, its cell in the view of the one that last wished. */
  INPUTS: u16(MOST_CELLS),
  RECEIVERS: arrayOf(RECEIVER, MOST_CELLS),
});

export const GUIDE_BITS = 12;

/** A roll of 31 bits that is below ODDS[k] passes over more than k weights. */
export const SKIP_TABLE = layOut({
  /** By a roll's top bits: the most weights that it can pass over. */
  GUIDE: u32(2 ** GUIDE_BITS + 1),
  /** They run on past the layout, one for each weight. They fall, and end in 0. */
  ODDS: onNewLine(u32(0)),
});
