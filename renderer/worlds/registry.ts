import { botsView } from './bots/index.ts';
import type { WorldView } from './world-view.ts';

const VIEWS: Readonly<Record<string, WorldView>> = { bots: botsView };

export const viewOf = (world: string): WorldView => VIEWS[world];
