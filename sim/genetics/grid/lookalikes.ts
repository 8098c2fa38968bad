// Knowing a bot again in another copy of its world.
import type { Sighting } from '../../core/following.ts';
import type { Point } from '../../core/world.ts';
import type { GridSetup } from './geometry.ts';
import { type Grid, isHead } from './grid.ts';
import * as L from './layout.ts';
import { MAX_MAIN_ACTIONS } from './rules.ts';

/** The tag of all for which no other is left. */
const LAST_TAG = 255;

export function lookalikesOf(grid: Grid, { tick, width, height }: GridSetup, sighting: Sighting): Sighting[] {
  const ticks = sighting.tick - tick;
  const age = sighting.age - ticks;
  const { genome } = sighting;
  // As if all edges were joined, which can only add to the list.
  const apart = (a: number, b: number, side: number): number => Math.min(Math.abs(a - b), side - Math.abs(a - b));
  const distanceTo = ({ x, y }: Point): number => Math.max(apart(x, sighting.x, width), apart(y, sighting.y, height));
  const found: Sighting[] = [];
  grid.forEachHead((head) => {
    if (grid.u32(head, L.AGE) !== age || distanceTo(grid.pointOf(head)) > ticks * MAX_MAIN_ACTIONS) return;
    const genotype = grid.genotypeOf(head);
    if (genome.every((gene, position) => gene === grid.bytes[genotype + position]))
      found.push({ ...grid.pointOf(head), tick, age, genome });
  });
  return found.sort((a, b) => distanceTo(a) - distanceTo(b));
}

/** A head's hue goes wherever it goes, and no rule reads it. */
export function tagByHue(grid: Grid, bots: readonly Sighting[]): (place: Point) => Sighting | undefined {
  for (const [index, { x, y }] of bots.entries()) grid.setU8(grid.cellAt(x, y), L.HUE, Math.min(index, LAST_TAG));
  return ({ x, y }) => {
    const cell = grid.cellAt(x, y);
    const tag = grid.u8(cell, L.HUE);
    return isHead(grid.bytes[cell]) && tag < LAST_TAG ? bots[tag] : undefined;
  };
}
