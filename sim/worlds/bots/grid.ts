// The bots' memory, as the main thread sees it between ticks.

import { GENES } from '../../genetics/genome.ts';
import { Grid, type GridPlan } from '../../genetics/grid/grid.ts';
import { BOTS_LAYERS } from './layers.ts';
import * as L from './layout.ts';
import type { BotsSetup } from './params.ts';
import { REACH } from './rules.ts';
import { BOTS_STATS } from './stats.ts';

const PLAN: GridPlan = {
  kernel: 'bots',
  layers: BOTS_LAYERS,
  stats: BOTS_STATS,
  header: L.HEADER,
  counters: L.COUNTER,
  reach: REACH,
  sight: L.SIGHT,
  hashedOwnBits: 0,
  irradiatedGenes: GENES,
};

export const botsGrid = (setup: BotsSetup, threads: number): Grid => new Grid(PLAN, setup, threads);
