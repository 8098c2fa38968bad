import { botsView } from './bots/index.ts';
import { gomokuView } from './gomoku/index.ts';
import { lifeView } from './life/index.ts';
import { stonesView } from './stones/index.ts';
import { wildView } from './wild/index.ts';
import type { WorldView } from './world-view.ts';

/** By the name of the world, in the order of the manual. */
export const VIEWS: Readonly<Record<string, WorldView>> = {
  bots: botsView,
  wild: wildView,
  stones: stonesView,
  life: lifeView,
  gomoku: gomokuView,
};

export const viewOf = (world: string): WorldView => VIEWS[world];
