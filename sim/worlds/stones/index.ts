import { changeList } from '../../core/changes/read.ts';
import type { Params } from '../../core/params.ts';
import type { Contents, Setup, Size, World, WorldKind } from '../../core/world.ts';
import { Ancestry, TAKEOVER_EVENT } from './ancestry.ts';
import { Archive } from './archive.ts';
import { STONES_COLOURINGS } from './colourings.ts';
import { StonesEngine } from './engine.ts';
import { JamWatch, MELT_EVENT } from './jams.ts';
import { checkStoneCount, DEFAULT_SIDE, defaultStones, SIDES, STONES_PARAMS, type StonesSetup } from './params.ts';
import { STONES_PRESETS } from './presets.ts';
import { readStones } from './scene.ts';
import { type Observers, restoreStones, SNAPSHOT_LAYOUT } from './snapshot.ts';
import { STONES_CHARTS, STONES_STATS } from './stats.ts';
import { Store } from './store.ts';

/** Slow enough to play out each tick. */
const WATCHING_SPEED = 1;
/** Quick enough to show the learning within a minute. */
const LEARNING_SPEED = 100;

const observersOf = ({ tick }: StonesSetup, { traced }: Store): Observers => ({
  ancestry: new Ancestry(traced, tick),
  jams: new JamWatch(),
  archive: new Archive(),
});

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
  firstSpeed: WATCHING_SPEED,
  params: STONES_PARAMS,
  lists: { changes: changeList(STONES_PARAMS) },
  presets: STONES_PRESETS,
  stats: STONES_STATS,
  charts: STONES_CHARTS,
  colourings: STONES_COLOURINGS,
  events: [MELT_EVENT, TAKEOVER_EVENT],
  experimentTicks: 3000,
  hasDescent: true,
  contentKeys: ['stones'],
  snapshotLayout: SNAPSHOT_LAYOUT,
  gallery: { tick: 150, zoom: 1, presets: { dance: { tick: 3000, zoom: 1 }, 'small-dance': { tick: 3000, zoom: 1 } } },

  defaultsFor: ({ width }: Size): Params => ({ stones: defaultStones(width) }),
  firstSpeedFor: ({ view }: Params): number => (view === 'near' ? LEARNING_SPEED : WATCHING_SPEED),
  warnings: ({ exchange, exchangeFactor }: Params): string[] =>
    exchange === 'evolved' && exchangeFactor === 1
      ? ['With an exchange factor of 1 every weight is passed on, so preferences make no difference.']
      : [],
  usefulThreads: (): number => 1,

  create(checked: Setup, contents: Contents): World {
    const setup = checked as StonesSetup;
    const states = readStones(setup, contents);
    const store = new Store(setup);
    const observers = observersOf(setup, store);
    const founders = Array.from(states, (state) => store.keep({ ...state, ...observers.ancestry.found() }));
    return new StonesEngine(stones, setup, store, observers, founders).observe();
  },

  restore(checked: Setup, chunks: Iterator<Uint8Array>, _threads: number, layout: number): World {
    const setup = checked as StonesSetup;
    checkStoneCount(setup, setup.params.stones);
    const store = new Store(setup);
    const observers = observersOf(setup, store);
    const stored = restoreStones(setup, observers, store, chunks, layout);
    return new StonesEngine(stones, setup, store, observers, stored.stones, stored.lastTick);
  },
};
