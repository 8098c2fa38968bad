// What the window is told about bots.
import type { GridDetails, GridMessages } from '../../genetics/grid/messages.ts';
import type { OrganRole } from './organs.ts';

export { DRAWINGS, head } from './artwork.ts';
export { BOTS_ARTWORK } from './sprites.ts';

export type { OrganRole };

export interface BotDetails extends GridDetails<OrganRole> {
  readonly diet: readonly { readonly label: string; readonly colour: string; readonly share: number }[];
}

export type BotsMessages = GridMessages<BotDetails>;
