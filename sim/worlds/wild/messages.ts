// What the window is told about the wild.
import type { GridDetails, GridMessages } from '../../genetics/grid/messages.ts';
import type { OrganRole } from './instructions.ts';
import type { Trade } from './traits.ts';

export interface WildDetails extends GridDetails<OrganRole> {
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

/** A close-up is a list of things, each this many numbers long, with these fields. */
export const THING_FIELDS = 10;
export const ThingField = {
  /** An index into SHAPES. */
  shape: 0,
  /** For an organ, the shape of its head. For all else, its own. */
  owner: 1,
  x: 2,
  y: 3,
  /** A pixel. */
  colour: 4,
  /** An organ's direction from its head, the stem of wood or -1 for a root, or else the facing. */
  direction: 5,
  /** For wood, the heads that it bears, itself included, up to HEAVIEST_LOAD. For other heads, energy from 0 to 255. */
  size: 6,
  /** How far an animal's last turn took it. Its organs have the same. */
  strideX: 7,
  strideY: 8,
  /** The direction of a head's last bite, or -1. */
  bite: 9,
} as const;

export const HEAVIEST_LOAD = 16;
/** A larger view lists no plants: they are too small to make out, and too many to draw. */
export const MOST_CELLS_WITH_PLANTS = 16_000;

export const SHAPES = ['grass', 'wood', 'grazer', 'hunter', 'leaf', 'muscle', 'spike', 'carrion', 'wall'] as const;
export type Shape = (typeof SHAPES)[number];
