import type { Point, Size } from '../../core/world.ts';
import type { WildGrid } from './grid.ts';
import { WOOD } from './layout.ts';

/** The grid is cut into square stands, with this many cells to a side. */
const STAND_SIDE = 24;

/** The middle of the stand with the most heads of wood, and their share of its cells. One that an edge cuts is left out. */
export function* densestWood(
  grid: WildGrid,
  { width, height }: Size,
): Generator<void, Point & { readonly share: number }> {
  const { bytes } = grid;
  let densest = { x: 0, y: 0, share: 0 };
  for (let top = 0; top + STAND_SIDE <= height; top += STAND_SIDE) {
    yield;
    for (let left = 0; left + STAND_SIDE <= width; left += STAND_SIDE) {
      let wood = 0;
      for (let y = top; y < top + STAND_SIDE; y++) {
        for (let cell = grid.cellAt(left, y), end = cell + STAND_SIDE; cell < end; cell++) {
          if (bytes[cell] === WOOD) wood++;
        }
      }
      const share = wood / (STAND_SIDE * STAND_SIDE);
      if (share > densest.share) densest = { x: left + STAND_SIDE / 2, y: top + STAND_SIDE / 2, share };
    }
  }
  return densest;
}
