import type { World } from '../../core/world.ts';
import { GridEngine } from './engine.ts';
import type { GridSetup } from './geometry.ts';
import type { Grid } from './grid.ts';
import type { GridDetails } from './messages.ts';

export type Engine = GridEngine<GridSetup, Grid, GridDetails>;

export function engineOf(world: World): Engine {
  if (!(world instanceof GridEngine)) throw new Error(`A ${world.kind.name} world has no families.`);
  return world;
}
