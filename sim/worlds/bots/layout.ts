// What the bots add to the grid's memory, which genetics/grid/layout.ts describes.
import { choiceWords } from '../../core/kernel-params.ts';
import { i32, layOut, u8, u64 } from '../../core/memory-layout.ts';
import { GENES } from '../../genetics/genome.ts';
import * as Grid from '../../genetics/grid/layout.ts';
import { BOTS_LAYERS } from './layers.ts';
import { BOTS_PARAMS } from './params.ts';
import { BOTS_STATS } from './stats.ts';

export * from '../../genetics/grid/layout.ts';

/** In a head's record: of the recent diet, out of 255. Light is the rest. */
export const BITES_SHARE: number = Grid.OWN;
export const FOOD_SHARE: number = Grid.OWN + 1;

/** How far a turn can depend on other cells: four moves, a bite at an organ, and that bot's farthest organ. */
export const SIGHT = 7;

export const PARAM = Grid.layOutWorldParams(BOTS_PARAMS);
/** The kernel compares a choice with `L.CHOICE.organs.simple`. */
export const CHOICE = choiceWords(BOTS_PARAMS);
export const LAYER = Grid.numberLayers(BOTS_LAYERS);
export const COUNTER = Grid.layOutWorldCounters(BOTS_STATS);

/** Worked out from the parameters, so that the kernel need not. */
const OWN_HEADER = layOut(
  {
    /** A bit for each gene that is a jump. */
    ORGAN_JUMPS: u64(),
    /** 7 where the operand counts, and 0 where it is always north. */
    PLACEMENT_MASK: i32(),
    /** organCost, or more than any energy where organs cannot grow. */
    GROWTH_COST: i32(),
    /** By pointer: the pointer mod the organ's length. */
    ORGAN_WRAP: u8(2 * GENES),
  },
  PARAM.BYTES,
);
export const HEADER = { ...Grid.HEADER, ...OWN_HEADER };
