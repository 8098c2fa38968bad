// What the window is told about bots.
import type { GridDetails, GridMessages } from '../../genetics/grid/messages.ts';
import type { Membership } from '../../genetics/guide/messages.ts';
import type { OrganRole } from './organs.ts';

export { DRAWINGS, head } from './artwork.ts';
export { BOTS_ARTWORK } from './sprites.ts';

export type { OrganRole };

export interface BotDetails extends GridDetails<OrganRole>, Membership {}

export type BotsMessages = GridMessages<BotDetails>;
