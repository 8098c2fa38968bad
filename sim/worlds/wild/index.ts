import { nextChunk } from '../../core/bytes.ts';
import { changeList } from '../../core/changes/read.ts';
import type { Params } from '../../core/params.ts';
import type { Contents, Setup, Size, World } from '../../core/world.ts';
import { newFamilyHistory } from '../../genetics/descent/family-history.ts';
import { Tree } from '../../genetics/descent/tree.ts';
import type { GeneticKind } from '../../genetics/genetics.ts';
import { cellChangeForms } from '../../genetics/grid/changes.ts';
import { readGridCopy } from '../../genetics/grid/copy.ts';
import { GRID_FACTS, usefulThreads } from '../../genetics/grid/kind.ts';
import { populate } from '../../genetics/grid/populate.ts';
import { WILD_CHARTS, WILD_GROUPS } from './charts.ts';
import { WILD_COLOURINGS } from './colourings.ts';
import { readDiaryNotes, WILD_EVENTS } from './diary.ts';
import { WildEngine } from './engine.ts';
import { WILD_GENETICS } from './genetics.ts';
import { WildGrid } from './grid.ts';
import { WILD_LAYERS } from './layers.ts';
import { WILD_PARAMS, type WildParams, type WildSetup, warningsFor } from './params.ts';
import { WILD_PRESETS } from './presets.ts';
import { REACH } from './rules.ts';
import { readScene } from './scene.ts';
import { restoreWild, SNAPSHOT_LAYOUT, saveWild, type WildCopy } from './snapshot.ts';
import { sow } from './sowing.ts';
import { WILD_ARTWORK } from './sprites.ts';
import { WILD_STATS } from './stats.ts';
import { TRADES } from './traits.ts';

function emptyGrid(setup: WildSetup, threads: number): { grid: WildGrid; tree: Tree } {
  const grid = new WildGrid(setup, threads);
  WildEngine.writeParams(grid, setup);
  return { grid, tree: new Tree(grid, grid) };
}

// Parameters reach a world only after they were checked against its table, which is what the casts rely on.
export const wild: GeneticKind = {
  ...GRID_FACTS,
  name: 'wild',
  label: 'The wild',
  help: 'Grass and forests, the herds that graze them, and hunters. Each is a program of 64 genes.',
  rulesVersion: 1,
  firstSpeed: 50,
  params: WILD_PARAMS,
  lists: { changes: changeList(WILD_PARAMS, (setup) => cellChangeForms(setup, TRADES)) },
  layers: WILD_LAYERS,
  presets: WILD_PRESETS,
  stats: WILD_STATS,
  charts: WILD_CHARTS,
  groups: WILD_GROUPS,
  colourings: WILD_COLOURINGS,
  artwork: WILD_ARTWORK,
  events: WILD_EVENTS,
  genetics: WILD_GENETICS,
  snapshotLayout: SNAPSHOT_LAYOUT,
  gallery: {
    tick: 1500,
    zoom: 0,
    presets: {
      genesis: { tick: 600, zoom: 0 },
      thorns: { tick: 4000, zoom: 0 },
      seasons: { tick: 1000, zoom: 0 },
      cascade: { tick: 2600, zoom: 0 },
    },
  },

  warnings: (params: Params): string[] => warningsFor(params as WildParams),

  usefulThreads: (size: Size): number => usefulThreads(size, REACH),

  create(checked: Setup, contents: Contents, threads: number): World {
    const setup = checked as WildSetup;
    const scene = readScene(setup, contents);
    const { grid, tree } = emptyGrid(setup, threads);
    populate(grid, setup, scene);
    if (scene.isNew) sow(grid, setup, scene.founders);
    return new WildEngine(wild, setup, threads, { grid, tree, history: newFamilyHistory(setup.tick, grid.population) });
  },

  readCopy: (copy: unknown) =>
    readGridCopy(copy as WildCopy, (...parts) => saveWild((copy as WildCopy).diary, ...parts)),

  *restore(checked: Setup, chunks: Iterator<Uint8Array>, threads: number): Generator<void, World> {
    const setup = checked as WildSetup;
    const diary = readDiaryNotes(nextChunk(chunks));
    const { grid, tree } = emptyGrid(setup, threads);
    const history = yield* restoreWild(grid, tree, setup, chunks);
    return new WildEngine(wild, setup, threads, { grid, tree, history }, diary);
  },
};
