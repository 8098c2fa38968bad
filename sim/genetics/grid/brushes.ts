// Strokes of the user's brushes. A stroke's effect depends only on the world and the stroke, so it can be replayed.

import * as z from 'zod/mini';
import { InputError } from '../../core/errors.ts';
import { draw, mix, streamOf } from '../../core/random.ts';
import { entry, listOf, readList, wholeNumber } from '../../core/scene-lists.ts';
import { counted } from '../../core/words.ts';
import type { PlannedAction } from '../../core/world.ts';
import { genomeOf } from './founders.ts';
import type { GridSetup } from './geometry.ts';
import { type Grid, type GridKernel, isHead } from './grid.ts';
import * as L from './layout.ts';
import { BRUSH_NAMES, type BrushName, LARGEST_BRUSH, type Stroke, spansOf } from './messages.ts';
import { placeOf, releaseOn } from './populate.ts';
import { FOR_RADIATION, GENES } from './rules.ts';

const LONGEST_PATH = 100_000;
const FARTHEST = 1_000_000;
/** A place in a cell that no birth uses. */
const RADIATION_PLACE = 6;
/** The most that radiation turns a hue, in 256ths of the circle. It is more than a birth does, so that it shows. */
const HUE_TURN = 24;

const coordinate = wholeNumber(-FARTHEST, FARTHEST);
const STROKE: z.ZodMiniType<Stroke> = entry({
  brush: z.enum(BRUSH_NAMES, { error: ` must be one of ${BRUSH_NAMES.join(', ')}.` }),
  size: wholeNumber(1, LARGEST_BRUSH),
  path: listOf(z.tuple([coordinate, coordinate], { error: ' must be an x and a y.' }), LONGEST_PATH),
  genome: z.optional(genomeOf(GENES)),
  name: z.optional(z.string({ error: ' must be text.' })),
});

/** In reading order. */
function cellsUnder(grid: Grid, { width, height }: GridSetup, stroke: Stroke): number[] {
  const rows = new Map<number, Uint8Array>();
  for (const [y, from, to] of spansOf(stroke)) {
    if (y < 0 || y >= height || to <= 0) continue;
    rows.set(y, (rows.get(y) ?? new Uint8Array(width)).fill(1, Math.max(0, from), to));
  }
  const cells: number[] = [];
  for (const [y, row] of [...rows].sort(([a], [b]) => a - b)) {
    for (let x = 0; x < width; x++) if (row[x]) cells.push(grid.cellAt(x, y));
  }
  return cells;
}

interface BrushContext {
  readonly grid: Grid;
  readonly kernel: GridKernel;
  readonly setup: GridSetup;
  readonly stroke: Stroke;
}

function irradiate(context: BrushContext, heads: readonly number[]): void {
  const { grid, kernel, setup } = context;
  const stream = streamOf(setup.seed, setup.tick, FOR_RADIATION);
  // The kernel dates a new genotype to the end of the tick that it is in.
  grid.set(L.HEADER.TICK, setup.tick - 1);
  for (const head of heads) {
    const genotype = grid.u32(head, L.GENOTYPE);
    const place = placeOf(grid, setup, head, RADIATION_PLACE);
    // The genes take part, so that a second stroke in the same tick does not repeat the first.
    const genes = grid.bytes.subarray(genotype, genotype + GENES);
    const bits = draw(
      stream,
      genes.reduce((hash, gene) => mix(hash + gene), place),
    );
    const position = bits % grid.plan.irradiatedGenes;
    kernel.changeGene(head, position, (genes[position] + 1 + ((bits >>> 6) % (GENES - 1))) % GENES, place);
    grid.setU8(head, L.HUE, grid.u8(head, L.HUE) + ((bits >>> 20) % (2 * HUE_TURN + 1)) - HUE_TURN);
  }
}

interface Brush {
  /** Whether the brush changes a cell of this kind. */
  takes(kind: number): boolean;
  readonly refusal: string;
  describe(count: (noun: string) => string, stroke: Stroke): string;
  apply(context: BrushContext, cells: readonly number[]): void;
}

const BRUSHES: Readonly<Record<BrushName, Brush>> = {
  release: {
    takes: (kind) => kind === L.EMPTY || (kind & L.FOOD) !== 0,
    refusal: 'There is no room for a bot under the brush.',
    describe: (count, { name }) => `Released ${count('bot')}${name ? `: ${name.slice(0, 80)}` : ''}`,
    apply: ({ grid, setup, stroke }, cells) => releaseOn(grid, setup, cells, stroke.genome ?? []),
  },
  food: {
    takes: (kind) => kind === L.EMPTY,
    refusal: 'There is no empty cell under the brush.',
    describe: (count) => `Put food on ${count('cell')}`,
    apply({ kernel, setup }, cells) {
      for (const cell of cells) kernel.placeFood(cell, setup.params.foodEnergy, setup.tick);
    },
  },
  wall: {
    takes: (kind) => kind !== L.WALL,
    refusal: 'There is no cell under the brush that is not a wall already.',
    describe: (count) => `Built a wall of ${count('cell')}`,
    apply({ grid }, cells) {
      for (const cell of cells) {
        grid.clearCell(cell);
        grid.bytes[cell] = L.WALL;
      }
    },
  },
  erase: {
    takes: (kind) => kind !== L.EMPTY,
    refusal: 'There is nothing to erase under the brush.',
    describe: (count) => `Erased ${count('cell')}`,
    apply({ grid }, cells) {
      for (const cell of cells) grid.clearCell(cell);
    },
  },
  irradiate: {
    takes: isHead,
    refusal: 'There is no bot under the brush.',
    describe: (count) => `Irradiated ${count('bot')}`,
    apply: irradiate,
  },
};

export function planBrush(grid: Grid, setup: GridSetup, action: unknown): PlannedAction {
  const [stroke] = readList('stroke', [action], STROKE);
  if (stroke.brush === 'release' && !stroke.genome) throw new InputError('A release needs a genome.');
  const brush = BRUSHES[stroke.brush];
  const cells = cellsUnder(grid, setup, stroke).filter((cell) => brush.takes(grid.bytes[cell]));
  if (cells.length === 0) throw new InputError(brush.refusal);
  return {
    text: brush.describe((noun) => counted(cells.length, noun), stroke),
    apply: () => brush.apply({ grid, kernel: grid.kernel, setup, stroke }, cells),
  };
}
