// What the window is told about the wild.
import type { GridDetails, GridMessages } from '../../genetics/grid/messages.ts';
import type { OrganRole } from './instructions.ts';
import type { Trade } from './traits.ts';

export interface WildDetails extends GridDetails<OrganRole> {
  readonly trade: Trade;
  readonly flavour: number;
  readonly palate: number;
  readonly facing: number;
  readonly wood: boolean;
  /** The heads in its body. */
  readonly bodySize: number;
}

export type WildMessages = GridMessages<WildDetails>;
