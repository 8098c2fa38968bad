import { ByteReader } from '../../core/bytes.ts';
import { changeList } from '../../core/changes/read.ts';
import type { Params } from '../../core/params.ts';
import type { Contents, Preset, Setup, World, WorldKind } from '../../core/world.ts';
import { GomokuEngine } from './engine.ts';
import { GOMOKU_COLOURINGS, GOMOKU_STYLES } from './painter.ts';
import { GOMOKU_PARAMS, type GomokuSetup, SIDES } from './params.ts';
import { readGame, readPlayers } from './scene.ts';
import { restoreState, SNAPSHOT_LAYOUT } from './snapshot.ts';
import { GOMOKU_CHARTS, GOMOKU_EVENTS, GOMOKU_STATS } from './stats.ts';
import { NO_GAMES } from './tally.ts';

const PRESETS: readonly Preset[] = [
  {
    name: 'league',
    label: 'League',
    help: 'Players with random tables meet, and the winners breed. Play the champion of any generation.',
    params: {},
  },
  {
    name: 'club',
    label: 'Small club',
    help: 'Few players and few games, so luck counts, and skill comes slowly.',
    params: { population: 24, challenges: 3, mutationRate: 0.2, mutationStep: 16 },
  },
  {
    name: 'drift',
    label: 'No selection',
    help: 'Losers breed as often as winners: the control to hold the others against.',
    params: { breeders: 1 },
  },
];

// Sizes and parameters reach a world only after they were checked, which is what the casts rely on.
export const gomoku: WorldKind = {
  name: 'gomoku',
  label: 'Five in a row',
  help: 'Players of five in a row evolve from random tables, and you can take on the champion of any generation.',
  creature: 'player',
  workUnit: 'games',
  rulesVersion: 1,
  defaultSize: { width: SIDES[0], height: SIDES[0] },
  sides: { min: SIDES[0], max: SIDES[1], only: SIDES },
  isSquare: true,
  firstSpeed: 1,
  params: GOMOKU_PARAMS,
  lists: { changes: changeList(GOMOKU_PARAMS) },
  presets: PRESETS,
  stats: GOMOKU_STATS,
  charts: GOMOKU_CHARTS,
  colourings: GOMOKU_COLOURINGS,
  styles: GOMOKU_STYLES,
  events: GOMOKU_EVENTS,
  // A tick is a whole generation.
  experimentTicks: 40,
  contentKeys: ['players', 'moves', 'opponent', 'colour'],
  snapshotLayout: SNAPSHOT_LAYOUT,
  gallery: { tick: 8, zoom: 0 },
  opponent: 'the classic player',

  warnings: ({ breeders }: Params): string[] =>
    breeders === 1 ? ['Every player breeds, so nothing is selected, and the scores only drift.'] : [],
  usefulThreads: (): number => 4,

  create(checked: Setup, contents: Contents, threads: number): World {
    const setup = checked as GomokuSetup;
    const game = readGame(setup.width, contents);
    const players = readPlayers(setup, contents);
    const params = { ...setup.params, population: players.length };
    return new GomokuEngine(gomoku, { ...setup, params }, { players, game, record: 0, tally: NO_GAMES }, threads);
  },

  layoutOf: (firstChunk: Uint8Array): number => new ByteReader(firstChunk).u8(),

  restore(checked: Setup, chunks: Iterator<Uint8Array>, threads: number, layout: number): World {
    const setup = checked as GomokuSetup;
    return new GomokuEngine(gomoku, setup, restoreState(setup, chunks, layout), threads);
  },
};
