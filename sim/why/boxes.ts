// Chooses the part of a world that is cut out.
import type { Box } from '../core/changes/messages.ts';
import type { Size } from '../core/world.ts';
import type { Engine } from '../genetics/grid/engine-of.ts';
import type { GridSetup } from '../genetics/grid/geometry.ts';

/** Boxes begin and end on multiples of this many cells. */
const BLOCK = 8;
const LEAST_SIDE = 72;
const MOST_SIDE = 144;
/** A box grows until it holds this many of the family's trade, as far as it may. */
const WANTED_OF_TRADE = 400;

/** How many of some heads lie in a box. */
export type BoxCounter = (box: Box) => number;

export function counterOf({ grid, setup }: Engine, heads: readonly number[]): BoxCounter {
  const columns = Math.ceil(setup.width / BLOCK);
  const rows = Math.ceil(setup.height / BLOCK);
  const blocks = new Uint8Array(columns * rows);
  for (const head of heads) {
    const { x, y } = grid.pointOf(head);
    blocks[Math.floor(y / BLOCK) * columns + Math.floor(x / BLOCK)]++;
  }
  return ({ x, y, width, height }) => {
    let count = 0;
    for (let row = y / BLOCK; row < (y + height) / BLOCK; row++) {
      for (let column = x / BLOCK; column < (x + width) / BLOCK; column++) {
        count += blocks[(row % rows) * columns + (column % columns)];
      }
    }
    return count;
  };
}

/** A side that is nearly the world's is not cut at all. */
export function boxSize({ width, height }: Size, ofTrade: number): Size {
  const wanted = Math.sqrt((width * height * WANTED_OF_TRADE) / Math.max(1, ofTrade));
  const side = BLOCK * Math.ceil(Math.min(MOST_SIDE, Math.max(LEAST_SIDE, wanted)) / BLOCK);
  const fitted = (length: number): number => (length < side + 2 * BLOCK ? length : side);
  return { width: fitted(width), height: fitted(height) };
}

/** The box of this size with the highest score, and of equals the first. */
export function bestBox(setup: GridSetup, size: Size, score: (box: Box) => number): Box {
  const starts = (length: number, side: number, joins: boolean): number[] => {
    const last = joins && side < length && length % BLOCK === 0 ? length - 1 : length - side;
    return Array.from({ length: Math.floor(last / BLOCK) + 1 }, (_, index) => index * BLOCK);
  };
  const { edges } = setup.params;
  let best = { box: { x: 0, y: 0, ...size }, score: Number.NEGATIVE_INFINITY };
  for (const y of starts(setup.height, size.height, edges === 'torus')) {
    for (const x of starts(setup.width, size.width, edges !== 'box')) {
      const box = { x, y, ...size };
      const scored = score(box);
      if (scored > best.score) best = { box, score: scored };
    }
  }
  return best.box;
}
