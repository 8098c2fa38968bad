import type { Point } from '../../core/world.ts';
import { type Neighbour, WISH_X, WISH_Y } from './guard.ts';
import type { StonesParams } from './params.ts';
import type { StoneState } from './scene.ts';

export interface Stone extends StoneState {
  /** Where its weights are in the store. */
  readonly slot: number;
  /** Names it for the window. No rule reads this, or its origins. */
  readonly id: number;
  /** For each weight that is traced, the founder that it came from. See ancestry.ts. */
  readonly origins: Uint8Array;
}

/** Row, column and the two diagonals. */
const LINE_X: readonly number[] = [1, 0, 1, -1];
const LINE_Y: readonly number[] = [0, 1, 1, 1];

export class Board {
  readonly cells: (Stone | null)[];

  constructor(readonly side: number) {
    this.cells = new Array<Stone | null>(side * side).fill(null);
  }

  /** In reading order. */
  stones(): Stone[] {
    return this.cells.filter((stone) => stone !== null);
  }

  pointOf(cell: number): Point {
    return { x: cell % this.side, y: Math.floor(cell / this.side) };
  }

  put(stone: Stone, cell: number): void {
    if (this.cells[stone.cell] === stone) this.cells[stone.cell] = null;
    stone.cell = cell;
    this.cells[cell] = stone;
  }

  private isInside(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.side && y < this.side;
  }

  /** Fills in what the matrix guard is shown. */
  lookRound(cell: number, neighbours: Neighbour[]): Neighbour[] {
    const { x, y } = this.pointOf(cell);
    for (let wish = 0; wish < WISH_X.length; wish++) {
      const toX = x + WISH_X[wish];
      const toY = y + WISH_Y[wish];
      neighbours[wish] = this.isInside(toX, toY)
        ? this.cells[toY * this.side + toX]
          ? 'stone'
          : 'empty'
        : 'off the board';
    }
    return neighbours;
  }

  private boundingStone(fromX: number, fromY: number, stepX: number, stepY: number, bySight: boolean): Stone | null {
    let last: Stone | null = null;
    for (let x = fromX + stepX, y = fromY + stepY; this.isInside(x, y); x += stepX, y += stepY) {
      const stone = this.cells[y * this.side + x];
      if (bySight && stone) return stone;
      if (!bySight && !stone) break;
      last = stone;
    }
    return last;
  }

  /** In pairs, a pair to each line that is bounded on both sides. */
  donorsOf({ cell }: Stone, { lines, diagonals }: StonesParams): Stone[] {
    const { x, y } = this.pointOf(cell);
    const donors: Stone[] = [];
    for (let line = 0; line < (diagonals ? 4 : 2); line++) {
      const before = this.boundingStone(x, y, -LINE_X[line], -LINE_Y[line], lines === 'sight');
      const after = before && this.boundingStone(x, y, LINE_X[line], LINE_Y[line], lines === 'sight');
      if (before && after) donors.push(before, after);
    }
    return donors;
  }
}
