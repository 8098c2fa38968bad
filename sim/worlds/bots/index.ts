import { changeList } from '../../core/changes/read.ts';
import type { Params } from '../../core/params.ts';
import type { Contents, Setup, Size, World } from '../../core/world.ts';
import { newFamilyHistory } from '../../genetics/descent/family-history.ts';
import { Tree } from '../../genetics/descent/tree.ts';
import type { GeneticKind } from '../../genetics/genetics.ts';
import { cellChangeForms } from '../../genetics/grid/changes.ts';
import { type GridCopy, readGridCopy } from '../../genetics/grid/copy.ts';
import type { Grid } from '../../genetics/grid/grid.ts';
import { GRID_FACTS, usefulThreads } from '../../genetics/grid/kind.ts';
import { populate } from '../../genetics/grid/populate.ts';
import { BOTS_EVENTS } from './chronicle.ts';
import { BOTS_COLOURINGS } from './colourings.ts';
import { BotsEngine } from './engine.ts';
import { BOTS_GENETICS } from './genetics.ts';
import { botsGrid } from './grid.ts';
import { BOTS_LAYERS } from './layers.ts';
import { BOTS_PARAMS, type BotsParams, type BotsSetup, warningsFor } from './params.ts';
import { BOTS_PRESETS } from './presets.ts';
import { REACH } from './rules.ts';
import { readScene } from './scene.ts';
import { layoutOf, restoreBots, SNAPSHOT_LAYOUT, saveBots } from './snapshot.ts';
import { sow } from './sowing.ts';
import { BOTS_ARTWORK } from './sprites.ts';
import { BOTS_CHARTS, BOTS_STATS } from './stats.ts';

function emptyGrid(setup: BotsSetup, threads: number): { grid: Grid; tree: Tree } {
  const grid = botsGrid(setup, threads);
  BotsEngine.writeParams(grid, setup);
  return { grid, tree: new Tree(grid, grid) };
}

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
    const { grid, tree } = emptyGrid(setup, threads);
    populate(grid, setup, scene);
    if (scene.isNew) sow(grid, setup, scene.founders);
    return new BotsEngine(bots, setup, threads, { grid, tree, history: newFamilyHistory(setup.tick, grid.population) });
  },

  layoutOf,

  readCopy: (copy: unknown) => readGridCopy(copy as GridCopy, saveBots),

  *restore(checked: Setup, chunks: Iterator<Uint8Array>, threads: number, layout: number): Generator<void, World> {
    const setup = checked as BotsSetup;
    const { grid, tree } = emptyGrid(setup, threads);
    const history = yield* restoreBots(grid, tree, setup, chunks, layout);
    return new BotsEngine(bots, setup, threads, { grid, tree, history });
  },
};
