// What covers the land around a cell. Painting by this, and not by the cell alone, turns speckle into grass and forest.
import type { Viewport } from '../../core/picture.ts';
import type { Size } from '../../core/world.ts';
import type { WildGrid } from './grid.ts';
import * as L from './layout.ts';

/** A cover is four counts, a byte each, so that one addition sums them all. Each runs from 0 to this. */
export const FULL = 64;
const PLANTS = 1;
const WOOD = 1 << 8;
const THORNS = 1 << 16;
const WATER = 1 << 24;

export const plantsIn = (cover: number): number => cover & 0xff;
export const woodIn = (cover: number): number => (cover >> 8) & 0xff;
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
  const places = new Int32Array((samples - 1) * step + SPAN);
  for (let index = 0; index < places.length; index++) {
    const sample = Math.min(samples - 1, Math.floor(index / step));
    places[index] = Math.max(0, Math.min(cells - 1, first + sample * (stride - step) + index - (SPAN >> 1)));
  }
  return places;
}

/** Gives the cover at each pixel of a view, a row at a time. It reads at most 25 cells for a pixel. */
export class CoverScan {
  private readonly xs: Int32Array;
  private readonly ys: Int32Array;
  private readonly step: number;
  private readonly cells: Int32Array;
  /** The sums across of the last rows of cells that were read. */
  private readonly sums: Int32Array[];
  private readonly covers: Int32Array;
  private rowsRead = 0;

  constructor(
    private readonly grid: WildGrid,
    { width, height }: Size,
    { left, top, columns, rows, stride }: Viewport,
  ) {
    this.xs = placesAlong(left, columns, stride, width);
    this.ys = placesAlong(top, rows, stride, height);
    this.step = Math.min(stride, SPAN);
    this.cells = new Int32Array(this.xs.length);
    this.sums = Array.from({ length: SPAN }, () => new Int32Array(columns));
    this.covers = new Int32Array(columns);
  }

  /** Rows must be asked for from the top down. The result is valid until the next call. */
  row(row: number): Int32Array {
    const first = row * this.step;
    for (; this.rowsRead < first + SPAN; this.rowsRead++) {
      this.sumAcross(this.ys[this.rowsRead], this.sums[this.rowsRead % SPAN]);
    }
    const { covers, sums } = this;
    const [a, b, c, d, e] = sums.map((_, index) => sums[(first + index) % SPAN]);
    for (let at = 0; at < covers.length; at++) covers[at] = a[at] + e[at] + ((b[at] + c[at] + d[at]) << 1);
    return covers;
  }

  private sumAcross(y: number, sums: Int32Array): void {
    const { grid, xs, cells, step } = this;
    const { bytes } = grid;
    const start = grid.cellAt(0, y);
    for (let at = 0; at < xs.length; at++) {
      const cell = start + xs[at];
      const cover = BY_KIND[bytes[cell]];
      cells[at] = cover !== HARD ? cover : bytes[grid.headOf(cell)] & L.ANIMAL ? 0 : PLANTS | THORNS;
    }
    for (let column = 0, at = 0; column < sums.length; column++, at += step) {
      sums[column] = cells[at] + cells[at + 4] + ((cells[at + 1] + cells[at + 2] + cells[at + 3]) << 1);
    }
  }
}
