// How far a cell of water is from the shore, roughly. Open water is painted deeper.
import type { Size } from '../../core/world.ts';
import { FULL } from './cover.ts';
import type { WildGrid } from './grid.ts';
import * as L from './layout.ts';

/** Places on a spiral round a cell, so that some lie at every distance from any shore. */
const ACROSS = Int8Array.of(2, -2, 0, 2, -4, 4, -1, -2, 5, -6, 3, 2, -6, 7, -4, -1);
const DOWN = Int8Array.of(0, 2, -3, 3, -1, -2, 5, -5, 2, 2, -6, 6, -3, -2, 6, -8);
const REACH = 8;

export class WaterDepth {
  private readonly offsets: Int32Array;

  constructor(
    private readonly grid: WildGrid,
    private readonly size: Size,
  ) {
    this.offsets = Int32Array.from(ACROSS, (across, at) => grid.cellAt(across, DOWN[at]) - grid.cellAt(0, 0));
  }

  /** From 0 to FULL. */
  openWaterAt(x: number, y: number): number {
    const { grid, offsets } = this;
    const { bytes } = grid;
    const { width, height } = this.size;
    const water = L.WATER | 0;
    let wet = 0;
    if (x >= REACH && y >= REACH && x < width - REACH && y < height - REACH) {
      const cell = grid.cellAt(x, y);
      for (let at = 0; at < offsets.length; at++) if (bytes[cell + offsets[at]] === water) wet++;
    } else {
      for (let at = 0; at < offsets.length; at++) {
        const across = Math.max(0, Math.min(width - 1, x + ACROSS[at]));
        const down = Math.max(0, Math.min(height - 1, y + DOWN[at]));
        if (bytes[grid.cellAt(across, down)] === water) wet++;
      }
    }
    return (wet * FULL) / offsets.length;
  }
}
