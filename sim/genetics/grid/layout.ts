// The shared memory of a world on the grid. None of it reaches a file: snapshots have a format of their own.
//
//   the genotypes' header | parameters | header | the world's own parameters and header | kinds | records | layers
//   | genotypes | each thread's scratch area
//
// ../descent/layout.ts describes the parts that hold genotypes.
//
// The grid has a border one cell wide, of walls or of portals to the far side. A *cell* is the address of its kind
// byte, and its 16-byte record lies at cell * 16, so neither needs a base address.

import type { CountedStat } from '../../core/counters.ts';
import { CACHE_LINE_BYTES, roundUp } from '../../core/kernel-memory.ts';
import { layOutParams, type WordTable } from '../../core/kernel-params.ts';
import type { LayerTable } from '../../core/layers.ts';
import {
  arrayOf,
  fieldsNamed,
  i32,
  i64,
  layOut,
  type Offsets,
  onNewLine,
  u8,
  u16,
  u32,
  u64,
} from '../../core/memory-layout.ts';
import { LABELS, MOST_TRADES } from '../accounts/layout.ts';
import * as Genetic from '../descent/layout.ts';
import { GRID_PARAMS } from './params.ts';
import { DIRECTIONS, GENES, MAX_MAIN_ACTIONS } from './rules.ts';

export const MAX_SIDE = 4096;
/** Enough to make the quotient exact: a cell's offset has up to 25 bits, and a row's length 13. */
export const ROW_SHIFT = 38;
/**
 * A *fraction* is so many ten-thousandths, up to 10, as a u32 with this many bits after the point, rounded up. Times any
 * number below 26,000 it rounds down as the division would.
 */
export const FRACTION_BITS = 28;

// Kinds. The three top bits can be tested alone.
export const EMPTY = 0;
export const WALL = 1;
/** To the rules it is a wall. */
export const WATER = 2;
/** Its low bits are the low bits of the tick at which it was fresh, so that rotting need not read every record. */
export const FOOD = 0x20;
export const FOOD_TICK_BITS = 0x1f;
export const PORTAL = 0x40;
export const BODY = 0x80;
/** A world may tell heads apart by their three low bits. */
export const HEAD = 0x80;
/** In a head's kind: twice the number of its trade. */
export const TRADE_BITS = 6;
/** Its three low bits are its direction from the head. Under this mask, any kind is HEAD, ORGAN or neither. */
export const ORGAN = 0x88;

/** A head's record. */
const RECORD = layOut({
  /** Food has it too. */
  ENERGY: u16(),
  /** With TURN_BIT on top. An organ has it too, without that bit. */
  POINTER: u8(),
  /** A bit for each direction. */
  ORGANS: u8(),
  AGE: u32(),
  /** The address of its genes. An organ has it too. */
  GENOTYPE: u32(),
  HUE: u8(),
  /** BITTEN plus a direction, after a bite that hit another bot. An organ has it too. */
  BITE_MARK: u8(),
  /** Each world has its own use for these two bytes. */
  OWN: u16(),
});
export const RECORD_SHIFT = 4;
if (RECORD.BYTES !== 1 << RECORD_SHIFT) throw new Error('The kernel moves a record as one vector of 16 bytes.');
export const { ENERGY, POINTER, ORGANS, AGE, GENOTYPE, HUE, BITE_MARK, OWN } = RECORD;

// Other kinds of cell reuse the fields that only a head needs.
/** An organ's genes are a stretch of its genotype's, from here. */
export const FIRST_GENE: number = ORGANS;
/** The tick at which food had age 0. */
export const FRESH_AT: number = AGE;
/** A portal's far cell. */
export const LEADS_TO: number = GENOTYPE;

export const POINTER_BITS = 0x3f;
/** Flips in each turn. A bot is due while the bit equals the low bit of the tick. */
export const TURN_BIT = 0x40;
export const BITTEN = 8;
/** In a head's BITE_MARK, after a turn in which it moved. */
export const WALKED = 16;

// Causes of death.
export const STARVED = 0;
export const GREW_OLD = 1;
export const EATEN = 2;
export const ERASED = 3;
export const OVERGROWN = 4;

/** Before each tick, the followed bot's living young are cut down to this many. */
export const KEPT_YOUNG = 8;
const SUCCESSOR_SLOTS = 16;
if (1 + KEPT_YOUNG + MAX_MAIN_ACTIONS > SUCCESSOR_SLOTS) throw new Error('The kernel compares sixteen successors.');

/** The farthest that a turn can depend on other cells, in any world. */
const MAX_SIGHT = 12;
/** A cell near the followed bot, as its turn began. */
export const SEEN_CELL = layOut({
  ENERGY: u16(),
  OWN: u16(),
  /** For a head, the distance from the first cell to its genes. For an organ, its first gene. */
  GENES: u16(),
  KIND: u8(),
  ORGANS: u8(),
  GROUND: u8(),
});
/** Whole lines, since V8 copies shared memory a byte at a time unless both ends are aligned. */
export const MOST_SEEN_BYTES: number = roundUp((2 * MAX_SIGHT + 1) ** 2 * (SEEN_CELL.BYTES + GENES), CACHE_LINE_BYTES);

/** The kernel reads a parameter as `setting(L.PARAM.upkeep)`. */
export const PARAM = layOutParams(GRID_PARAMS, Genetic.HEADER.BYTES);

/** The kernel reads a layer as `layerAt(L.LAYER.ground, cell)`. The ground is every world's first. */
export const LAYER = { ground: 0 };

const GRID_HEADER = layOut(
  {
    // Only the main thread writes these, between tasks.
    WIDTH: i32(),
    HEIGHT: i32(),
    ROW_BYTES: i32(),
    FIRST_CELL: i32(),
    /** 2 ** ROW_SHIFT over ROW_BYTES, rounded up. Multiplying by it is quicker than dividing. */
    ROW_RECIPROCAL: u64(),
    /** Each layer has the shape of the kinds. This is the distance from a cell to its byte in the first one. */
    LAYERS_BIAS: i32(),
    LAYER_BYTES: i32(),
    /** By trade and family label: the number of the account. */
    ACCOUNT_NUMBERS: u16(MOST_TRADES * LABELS),
    /** Only a benchmark sets it. */
    SKIPS_ACCOUNTS: i32(),

    // Worked out from the parameters, so that the kernel need not.
    /** By gene: what it adds to a walk, which is 0 for a command. */
    WALK_STEPS: u32(GENES),
    RAIN_ODDS: u32(),
    /** By a head's ORGANS: the most energy that it can hold. */
    CAPS: i32(1 << DIRECTIONS),
    /** maxAge, or the largest u32 where there is no limit. */
    OLDEST: u32(),
    ORGAN_LENGTH: i32(),
    /** Constants. V8 builds a constant vector anew at each use, and keeps one that it has read in a register. */
    FIRST_ORGAN_KIND: i32(),
    MIXERS: u32(2),

    // Written before each tick.
    /** HEAD, with the TURN_BIT of a bot that has yet to take its turn. */
    DUE_HEAD: i32(),
    NEXT_TURN_BIT: i32(),
    ROW_STEP: i32(),
    COLUMN_STEP: i32(),
    RAIN_STREAM: u32(2),
    MUTATING_STREAM: u32(2),
    MUTATION_STREAM: u32(2),
    /** Food whose kind, masked by ROT_MASK, is ROT_KIND may be due to rot. */
    ROT_MASK: i32(),
    ROT_KIND: i32(),

    /** By direction: the distance to the neighbour. */
    STEPS: onNewLine(i32(DIRECTIONS)),
    /** By the number of neighbours: the fraction of the sun that a head gains, and an organ. */
    HEAD_LIGHT: u32(DIRECTIONS + 1),
    ORGAN_LIGHT: u32(DIRECTIONS + 1),
    /** By column: 255 or 0. */
    DAY: u8(MAX_SIDE),
    /** By row: the fraction of a cell's ground that is its sun. */
    SUN: u32(MAX_SIDE),

    // The followed bot. Only the thread that holds its cell writes these.
    FOLLOWED: onNewLine(i32()),
    GRAVE: i32(),
    AGE_AT_DEATH: u32(),
    CAUSE_OF_DEATH: i32(),
    /** The slots in use. It is 0 while no bot is followed. */
    SUCCESSOR_COUNT: i32(),
    /** The head of its killer, and then those of its young, the youngest last. A slot is 0 once its bot has died. */
    SUCCESSORS: i32(SUCCESSOR_SLOTS),
    /** How much of SEEN is in use. It stays 0 in a tick in which the bot has no turn. */
    SEEN_BYTES: onNewLine(i32()),
    /** The cells within sight as its turn began, in reading order, joined at every edge. Then their heads' genes. */
    SEEN: onNewLine(u8(MOST_SEEN_BYTES)),

    /** By row, as last scanned. All threads write it. It only guides the sharing of work. */
    ROW_POPULATION: onNewLine(u16(MAX_SIDE)),
  },
  PARAM.BYTES,
);
export const HEADER = { ...GRID_HEADER, TICK: Genetic.HEADER.TICK };

/** A *walk* is a pointer in a word's low bits, which wrap with POINTER_BITS, and from this bit on a count of jumps. */
export const JUMPS_SHIFT = 16;

/** Rows join a thread's queue of turns until it holds this many bots. */
export const QUEUED_BOTS = 512;
/** The bots whose leading jumps are made together. There is a bit of a u64 for each. */
export const BATCH = 64;
/** With a margin, so that an entry's fields fall into different sets of the cache. */
const QUEUE_LENGTH = QUEUED_BOTS + MAX_SIDE + 2 * BATCH;
/** The queue is an array for each field. An *entry* is the address of a bot's word in the first one. */
export const ENTRY = layOut({
  HEAD: i32(QUEUE_LENGTH),
  GENOTYPE: i32(QUEUE_LENGTH),
  WALK: i32(QUEUE_LENGTH),
  /** Where the walk has ended. It is a jump only if the bot has made all the jumps that a turn allows. */
  GENE: i32(QUEUE_LENGTH),
});
export const ENTRY_BYTES = 4;

/**
 * In a thread's scratch area. The kernel counts a statistic with `count(L.COUNTER.births, 1)`. `erased` is the bots
 * that edits have removed since the last tick.
 */
export const COUNTER = Genetic.layOutCounters([
  'population',
  'foodCells',
  'births',
  'deaths',
  'moves',
  'turns',
  'erased',
]);

export const PATCH_ROW_BYTES = 16;

export const SCRATCH = layOut(
  {
    /** The records of a moving bot's organs. */
    MOVING_BODY: arrayOf(RECORD, DIRECTIONS),
    /** For a world whose bots seek: the kinds along eight rays. */
    RINGS: onNewLine(u8(DIRECTIONS * 8)),
    RINGS_SEEN: u64(),
    /** Likewise: a copy of the kinds round a bot near an edge. */
    PATCH: u8(15 * PATCH_ROW_BYTES),
    QUEUE: arrayOf(ENTRY),
  },
  COUNTER.BYTES,
);

// Jobs.
export const WEATHER_JOB = 0;
export const TURNS_JOB = 1;

// A world's own layout starts from this one, with these.

/** A word for each of a world's parameters. Its own header starts at the result's BYTES. */
export function layOutWorldParams<Name extends string>(table: WordTable<Name>): Offsets<Name> {
  const own = Object.keys(table).filter((name) => !(name in PARAM)) as Name[];
  return { ...PARAM, ...layOut(fieldsNamed(own, u32()), HEADER.BYTES) };
}

/** A counter for each of a world's statistics. The result's BYTES is the size of a whole scratch area. */
export function layOutWorldCounters<Name extends string>(
  stats: readonly (CountedStat & { readonly name: Name })[],
): Offsets<Name> & typeof COUNTER {
  const own = stats.map(({ name }) => name).filter((name) => !(name in COUNTER));
  // The empty last field keeps the next thread's counters off this cache line.
  return {
    ...COUNTER,
    ...layOut({ ...fieldsNamed(own, i64()), END: onNewLine(u8(0)) }, SCRATCH.BYTES),
  } as Offsets<Name> & typeof COUNTER;
}

export const numberLayers = (table: LayerTable): Readonly<Record<string, number>> =>
  Object.fromEntries(Object.keys(table).map((name, index) => [name, index]));
