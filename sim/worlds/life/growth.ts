// How an open grid grows. It depends on nothing but the size and the cells, so a scene grows as its run would have.
import type { Point, Size } from '../../core/world.ts';
import { BOTTOM, LEFT, RIGHT, TOP } from './layout.ts';
import { MAX_SIDE } from './params.ts';

export interface Growth extends Size {
  /** How far the cells move on the grid. */
  readonly shift: Point;
}

/** How many cells past each side are needed. */
export interface Overhang {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

export function overhangAt(sides: number): Overhang {
  const at = (side: number): number => (sides & side ? 1 : 0);
  return { left: at(LEFT), right: at(RIGHT), top: at(TOP), bottom: at(BOTTOM) };
}

/** What is needed, and an eighth more so that growing is rare, as far as the limit allows. */
function marginsFor(side: number, before: number, after: number): [number, number] | null {
  const room = MAX_SIDE - side - before - after;
  if (room < 0) return null;
  const spare = Math.min(32 * Math.ceil(side / 256) - 1, Math.floor(room / (before && after ? 2 : 1)));
  return [before && before + spare, after && after + spare];
}

/** Null where that would pass the size limit. */
export function growthFor({ width, height }: Size, { left, right, top, bottom }: Overhang): Growth | null {
  const across = marginsFor(width, left, right);
  const down = marginsFor(height, top, bottom);
  if (!across || !down) return null;
  return {
    width: width + across[0] + across[1],
    height: height + down[0] + down[1],
    shift: { x: across[0], y: down[0] },
  };
}
