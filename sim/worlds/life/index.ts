import { ByteReader, checkPossible, nextChunk } from '../../core/bytes.ts';
import { changeList } from '../../core/changes/read.ts';
import type { Params } from '../../core/params.ts';
import type { PatternKind } from '../../core/patterns.ts';
import type { Contents, Setup, Size, World } from '../../core/world.ts';
import { LIFE_COLOURINGS } from './colours.ts';
import { LifeEngine, SNAPSHOT_LAYOUT, shapeOf } from './engine.ts';
import { Grid } from './grid.ts';
import { DEFAULT_SIZE, LIFE_PARAMS, type LifeSetup, MAX_SIDE } from './params.ts';
import { LIFE_PATTERNS } from './patterns/format.ts';
import { LIFE_PRESETS } from './presets.ts';
import { isElementary, readRule } from './rule.ts';
import { putSpans } from './spans.ts';
import { fillGrid, newestRowOf } from './start.ts';
import { LIFE_STYLES } from './styles.ts';

const CELLS_PER_THREAD = 1 << 19;

// Parameters reach a world only after they were checked against its table, which is what the casts rely on.
export const life: PatternKind = {
  name: 'life',
  label: 'Life',
  help: 'Conway’s Game of Life and its kin: cells that live or die by the count of their neighbours.',
  creature: 'cell',
  workUnit: 'cell updates',
  rulesVersion: 1,
  defaultSize: DEFAULT_SIZE,
  sides: { min: 1, max: MAX_SIDE },
  isSquare: false,
  firstSpeed: 15,
  params: LIFE_PARAMS,
  lists: { changes: changeList(LIFE_PARAMS) },
  presets: LIFE_PRESETS,
  stats: [{ name: 'population', label: 'Cells', help: 'The cells in a state other than 0.' }],
  charts: [{ title: 'Population', style: 'lines', series: [{ stat: 'population', colour: '#6fdcc0' }] }],
  colourings: LIFE_COLOURINGS,
  styles: LIFE_STYLES,
  hasPalette: true,
  patterns: LIFE_PATTERNS,
  contentKeys: ['rle', 'row'],
  snapshotLayout: SNAPSHOT_LAYOUT,
  gallery: {
    tick: 120,
    zoom: 1,
    presets: {
      lichen: { tick: 1500, zoom: 2 },
      'life-without-death': { tick: 500, zoom: 1 },
      highlife: { tick: 180, zoom: 2 },
      terminal: { tick: 20, zoom: 0 },
      'rule-30': { tick: 170, zoom: 0 },
      'rule-110': { tick: 250, zoom: 1 },
    },
  },

  defaultsFor: (_size: Size, { rule, density }: Params): Params =>
    rule !== undefined && density !== undefined && isElementary(readRule(String(rule)).rule)
      ? { firstRow: 'random' }
      : {},
  warnings: (): string[] => [],
  usefulThreads: ({ width, height }: Size): number => Math.floor((width * height) / CELLS_PER_THREAD),

  create(checked: Setup, contents: Contents, threads: number): World {
    const setup = checked as LifeSetup;
    const grid = new Grid(shapeOf(setup));
    fillGrid(grid, setup, contents);
    return new LifeEngine(life, setup, threads, grid, newestRowOf(grid, setup, contents));
  },

  layoutOf: (firstChunk: Uint8Array): number => new ByteReader(firstChunk).u32(),

  *restore(checked: Setup, chunks: Iterator<Uint8Array>, threads: number, layout: number): Generator<void, World> {
    const setup = checked as LifeSetup;
    const head = new ByteReader(nextChunk(chunks));
    checkPossible(head.u32() === layout);
    const x = head.u32();
    const y = head.u32();
    const newestRow = head.u32();
    checkPossible(newestRow < setup.height && x < setup.width && y < setup.height);
    checkPossible(Math.max(setup.width, setup.height) <= MAX_SIDE);
    const grid = new Grid(shapeOf(setup));
    for (let next = chunks.next(); !next.done; next = chunks.next()) {
      checkPossible(next.value.length % 4 === 0);
      // Copied, since a chunk may lie at any byte.
      putSpans(grid, new Int32Array(new Uint8Array(next.value).buffer), grid.shape.rule.states, { x: 0, y: 0 });
      yield;
    }
    grid.settle();
    return new LifeEngine(life, setup, threads, grid, newestRow, { x, y });
  },
};
