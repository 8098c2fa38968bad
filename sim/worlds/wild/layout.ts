// What the wild adds to the grid's memory, which genetics/grid/layout.ts describes.
import { choiceWords } from '../../core/kernel-params.ts';
import { layOut, u8, u32 } from '../../core/memory-layout.ts';
import * as Grid from '../../genetics/grid/layout.ts';
import { WILD_LAYERS } from './layers.ts';
import { WILD_PARAMS } from './params.ts';
import { WILD_STATS } from './stats.ts';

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

const OWN_HEADER = layOut(
  {
    /** animalAge, or the largest u32 where there is no limit. */
    OLDEST_ANIMAL: u32(),
    /** Written before each tick. */
    SEED_STREAM: u32(2),
    /** By direction: what a step adds to a stride's two halves. */
    STRIDES: u8(8),
  },
  PARAM.BYTES,
);
export const HEADER = { ...Grid.HEADER, ...OWN_HEADER };
