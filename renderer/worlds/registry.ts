import { botsView } from './bots/index.ts';
import { gomokuView } from './gomoku/index.ts';
import { lifeView } from './life/index.ts';
import { stonesView } from './stones/index.ts';
import { wildView } from './wild/index.ts';
import type { WorldView } from './world-view.ts';

/** By the name of the world, in the order of the manual and of every list of worlds. */
export const VIEWS: Readonly<Record<string, WorldView>> = {
  wild: wildView,
  bots: botsView,
  stones: stonesView,
  life: lifeView,
  gomoku: gomokuView,
};

/** Sorts worlds into that order. */
export const inOrder = <World extends { readonly name: string }>(worlds: readonly World[]): World[] =>
  Object.keys(VIEWS).flatMap((name) => worlds.filter((world) => world.name === name));

export const viewOf = (world: string): WorldView => VIEWS[world];
