// How much of each cell a stroke covers.
import type { Point, Size } from '../../core/world.ts';
import { type GridSetup, onGrid } from './geometry.ts';
import { type Grid, isWall } from './grid.ts';
import { type Figure, spansOf } from './shapes.ts';

/** The weight of a cell that is wholly covered. */
export const FULL = 255;

/** A weight for each cell of a box, in reading order. The box may reach past the grid. */
export interface Mask extends Point, Size {
  readonly weights: Uint8Array;
}

/** It reaches at most `margin` cells past the grid. */
export function maskOfFigure(figure: Figure, size: Size, margin: number): Mask {
  let x = size.width + margin;
  let y = size.height + margin;
  let right = -margin;
  let bottom = -margin;
  for (const [row, from, to] of spansOf(figure)) {
    x = Math.max(-margin, Math.min(x, from));
    y = Math.max(-margin, Math.min(y, row));
    right = Math.min(size.width + margin, Math.max(right, to));
    bottom = Math.min(size.height + margin, Math.max(bottom, row + 1));
  }
  const width = Math.max(0, right - x);
  const height = Math.max(0, bottom - y);
  const weights = new Uint8Array(width * height);
  for (const [row, from, to] of spansOf(figure)) {
    if (row < y || row >= bottom || to <= x) continue;
    const start = (row - y) * width - x;
    weights.fill(FULL, start + Math.max(from, x), start + Math.min(to, right));
  }
  return { x, y, width, height, weights };
}

/** The water, the wall or the open land that a cell is part of. It goes from side to side, and over edges that join. */
export function maskOfRegion(grid: Grid, setup: GridSetup, first: Point): Mask {
  const { width, height } = setup;
  const weights = new Uint8Array(width * height);
  const mask = { x: 0, y: 0, width, height, weights };
  if (first.x < 0 || first.x >= width || first.y < 0 || first.y >= height) return mask;
  const terrainAt = (x: number, y: number): number => {
    const kind = grid.bytes[grid.cellAt(x, y)];
    return isWall(kind) ? kind : 0;
  };
  const terrain = terrainAt(first.x, first.y);
  const waiting: number[] = [];
  const reach = (x: number, y: number): void => {
    if (x < 0 || x >= width || y < 0 || y >= height) {
      const far = onGrid(setup, x, y);
      if (far) reach(far.x, far.y);
    } else if (weights[y * width + x] === 0 && terrainAt(x, y) === terrain) {
      weights[y * width + x] = FULL;
      waiting.push(y * width + x);
    }
  };
  reach(first.x, first.y);
  for (let index = waiting.pop(); index !== undefined; index = waiting.pop()) {
    const x = index % width;
    const y = (index - x) / width;
    reach(x, y - 1);
    reach(x, y + 1);
    reach(x - 1, y);
    reach(x + 1, y);
  }
  return mask;
}

/** Distances are counted in fifths of a cell. Sums of these steps come within 2% of the straight way. */
const CELL = 5;
const STEPS_BACK: readonly (readonly [across: number, down: number, length: number])[] = [
  [-1, 0, 5],
  [0, -1, 5],
  [-1, -1, 7],
  [1, -1, 7],
  [-2, -1, 11],
  [2, -1, 11],
  [-1, -2, 11],
  [1, -2, 11],
];

/** One of the two passes of a chamfer distance transform. The second is the same pass over the reversed cells. */
function spreadDepths(depths: Uint8Array, width: number): void {
  for (let index = 0; index < depths.length; index++) {
    const x = index % width;
    for (let step = 0; step < STEPS_BACK.length && depths[index] > 0; step++) {
      const back = STEPS_BACK[step];
      const other = index + back[1] * width + back[0];
      const isInside = other >= 0 && x + back[0] >= 0 && x + back[0] < width;
      depths[index] = Math.min(depths[index], (isInside ? depths[other] : 0) + back[2]);
    }
  }
  depths.reverse();
}

/** Fades a mask out over its outermost `cells`, which are 50 at most. Its deepest cells stay wholly covered. */
export function soften({ weights, width }: Mask, cells: number): void {
  spreadDepths(weights, width);
  spreadDepths(weights, width);
  const deepest = weights.reduce((most, depth) => Math.max(most, depth), 1);
  const end = Math.min(deepest, (cells + 1) * CELL);
  const eased = Uint8Array.from({ length: FULL + 1 }, (_, depth) =>
    depth >= end ? FULL : Math.floor((FULL * depth * depth * (3 * end - 2 * depth)) / (end * end * end)),
  );
  for (let index = 0; index < weights.length; index++) weights[index] = eased[weights[index]];
}

/** The covered cells that are on the grid, in reading order. */
export function forEachCovered(mask: Mask, size: Size, visit: (x: number, y: number, weight: number) => void): void {
  const right = Math.min(size.width, mask.x + mask.width);
  const bottom = Math.min(size.height, mask.y + mask.height);
  for (let y = Math.max(0, mask.y); y < bottom; y++) {
    for (let x = Math.max(0, mask.x); x < right; x++) {
      const weight = mask.weights[(y - mask.y) * mask.width + x - mask.x];
      if (weight > 0) visit(x, y, weight);
    }
  }
}
