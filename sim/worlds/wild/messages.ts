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
}

export type WildMessages = GridMessages<WildDetails>;
