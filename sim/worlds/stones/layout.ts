// The stones' WebAssembly memory. The kernel compiles this file too, so it holds nothing but plain constants.
//
//   settings and tables | skip tables | a slot for each stone: its weights, then its origins | waiting copies

// Settings: 32-bit words.
export const NEURON_LENGTH = 0; // of a hidden neuron, bias included
export const HIDDEN = 4;
export const STONE_COUNT = 8;
/** Set by a gather: which donor gave the bias, or -1. */
export const BIAS_DONOR = 12;
export const SIDE = 16;

export const ACCEPTING_ODDS = 64; // u32 by donor, for evolved exchange
export const SUMS = 128; // i32 by neuron
export const DRAWS = 512; // a batch of draws, then the donor that each picks
export const PLACES = 2048; // u8 x and u8 y for each stone
export const INPUTS = 34816; // u16 for each stone: its cell in the view of the one that last wished

// An entry for each receiver.
export const RECEIVERS = 67584;
export const RECEIVER_BYTES = 48;
export const STREAM = 0; // two words
export const DONOR_COUNT = 8;
export const DONORS = 16; // the slots of eight at most
export const TABLES_END = 854016;

// A skip table. A roll of 31 bits that is below ODDS[k] passes over more than k weights.
export const GUIDE_BITS = 12;
export const GUIDE = 0; // u32 by a roll's top bits: the most weights that it can pass over
export const ODDS = 16448; // u32; they fall, and end in 0
