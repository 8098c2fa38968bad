import { changeList } from '../../core/changes/read.ts';
import type { Params } from '../../core/params.ts';
import type { Contents, Preset, Setup, Size, World, WorldKind } from '../../core/world.ts';
import { Ancestry, STONES_EVENTS } from './ancestry.ts';
import { StonesEngine } from './engine.ts';
import { checkStoneCount, DEFAULT_SIDE, defaultStones, SIDES, STONES_PARAMS, type StonesSetup } from './params.ts';
import { readStones } from './scene.ts';
import { restoreStones } from './snapshot.ts';
import { STONES_CHARTS, STONES_STATS } from './stats.ts';
import { Store } from './store.ts';
import { STONES_COLOURINGS } from './views.ts';

const PRESETS: readonly Preset[] = [
  {
    name: 'commons',
    label: 'Commons',
    help: 'Stones crowd together, and those inside a run take weights from its ends.',
    params: {},
  },
  {
    name: 'universe',
    label: 'Universe',
    help: 'The barest rules: all see the same board, and a stone may slide far in one tick.',
    params: { view: 'fixed', moveOnce: false },
  },
  {
    name: 'sight',
    label: 'Far sight',
    help: 'Weights cross any gap, so stones grow alike from afar.',
    params: { lines: 'sight' },
  },
  {
    name: 'selfish',
    label: 'Selfish neurons',
    help: 'Each neuron has a heritable urge to be passed on, and the keen ones spread.',
    params: { exchange: 'evolved' },
  },
  {
    name: 'hermits',
    label: 'Hermits',
    help: 'No exchange: the control to hold the others against.',
    params: { exchangeFactor: 0 },
  },
];

// Parameters reach a world only after they were checked against its table, which is what the casts rely on.
export const stones: WorldKind = {
  name: 'stones',
  label: 'Stones',
  help: 'Stones with neural networks, which move on a board and pass their weights to each other.',
  creature: 'stone',
  workUnit: 'wishes',
  rulesVersion: 1,
  defaultSize: { width: DEFAULT_SIDE, height: DEFAULT_SIDE },
  sides: SIDES,
  isSquare: true,
  firstSpeed: 1,
  params: STONES_PARAMS,
  lists: { changes: changeList(STONES_PARAMS) },
  presets: PRESETS,
  stats: STONES_STATS,
  charts: STONES_CHARTS,
  colourings: STONES_COLOURINGS,
  events: STONES_EVENTS,
  hasDescent: true,
  contentKeys: ['stones'],
  snapshotLayout: 1,
  gallery: { tick: 150, zoom: 1 },

  defaultsFor: ({ width }: Size): Params => ({ stones: defaultStones(width) }),
  warnings: (): string[] => [],
  usefulThreads: (): number => 1,

  create(checked: Setup, contents: Contents): World {
    const setup = checked as StonesSetup;
    const states = readStones(setup, contents);
    const store = new Store(setup);
    const ancestry = new Ancestry(store.traced, setup.tick);
    const founders = Array.from(states, (state) => store.keep({ ...state, ...ancestry.found() }));
    ancestry.note(setup.tick, founders);
    return new StonesEngine(stones, setup, store, ancestry, founders);
  },

  restore(checked: Setup, chunks: Iterator<Uint8Array>): World {
    const setup = checked as StonesSetup;
    checkStoneCount(setup, setup.params.stones);
    const store = new Store(setup);
    const ancestry = new Ancestry(store.traced, setup.tick);
    const stored = restoreStones(setup, ancestry, store, chunks);
    return new StonesEngine(stones, setup, store, ancestry, stored.stones, stored.events);
  },
};
