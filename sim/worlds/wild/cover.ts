// What covers the land around a cell. Painting by this, and not by the cell alone, turns speckle into grass and forest.
import type { Viewport } from '../../core/picture.ts';
import type { Size } from '../../core/world.ts';
import type { WildGrid } from './grid.ts';
import * as L from './layout.ts';

/** A cover is four counts, a byte each, so that one addition sums them all. Each runs from 0 to this. */
export const FULL = 64;
export const PLANTS = 1;
export const WOOD = 0x100;
const THORNS = 0x1_0000;
const WATER = 0x100_0000;

/** The most by which the wood above a cell and below it can differ. */
export const STEEPEST = 24;

const woodIn = (cover: number): number => (cover >> 8) & 0xff;
export const thornsIn = (cover: number): number => (cover >> 16) & 0xff;
export const waterIn = (cover: number): number => cover >> 24;

/** The cells that count, each way. Their weights are 1, 2, 2, 2, 1, which hides the lattices that plants grow in. */
const SPAN = 5;
/** A thorn or an animal's organ: only its head tells which. */
const HARD = -1;

const BY_KIND = Int32Array.from({ length: 256 }, (_, kind) => {
  if ((kind & L.SOFT) === L.SOFT || kind === L.GRASS) return PLANTS;
  if ((kind & L.ORGAN) === L.ORGAN) return HARD;
  return kind === L.WOOD ? PLANTS | WOOD : kind === L.WATER ? WATER : 0;
});

/** The places along one side that a view's samples count. Past an edge, the last cell is repeated. */
function placesAlong(first: number, samples: number, stride: number, cells: number): Int32Array {
  const step = Math.min(stride, SPAN);
  return Int32Array.from({ length: (samples - 1) * step + SPAN }, (_, index) => {
    const skipped = Math.min(samples - 1, Math.floor(index / step)) * (stride - step);
    return Math.max(0, Math.min(cells - 1, first + skipped + index - (SPAN >> 1)));
  });
}

/** Finds the cover at each pixel of a view, a row at a time. It reads at most 25 cells for a pixel. */
export class CoverScan {
  /** By column, for the row that was last scanned. */
  readonly covers: Int32Array;
  /** STEEPEST, plus the wood below a cell, less the wood above it. */
  readonly slopes: Int32Array;
  private readonly xs: Int32Array;
  private readonly ys: Int32Array;
  private readonly step: number;
  /** For the last rows of cells that were read, from the top down: each column's sum across. */
  private readonly lines: Int32Array[];
  private linesRead = 0;

  constructor(
    private readonly grid: WildGrid,
    { width, height }: Size,
    { left, top, columns, rows, stride }: Viewport,
  ) {
    this.xs = placesAlong(left, columns, stride, width);
    this.ys = placesAlong(top, rows, stride, height);
    this.step = Math.min(stride, SPAN);
    this.lines = Array.from({ length: SPAN }, () => new Int32Array(columns));
    this.covers = new Int32Array(columns);
    this.slopes = new Int32Array(columns);
  }

  /** Rows must be scanned from the top down. */
  scan(row: number): void {
    while (this.linesRead < row * this.step + SPAN) this.readLine();
    const { covers, slopes } = this;
    const [a, b, c, d, e] = this.lines;
    for (let at = 0, end = covers.length; at < end; at++) {
      const above = (a[at] + (b[at] << 1)) | 0;
      const below = (e[at] + (d[at] << 1)) | 0;
      covers[at] = above + below + (c[at] << 1);
      slopes[at] = 24 + woodIn(below) - woodIn(above);
    }
  }

  private readLine(): void {
    const { grid, xs, lines, step } = this;
    const { bytes } = grid;
    const byKind = BY_KIND;
    const line = lines.shift() as Int32Array;
    const start = grid.cellAt(0, this.ys[this.linesRead++]);
    let a = 0,
      b = 0,
      c = 0,
      d = 0;
    for (let at = 0, due = SPAN - 1, column = 0, end = xs.length; at < end; at++) {
      const cell = (start + xs[at]) | 0;
      let e = byKind[bytes[cell]];
      if (e < 0) e = bytes[grid.headOf(cell)] & L.ANIMAL ? 0 : PLANTS | THORNS;
      if (at === due) {
        line[column++] = a + e + ((b + c + d) << 1);
        due += step;
      }
      a = b;
      b = c;
      c = d;
      d = e;
    }
    lines.push(line);
  }
}
