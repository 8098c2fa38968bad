// A pixel for each cell.
import { blend, type Pixel, type Viewport } from '../../core/picture.ts';
import { COMES, FADES, GOES, STAYS, STAYS_DEAD } from './colours.ts';
import type { Grid } from './grid.ts';
import { holdsFor, RING } from './neighbourhoods.ts';
import type { NeighbourRule } from './rule.ts';

/** Out of 256: how strongly a pixel shows that there is life among the cells that it passes over. */
const PASSED_OVER = 120;

/** From afar most cells have no pixel, and a glider must not vanish between two of them. */
function paintPassedOver(grid: Grid, view: Viewport, row: number, colour: Pixel, pixels: Int32Array): void {
  const { left, top, columns, stride } = view;
  const endWord = Math.min(grid.rowWords, Math.ceil((left + columns * stride) / 32));
  const bottom = Math.min(grid.shape.height, top + (row + 1) * stride);
  let unmarked = columns;
  for (let y = top + row * stride; y < bottom && unmarked > 0; y++) {
    for (let word = grid.nextOccupied(y, left >> 5, endWord); word < endWord; ) {
      for (let bits = grid.occupied(y, word); bits !== 0; ) {
        const column = Math.floor((word * 32 + 31 - Math.clz32(bits & -bits) - left) / stride);
        if (column >= 0 && column < columns && pixels[row * columns + column] !== colour) {
          pixels[row * columns + column] = colour;
          unmarked--;
        }
        const nextBit = left + (column + 1) * stride - word * 32;
        bits = nextBit < 32 ? bits & (-1 << nextBit) : 0;
      }
      word = grid.nextOccupied(y, word + 1, endWord);
    }
  }
}

/** `indexOf` gives a cell's place among the colours. */
export function paint(
  grid: Grid,
  view: Viewport,
  colours: readonly Pixel[],
  indexOf: (x: number, y: number) => number,
  pixels: Int32Array,
): void {
  const { left, top, columns, rows, stride } = view;
  pixels.fill(colours[0], 0, columns * rows);
  for (let row = 0; row < rows; row++) {
    if (stride > 1) paintPassedOver(grid, view, row, blend(colours[0], colours[1], PASSED_OVER), pixels);
    for (let column = 0; column < columns; column++) {
      const index = indexOf(left + column * stride, top + row * stride);
      if (index > 0) pixels[row * columns + column] = colours[index];
    }
  }
}

export function fateOf(grid: Grid, { birth, survival }: NeighbourRule, x: number, y: number): number {
  const state = grid.get(x, y);
  if (state > 1) return FADES;
  // The cells just outside the grid are in memory too, as the edges make them.
  const start = grid.rowStart(0, y);
  let ring = 0;
  for (let bit = 0; bit < RING.length; bit++) {
    const column = x + RING[bit][0];
    ring |= ((grid.words[start + RING[bit][1] * grid.wordsToNextRow + (column >> 5)] >>> column) & 1) << bit;
  }
  if (state === 1) return holdsFor(survival, ring) ? STAYS : GOES;
  return holdsFor(birth, ring) ? COMES : STAYS_DEAD;
}
