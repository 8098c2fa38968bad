import { bandCount } from '../../core/bands.ts';
import type { Params } from '../../core/params.ts';
import type { Contents, Setup, Size, World } from '../../core/world.ts';
import { newFamilyHistory } from '../../genetics/descent/family-history.ts';
import type { GeneticKind } from '../../genetics/genetics.ts';
import { BOTS_COLOURINGS } from './colourings.ts';
import { BotsEngine } from './engine.ts';
import { BOTS_GENETICS } from './genetics.ts';
import type { BotsSetup } from './geometry.ts';
import { BOTS_EVENTS } from './habits.ts';
import { BOTS_LAYERS } from './layers.ts';
import { MAX_SIDE } from './layout.ts';
import { BOTS_PARAMS, type BotsParams, warningsFor } from './params.ts';
import { populate } from './populate.ts';
import { BOTS_PRESETS } from './presets.ts';
import { CONTENT_KEYS, readScene } from './scene.ts';
import { layoutOf, restoreGrid, SNAPSHOT_LAYOUT } from './snapshot.ts';
import { BOTS_CHARTS, BOTS_STATS } from './stats.ts';
import { REACH } from './turn-order.ts';

const CELLS_PER_THREAD = 16_384;

// Parameters reach a world only after they were checked against its table, which is what the casts rely on.
export const bots: GeneticKind = {
  name: 'bots',
  label: 'Bots',
  help: 'Programs of 64 genes that bask, bite, grow organs and breed.',
  creature: 'bot',
  workUnit: 'turns',
  rulesVersion: 1,
  defaultSize: { width: 384, height: 216 },
  sides: { min: 8, max: MAX_SIDE },
  isSquare: false,
  firstSpeed: 100,
  params: BOTS_PARAMS,
  layers: BOTS_LAYERS,
  presets: BOTS_PRESETS,
  stats: BOTS_STATS,
  charts: BOTS_CHARTS,
  colourings: BOTS_COLOURINGS,
  events: BOTS_EVENTS,
  hasDescent: true,
  genetics: BOTS_GENETICS,
  contentKeys: CONTENT_KEYS,
  snapshotLayout: SNAPSHOT_LAYOUT,
  gallery: { tick: 2500, zoom: 0 },

  warnings: (params: Params): string[] => warningsFor(params as BotsParams),

  usefulThreads: ({ width, height }: Size): number =>
    Math.floor(Math.min(bandCount(height, REACH) / 2, (width * height) / CELLS_PER_THREAD)),

  create(checked: Setup, contents: Contents, threads: number): World {
    const setup = checked as BotsSetup;
    const scene = readScene(setup, contents);
    return new BotsEngine(bots, setup, threads, (grid) => {
      populate(grid, setup, scene);
      return newFamilyHistory(setup.tick, grid.population);
    });
  },

  layoutOf,

  restore(checked: Setup, chunks: Iterator<Uint8Array>, threads: number, layout: number): World {
    const setup = checked as BotsSetup;
    return new BotsEngine(bots, setup, threads, (grid, tree) => restoreGrid(grid, tree, setup, chunks, layout));
  },
};
