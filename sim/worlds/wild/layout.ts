// What the wild adds to the grid's memory, which genetics/grid/layout.ts describes.
import { choiceWords } from '../../core/kernel-params.ts';
import { arrayOf, i32, layOut, u8, u32, u64, v128 } from '../../core/memory-layout.ts';
import { DIRECTIONS } from '../../genetics/genome.ts';
import * as Grid from '../../genetics/grid/layout.ts';
import { WILD_LAYERS } from './layers.ts';
import { WILD_PARAMS } from './params.ts';
import { MAX_SIGHT, SEEK_OPERANDS } from './rules.ts';
import { WILD_STATS } from './stats.ts';
import { TRADES } from './traits.ts';

export * from '../../genetics/grid/layout.ts';

// A head's kind shows its trade, so that a ray or a search for a place need not read a record.
/** A plant that is not wood. */
export const GRASS: number = Grid.HEAD;
export const WOOD: number = Grid.HEAD | 1;
export const GRAZER: number = Grid.HEAD | 2;
export const HUNTER: number = Grid.HEAD | 4;
/** In a head's kind, either of these bits makes an animal. */
export const ANIMAL = 6;
/** Under this mask, only the heads of plants are HEAD. */
export const PLANT_MASK: number = Grid.ORGAN | ANIMAL;
/** The kind of a plant's leaf or muscle has all of these bits. */
export const SOFT: number = Grid.ORGAN | 0x10;

/** A byte in a head's record, with the fields below. */
export const POSE: number = Grid.OWN;
export const FACING_BITS = 7;
/** The direction of the parent. It is 0 without HAS_STEM. */
export const STEM_SHIFT = 3;
export const HAS_STEM = 0x40;
export const STEM_BITS: number = HAS_STEM | (7 << STEM_SHIFT);
/** It repeats the kind, so that the pose holds all that a scene adds to a bot. */
export const IS_WOOD = 0x80;

/** In a plant's record: a bit for each direction in which it has a leaf. */
export const LEAVES: number = Grid.OWN + 1;
/** In an animal's record: how far its last turn took it. Across is the low four bits and down the high, both signed. */
export const STRIDE: number = Grid.OWN + 1;

export const PARAM = Grid.layOutWorldParams(WILD_PARAMS);
export const CHOICE = choiceWords(WILD_PARAMS);
export const LAYER = Grid.numberLayers(WILD_LAYERS);
export const COUNTER = Grid.layOutWorldCounters(WILD_STATS);

/** What a seek finds. Each field is a mask, and the kind that a cell must have under it. */
export const QUARRY = layOut({
  CELLS: u8(2),
  FOOD: u8(2),
  /** Those that count as their heads do, since their own kinds do not tell. */
  ORGANS: u8(2),
});
/** For one ring: the swizzles that take its cells from the rows north and south of a head, and from its own. */
export const RING_LANES = layOut({ NORTH: v128(), SOUTH: v128(), LEVEL: v128() });

/** Where a leaf lies from its head. NEIGHBOURS are its own, as bits of the kernel's `bodiesRound` that head. */
export const LEAF = layOut({ NEIGHBOURS: u64(), ACROSS: i32(), DOWN: i32(), STEP: i32() });

const OWN_HEADER = layOut(
  {
    /** animalAge, or the largest u32 where there is no limit. */
    OLDEST_ANIMAL: u32(),
    /** Written before each tick. */
    SEED_STREAM: u32(2),
    /** By direction: what a step adds to a stride's two halves. */
    STRIDES: u8(8),
    /** By direction. */
    LEAF_PLACES: arrayOf(LEAF, DIRECTIONS),
    /** By trade and operand. */
    QUARRIES: arrayOf(QUARRY, TRADES.length * SEEK_OPERANDS),
    /** By steps, from 1. */
    RING_LANES: arrayOf(RING_LANES, MAX_SIGHT),
    /** Constants: added to a kind, the first makes walls and water the only signed bytes below the second. */
    WALL_TO_LOWEST: u8(),
    PAST_WATER: u8(),
  },
  PARAM.BYTES,
);
export const HEADER = { ...Grid.HEADER, ...OWN_HEADER };
