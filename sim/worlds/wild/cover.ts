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

export const thornsIn = (cover: number): number => (cover >> 16) & 0xff;
export const waterIn = (cover: number): number => cover >> 24;

/** The cells that count, each way. Their weights are 1, 2, 2, 2, 1, which hides the lattices that plants grow in. */
const SPAN = 5;
/** A thorn or an animal's organ: only its head tells which. */
const HARD = THORNS;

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

// These three loops run for every pixel, so they call nothing.

/** Returns all the bits that it met. */
function readCovers(kinds: Uint8Array, start: number, xs: Int32Array, cells: Int32Array): number {
  const byKind = BY_KIND;
  let met = 0;
  for (let at = 0, end = xs.length; at < end; at++) {
    const cover = byKind[kinds[(start + xs[at]) | 0]];
    cells[at] = cover;
    met |= cover;
  }
  return met;
}

function sumAcross(cells: Int32Array, step: number, sums: Int32Array): void {
  for (let column = 0, at = 0, end = sums.length; column < end; column++, at = (at + step) | 0) {
    sums[column] =
      cells[at] + cells[(at + 4) | 0] + ((cells[(at + 1) | 0] + cells[(at + 2) | 0] + cells[(at + 3) | 0]) << 1);
  }
}

function sumDown([a, b, c, d, e]: readonly Int32Array[], covers: Int32Array, slopes: Int32Array): void {
  const level = STEEPEST | 0;
  for (let at = 0, end = covers.length; at < end; at++) {
    const above = (a[at] + (b[at] << 1)) | 0;
    const below = (e[at] + (d[at] << 1)) | 0;
    covers[at] = above + below + (c[at] << 1);
    slopes[at] = level + ((below >> 8) & 0xff) - ((above >> 8) & 0xff);
  }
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
  private readonly cells: Int32Array;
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
    this.cells = new Int32Array(this.xs.length);
    this.covers = new Int32Array(columns);
    this.slopes = new Int32Array(columns);
  }

  /** Rows must be scanned from the top down. */
  scan(row: number): void {
    while (this.linesRead < row * this.step + SPAN) this.readLine();
    sumDown(this.lines, this.covers, this.slopes);
  }

  private readLine(): void {
    const { grid, xs, cells, lines } = this;
    const start = grid.cellAt(0, this.ys[this.linesRead++]);
    if (readCovers(grid.bytes, start, xs, cells) & HARD) {
      for (let at = cells.indexOf(HARD); at >= 0; at = cells.indexOf(HARD, at + 1)) {
        cells[at] = grid.bytes[grid.headOf(start + xs[at])] & L.ANIMAL ? 0 : PLANTS | THORNS;
      }
    }
    const line = lines.shift() as Int32Array;
    sumAcross(cells, this.step, line);
    lines.push(line);
  }
}
