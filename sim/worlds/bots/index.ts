import { changeList } from '../../core/changes/read.ts';
import type { Params } from '../../core/params.ts';
import type { Contents, Setup, Size, World } from '../../core/world.ts';
import { newFamilyHistory } from '../../genetics/descent/family-history.ts';
import type { GeneticKind } from '../../genetics/genetics.ts';
import { cellChangeForms } from '../../genetics/grid/changes.ts';
import { GRID_FACTS, usefulThreads } from '../../genetics/grid/kind.ts';
import { populate } from '../../genetics/grid/populate.ts';
import { BOTS_EVENTS } from './chronicle.ts';
import { BOTS_COLOURINGS } from './colourings.ts';
import { BotsEngine } from './engine.ts';
import { BOTS_GENETICS } from './genetics.ts';
import { BOTS_LAYERS } from './layers.ts';
import { BOTS_PARAMS, type BotsParams, type BotsSetup, warningsFor } from './params.ts';
import { BOTS_PRESETS } from './presets.ts';
import { REACH } from './rules.ts';
import { readScene } from './scene.ts';
import { layoutOf, restoreBots, SNAPSHOT_LAYOUT } from './snapshot.ts';
import { sow } from './sowing.ts';
import { BOTS_ARTWORK } from './sprites.ts';
import { BOTS_CHARTS, BOTS_STATS } from './stats.ts';

// Parameters reach a world only after they were checked against its table, which is what the casts rely on.
export const bots: GeneticKind = {
  ...GRID_FACTS,
  name: 'bots',
  label: 'Bots',
  help: 'Programs of 64 genes that bask, bite, grow organs and breed.',
  rulesVersion: 1,
  firstSpeed: 100,
  params: BOTS_PARAMS,
  lists: { changes: changeList(BOTS_PARAMS, cellChangeForms) },
  layers: BOTS_LAYERS,
  presets: BOTS_PRESETS,
  stats: BOTS_STATS,
  charts: BOTS_CHARTS,
  colourings: BOTS_COLOURINGS,
  artwork: BOTS_ARTWORK,
  events: BOTS_EVENTS,
  genetics: BOTS_GENETICS,
  snapshotLayout: SNAPSHOT_LAYOUT,
  gallery: { tick: 2500, zoom: 0, presets: { twilight: { tick: 6000, zoom: 0 } } },

  warnings: (params: Params): string[] => warningsFor(params as BotsParams),

  usefulThreads: (size: Size): number => usefulThreads(size, REACH),

  create(checked: Setup, contents: Contents, threads: number): World {
    const setup = checked as BotsSetup;
    const scene = readScene(setup, contents);
    return new BotsEngine(bots, setup, threads, (grid) => {
      populate(grid, setup, scene);
      if (scene.isNew) sow(grid, setup, scene.founders);
      return newFamilyHistory(setup.tick, grid.population);
    });
  },

  layoutOf,

  restore(checked: Setup, chunks: Iterator<Uint8Array>, threads: number, layout: number): World {
    const setup = checked as BotsSetup;
    return new BotsEngine(bots, setup, threads, (grid, tree) => restoreBots(grid, tree, setup, chunks, layout));
  },
};
