// A body is the heads that stems join. Stems form no ring, so each body is a tree.
import { finish } from '../../core/steps.ts';
import { DIRECTIONS } from '../../genetics/genome.ts';
import type { WildGrid } from './grid.ts';
import * as L from './layout.ts';

export function rootOf(grid: WildGrid, head: number): number {
  let root = head;
  for (let parent = grid.parentOf(root); parent !== 0; parent = grid.parentOf(root)) root = parent;
  return root;
}

/** The heads of the body with this root, each after its parent. A bot that is not wood is a body of one. */
export function bodyFrom(grid: WildGrid, root: number, enough: number = Number.POSITIVE_INFINITY): number[] {
  const heads = [root];
  for (const head of heads) {
    if (heads.length >= enough) break;
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const other = grid.beside(head, direction);
      if (grid.bytes[other] === L.WOOD && grid.parentOf(other) === head) heads.push(other);
    }
  }
  return heads;
}

/** The heads whose stems lead to this one, itself included, counted no further than `most`. */
export const loadOf = (grid: WildGrid, head: number, most: number): number =>
  Math.min(most, bodyFrom(grid, head, most).length);

/** Every body of wood, in the reading order of their roots. It yields after each part of a large world. */
export function forEachBody(grid: WildGrid, visit: (heads: number[]) => void): Generator<void> {
  return grid.forEachHeadInParts((head) => {
    if (grid.bytes[head] === L.WOOD && grid.parentOf(head) === 0) visit(bodyFrom(grid, head));
  });
}

/** Its heads, or none where there is no wood. */
export function largestBody(grid: WildGrid): number[] {
  let largest: number[] = [];
  finish(
    forEachBody(grid, (heads) => {
      if (heads.length > largest.length) largest = heads;
    }),
  );
  return largest;
}
