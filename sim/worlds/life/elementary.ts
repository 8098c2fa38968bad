// Wolfram's one-dimensional rules, 32 cells at a time.
import { joinedAxes } from './edges.ts';
import type { Grid } from './grid.ts';
import { LEFT, RIGHT } from './layout.ts';

/** Where the newest row lies if nobody says: it has come down one in each tick, and nothing lives below it. */
export function usualNewestRow(grid: Grid, tick: number): number {
  let row = grid.shape.height - 1;
  while (row > tick && grid.lastOccupied(row) < 0) row--;
  return row;
}

export const sidesOfRow = (grid: Grid, y: number): number =>
  (grid.get(0, y) ? LEFT : 0) | (grid.get(grid.shape.width - 1, y) ? RIGHT : 0);

/** Adds a row under `row`, and returns where it lies. */
export function addRow(grid: Grid, wolfram: number, row: number): number {
  const { rowWords, words } = grid;
  const { width, height, edges } = grid.shape;
  // With a word before and after, for the neighbours at the ends.
  const last = new Int32Array(rowWords + 2);
  for (let word = 0; word < rowWords; word++) last[word + 1] = grid.occupied(row, word);
  if (joinedAxes(edges).x) {
    last[0] = grid.get(width - 1, row) << 31;
    last[(width >> 5) + 1] |= grid.get(0, row) << width;
  }
  if (row === height - 1) grid.scroll();
  const newest = Math.min(row + 1, height - 1);
  const start = grid.rowStart(0, newest);
  for (let word = 0; word < rowWords; word++) {
    const middle = last[word + 1];
    const west = (middle << 1) | (last[word] >>> 31);
    const east = (middle >>> 1) | (last[word + 2] << 31);
    let cells = 0;
    for (let three = 0; three < 8; three++) {
      if ((wolfram >> three) & 1)
        cells |= (three & 4 ? west : ~west) & (three & 2 ? middle : ~middle) & (three & 1 ? east : ~east);
    }
    words[start + word] = cells & grid.maskOf(word);
  }
  grid.touch(newest, 0, rowWords);
  grid.settle();
  return newest;
}
