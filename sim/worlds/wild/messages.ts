// What the window is told about the wild.
import type { GridDetails, GridMessages } from '../../genetics/grid/messages.ts';
import type { Membership } from '../../genetics/guide/messages.ts';
import type { OrganRole } from './instructions.ts';
import type { Trade } from './traits.ts';

export { DRAWINGS } from './artwork.ts';
export { placePlants } from './plant-sprites.ts';
export { animalsAmong, headingOf, isAnimalHead, placeAnimal, placeLifeless, WILD_ARTWORK } from './sprites.ts';
export { keyOf, MOST_CELLS_WITH_PLANTS, readThings, type Thing } from './things.ts';

export interface WildDetails extends GridDetails<OrganRole>, Membership {
  readonly trade: Trade;
  readonly flavour: number;
  readonly palate: number;
  /** The share of a meal that is digested: of a plant by the grazers near it, or by a grazer of the plants near it. */
  readonly relish: number | null;
  readonly facing: number;
  readonly wood: boolean;
  /** The heads in its body. */
  readonly bodySize: number;
  /** Where those heads and their organs are, as pairs of x and y. Of a huge body, only the part nearest the root. */
  readonly bodyHeads: Uint16Array;
  readonly bodyOrgans: Uint16Array;
}

export type WildMessages = GridMessages<WildDetails>;
