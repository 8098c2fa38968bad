// The engine's shared memory. The kernel compiles this file too, so it holds nothing but plain constants.
// None of it reaches a file: snapshots have a format of their own.
//
//   settings and tables | kinds | records | genes | notes | lineages | standings | families | census buckets
//   | pool bits | each thread's scratch
//
// The grid has a border one cell wide, of walls or of portals to the far side. A *cell* is the address of its kind
// byte, and its 16-byte record lies at cell * 16, so neither needs a base address.

// Kinds. The three top bits can be tested alone.
export const EMPTY = 0;
export const WALL = 1;
/** Its low bits are the low bits of the tick at which it was fresh, so that rotting need not read every record. */
export const FOOD = 0x20;
export const FOOD_TICK_BITS = 0x1f;
export const PORTAL = 0x40;
export const BODY = 0x80;
export const HEAD = 0x80;
/** Its low bits are its direction from the head. */
export const ORGAN = 0x88;

// A head's record.
export const RECORD_SHIFT = 4;
export const ENERGY = 0; // u16; food has it too
export const POINTER = 2; // u8, with TURN_BIT on top; an organ has it too, without
export const ORGANS = 3; // u8, a bit for each direction
export const AGE = 4; // u32
export const GENOTYPE = 8; // u32, the address of its genes; an organ has it too
export const HUE = 12; // u8
export const BITE_MARK = 13; // u8, BITTEN plus a direction after a bite that drew blood; an organ has it too
export const BITES_SHARE = 14; // u8, of the recent diet, out of 255
export const FOOD_SHARE = 15; // u8; light is the rest
// Other records.
export const FIRST_GENE = 3; // u8: an organ's genes are a stretch of its genotype's, from here
export const FRESH_AT = 4; // u32: the tick at which food had age 0
export const LEADS_TO = 8; // u32: a portal's far cell

export const POINTER_BITS = 0x3f;
/** Flips in each turn. A bot is due while the bit equals the low bit of the tick. */
export const TURN_BIT = 0x40;
export const BITTEN = 8;
/** In a head's BITE_MARK, after a turn in which it moved. */
export const WALKED = 16;

// A genotype is 64 genes on a cache line of their own, shared by all the bots that inherited them unchanged,
// and these notes.
export const NOTE_BYTES = 8;
export const HOLDERS = 0; // u32
export const NEXT = 4; // u32: the next in its census bucket
export const DIED_AT = 4; // u32, once it has left the census
// Its lineage lies apart. That of a bot sown at random stays zero and untouched, since a new world has millions.
export const LINEAGE_BYTES = 16;
export const ORIGIN = 0; // u32 place, u32 tick: where and when it arose. That names it on any number of threads.
export const PARENT = 8; // u32: its nearest ancestor that is kept; zero for a founder
export const DEPTH = 12; // u32: the mutations since the founder
/** The last place in a cell, which no birth uses. */
export const FOUNDER_PLACE = 7;
// Its standing is a byte of these bits, and zero in a free slot.
/** It keeps its slot when it dies out, since others may descend from it. */
export const ANCESTOR = 1;
export const EXTINCT = 2;
/** It founded a family, and is never pruned. */
export const PINNED = 4;
/** Only while pruning: how many of its lines lead to a genotype that is living or pinned. */
export const ONE_LINE = 8;
export const MANY_LINES = 16;
// Its family is a byte too: that of its nearest pinned ancestor.
export const NO_FAMILY = 0;
export const UNKNOWN_FAMILY = 255;

// Settings: 32-bit words that only the main thread writes, between tasks.
export const WIDTH = 64;
export const HEIGHT = 68;
export const ROW_BYTES = 72;
export const FIRST_CELL = 76;
export const NOTES_BIAS = 80;
export const BUCKETS = 84;
export const BUCKET_MASK = 88;
export const SCRATCH = 92;
export const TICK = 96;
export const ROW_STEP = 100;
export const COLUMN_STEP = 104;
export const RAIN_STREAM = 108; // two words each
export const MUTATING_STREAM = 116;
export const MUTATION_STREAM = 124;
export const RAIN_ODDS = 132;
export const MUTATION_ODDS = 136;
/** Food whose kind, masked by ROT_MASK, is ROT_KIND may be due to rot. */
export const ROT_MASK = 140;
export const ROT_KIND = 144;
export const ROT_TICKS = 148;
export const FOOD_ENERGY = 152;
export const CORPSE_ENERGY = 156;
export const MAX_ENERGY = 160;
export const CAP_PER_ORGAN = 164;
export const OLDEST = 168; // maxAge, or the largest u32
export const UPKEEP = 172;
export const MOVE_COST = 176;
export const BITE_DAMAGE = 180;
export const BITE_YIELD = 184;
export const BIRTH_COST = 188;
export const KIN_DISTANCE = 192;
export const PLACEMENT_MASK = 196; // 7 where the operand counts, 0 where it is always north
export const SIMPLE_ORGANS = 200;
export const ORGAN_LENGTH = 204;
export const ORGAN_COST = 208; // more than any energy where organs cannot grow
export const ORGAN_YIELD = 212;
export const ORGAN_UPKEEP = 216;
export const ORGAN_LIGHT = 220;
export const ORGAN_BOOST = 224;
export const SPIKE_DAMAGE = 228;
export const FIRST_GENOTYPE = 232;
export const LINEAGES = 236;
export const FIRST_TICK = 240;
export const POOL_BITS = 244;
export const POOL_WORDS = 248;
export const SLOTS_PER_WORD = 64;
export const STANDINGS = 320;
export const FAMILIES = 324;
/** How many genotypes a thread may make ancestors in this tick. */
export const ANCESTOR_ALLOWANCE = 328;
/** As the allowance, it turns the tracking of descent off, to measure its cost. */
export const UNTRACKED = -1;
/** u64 each: a bit for each gene that is a jump. */
export const BOT_JUMPS = 336;
export const ORGAN_JUMPS = 344;

// The followed bot. Only the thread that holds its cell writes these.
export const FOLLOWED = 256;
export const GRAVE = 260;
export const AGE_AT_DEATH = 264;
export const CAUSE_OF_DEATH = 268;
export const STARVED = 0;
export const GREW_OLD = 1;
export const EATEN = 2;

// Tables.
export const STEPS = 384; // i32 by direction: the distance to the neighbour
export const UNSHADED = 416; // u8 by crowd: the per cent of light left
export const ORGAN_WRAP = 448; // u8 by pointer below 128: the pointer mod the organ's length
export const DAY = 1024; // u8 by column: 1 or 0
// witness-layout.ts has the bytes from 7168 up to here.
export const SUN = 8192; // u16 by row
export const ROW_POPULATION = 16384; // u16 by row, as last scanned; it only guides the sharing of work
export const TABLES_END = 24576;

// A thread's scratch area.
export const COUNTERS = 0; // i64 each
export const POPULATION = 0;
export const ORGAN_BEARERS = 1;
export const GENOTYPES = 2;
export const FOOD_CELLS = 3;
export const BIRTHS = 4;
export const DEATHS = 5;
export const MOVES = 6;
export const FROM_SUN = 7;
export const FROM_BITES = 8;
export const FROM_FOOD = 9;
export const TURNS = 10;
export const NEW_ANCESTORS = 11;
export const COUNTER_COUNT = 12;
export const SPARES = 96; // u64: the free slots that it has taken, from the pool's word before SPARES_WORD
export const SPARES_WORD = 104;
export const SPARES_TICK = 108;
export const SOWN_LINEAGE = 112;
export const MOVING_BODY = 128; // nine records
/** Rows join the roster until it holds this many bots, so it has room for one widest row more. */
export const ROSTER_BATCH = 256;
export const JUMPING = 512; // u32 for each bot on the roster
export const ROSTER = 18432;
export const LEDGER = 71680; // three lists
export const LEDGER_LENGTH = 96;
export const SCRATCH_BYTES = 73728;

// Jobs.
export const WEATHER_JOB = 0;
export const TURNS_JOB = 1;
