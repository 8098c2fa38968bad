// Strokes of the user's brushes. A stroke's effect depends only on the world and the stroke, so it can be replayed.

import * as z from 'zod/mini';
import { InputError } from '../../core/errors.ts';
import { formatCount } from '../../core/numbers.ts';
import { draw, mix, streamOf } from '../../core/random.ts';
import { entry, listOf, readList, shortText, trueOrFalse, wholeNumber } from '../../core/scene-lists.ts';
import { STRAIN_NAME } from '../../core/strains/strains.ts';
import { sum } from '../../core/sums.ts';
import { counted } from '../../core/words.ts';
import type { PlannedAction } from '../../core/world.ts';
import type { Tree } from '../descent/tree.ts';
import { planNaming } from '../strains/naming.ts';
import { tooManyStrains } from '../strains/roster.ts';
import { genomeOf } from './founders.ts';
import type { GridSetup } from './geometry.ts';
import { type Grid, type GridKernel, isHead } from './grid.ts';
import { LAND_LAYERS } from './land.ts';
import * as L from './layout.ts';
import { FULL, forEachCovered, type Mask, maskOfFigure, maskOfRegion, soften } from './masks.ts';
import {
  BRUSH_NAMES,
  type CellBrush,
  type GroundBrush,
  LARGEST_BRUSH,
  RELATIVES,
  SOFTEST_EDGE,
  type Stroke,
} from './messages.ts';
import { placeOf, releaseOn } from './populate.ts';
import { FOR_RADIATION, GENES } from './rules.ts';
import { type BrushShape, SHAPES } from './shapes.ts';

const LONGEST_PATH = 100_000;
const LONGEST_TRADE = 20;
const FARTHEST = 1_000_000;
/** A place in a cell that no birth uses. */
const RADIATION_PLACE = 6;
/** The most that radiation turns a hue, in 256ths of the circle. It is more than a birth does, so that it shows. */
const HUE_TURN = 24;

const { min: DIMMEST, max: BRIGHTEST } = LAND_LAYERS.ground;

const coordinate = wholeNumber(-FARTHEST, FARTHEST);
const STROKE: z.ZodMiniType<Stroke> = entry({
  brush: z.enum(BRUSH_NAMES, { error: ` must be one of ${BRUSH_NAMES.join(', ')}.` }),
  size: wholeNumber(1, LARGEST_BRUSH),
  path: listOf(z.tuple([coordinate, coordinate], { error: ' must be an x and a y.' }), LONGEST_PATH),
  shape: z.optional(z.enum(SHAPES, { error: ` must be one of ${SHAPES.join(', ')}.` })),
  solid: z.optional(trueOrFalse()),
  value: z.optional(wholeNumber(DIMMEST, BRIGHTEST)),
  soft: z.optional(wholeNumber(0, SOFTEST_EDGE)),
  beneath: z.optional(trueOrFalse()),
  genome: z.optional(genomeOf(GENES)),
  name: z.optional(z.string({ error: ' must be text.' })),
  strain: z.optional(STRAIN_NAME),
  trade: z.optional(shortText(LONGEST_TRADE)),
  relatives: z.optional(z.enum(RELATIVES, { error: ` must be one of ${RELATIVES.join(', ')}.` })),
});

/** How many cells of its path a shape takes. */
const PATH_CELLS: Readonly<Record<BrushShape, readonly [least: number, most: number, words: string]>> = {
  line: [1, LONGEST_PATH, 'at least one cell'],
  box: [2, 2, 'two corners'],
  ellipse: [2, 2, 'two corners'],
  region: [1, 1, 'one cell'],
};

function checkShape({ shape, path, solid }: Stroke): void {
  if (solid && shape !== 'box' && shape !== 'ellipse') throw new InputError('Only a box or an ellipse can be solid.');
  if (!shape) return;
  const [least, most, words] = PATH_CELLS[shape];
  if (path.length < least || path.length > most) throw new InputError(`The path of this ${shape} must be ${words}.`);
  const steps = path.slice(1).map(([x, y], before) => Math.abs(x - path[before][0]) + Math.abs(y - path[before][1]));
  if (sum(steps) > LONGEST_PATH) {
    throw new InputError(`A stroke can be ${formatCount(LONGEST_PATH)} cells long at most.`);
  }
}

function maskOf(grid: Grid, setup: GridSetup, stroke: Stroke, soft: number): Mask {
  const { shape, path, size, solid } = stroke;
  if (shape === 'region') return maskOfRegion(grid, setup, { x: path[0][0], y: path[0][1] });
  const fade = solid ? soft : Math.min(soft, (size - 1) >> 1);
  // With the margin, a stroke that runs off the grid does not fade there.
  const mask = maskOfFigure(stroke, setup, fade + 1);
  if (fade > 0) soften(mask, fade);
  return mask;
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

const filling =
  (kind: number): Brush['apply'] =>
  ({ grid }, cells) => {
    for (const cell of cells) {
      grid.clearCell(cell);
      grid.bytes[cell] = kind;
    }
  };

const BRUSHES: Readonly<Record<CellBrush, Brush>> = {
  release: {
    takes: (kind) => kind === L.EMPTY || (kind & L.FOOD) !== 0,
    refusal: 'There is no room for a bot under the brush.',
    describe: (count, { name }) => `Released ${count('bot')}${name ? `: ${name.slice(0, 80)}` : ''}`,
    apply: ({ grid, setup, stroke }, cells) => releaseOn(grid, setup, cells, stroke.genome ?? [], stroke.strain),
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
    apply: filling(L.WALL),
  },
  water: {
    takes: (kind) => kind !== L.WATER,
    refusal: 'There is no cell under the brush that is not water already.',
    describe: (count) => `Flooded ${count('cell')}`,
    apply: filling(L.WATER),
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

interface GroundEffect {
  /** What a cell that is wholly covered gains. */
  gain(ground: number, value: number): number;
  readonly refusal: string;
  describe(cells: string, value: number): string;
}

const GROUND_EFFECTS: Readonly<Record<GroundBrush, GroundEffect>> = {
  brighten: {
    gain: (_, value) => value,
    refusal: 'There is no ground under the brush that can be brighter.',
    describe: (cells) => `Brightened ${cells}`,
  },
  dim: {
    gain: (_, value) => -value,
    refusal: 'There is no ground under the brush that can be dimmer.',
    describe: (cells) => `Dimmed ${cells}`,
  },
  ground: {
    gain: (ground, value) => value - ground,
    refusal: 'There is no ground under the brush that has another value.',
    describe: (cells, value) => `Set the ground of ${cells} to ${value}`,
  },
};

const isForGround = (brush: Stroke['brush']): brush is GroundBrush => brush in GROUND_EFFECTS;

function planGround({ grid, setup, stroke }: BrushContext, { gain, refusal, describe }: GroundEffect): PlannedAction {
  const { value, soft = 0 } = stroke;
  if (value === undefined) throw new InputError('A stroke on the ground needs a value.');
  const mask = maskOf(grid, setup, stroke, soft);
  const rows = [...grid.layers.ground.rows()];
  const painted = (ground: number, weight: number): number =>
    Math.max(DIMMEST, Math.min(BRIGHTEST, ground + Math.round((gain(ground, value) * weight) / FULL)));
  let changed = 0;
  forEachCovered(mask, setup, (x, y, weight) => {
    if (painted(rows[y][x], weight) !== rows[y][x]) changed++;
  });
  if (changed === 0) throw new InputError(refusal);
  return {
    text: describe(counted(changed, 'cell'), value),
    apply: () =>
      forEachCovered(mask, setup, (x, y, weight) => {
        rows[y][x] = painted(rows[y][x], weight);
      }),
  };
}

function cellsUnder({ grid, setup, stroke }: BrushContext, takes: Brush['takes']): number[] {
  const cells: number[] = [];
  forEachCovered(maskOf(grid, setup, stroke, 0), setup, (x, y) => {
    if (takes(grid.bytes[grid.cellAt(x, y)])) cells.push(grid.cellAt(x, y));
  });
  return cells;
}

function planCells(context: BrushContext, brush: Brush): PlannedAction {
  const cells = cellsUnder(context, brush.takes);
  if (cells.length === 0) throw new InputError(brush.refusal);
  return {
    text: brush.describe((noun) => counted(cells.length, noun), context.stroke),
    apply: () => brush.apply(context, cells),
  };
}

export function planBrush(grid: Grid, setup: GridSetup, action: unknown, tree: Tree): PlannedAction {
  const [stroke] = readList('stroke', [action], STROKE);
  const { brush, strain } = stroke;
  if (brush === 'release' && !stroke.genome) throw new InputError('A release needs a genome.');
  if (strain && !grid.strains.hasRoomFor(strain)) throw tooManyStrains(strain);
  checkShape(stroke);
  const context = { grid, kernel: grid.kernel, setup, stroke };
  if (brush === 'strain') return planNaming(grid, tree, cellsUnder(context, isHead), stroke);
  return isForGround(brush) ? planGround(context, GROUND_EFFECTS[brush]) : planCells(context, BRUSHES[brush]);
}
