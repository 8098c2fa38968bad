import type { Point } from '../../core/world.ts';
import { type Neighbour, WISH_X, WISH_Y } from './guard.ts';
import { NEAR_CELLS } from './near-view.ts';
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
export const LINE_X: readonly number[] = [1, 0, 1, -1];
export const LINE_Y: readonly number[] = [0, 1, 1, 1];

const OFF_THE_BOARD = -1;

export const lineCount = ({ diagonals }: StonesParams): number => (diagonals ? 4 : 2);

export class Board {
  readonly cells: (Stone | null)[];

  constructor(
    readonly side: number,
    public wraps: boolean,
  ) {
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

  /** For a place that is at most one side's length off the board. */
  private cellAt(x: number, y: number): number {
    const { side } = this;
    if (x >= 0 && y >= 0 && x < side && y < side) return y * side + x;
    return this.wraps ? this.wrapped(y) * side + this.wrapped(x) : OFF_THE_BOARD;
  }

  private wrapped(along: number): number {
    return along < 0 ? along + this.side : along < this.side ? along : along - this.side;
  }

  /** Takes a step that the guard has allowed. */
  step(stone: Stone, wish: number): void {
    const { x, y } = this.pointOf(stone.cell);
    this.put(stone, this.cellAt(x + WISH_X[wish], y + WISH_Y[wish]));
  }

  /** Fills in what the matrix guard is shown. */
  lookRound(cell: number, neighbours: Neighbour[]): Neighbour[] {
    const { x, y } = this.pointOf(cell);
    for (let wish = 0; wish < WISH_X.length; wish++) {
      const to = this.cellAt(x + WISH_X[wish], y + WISH_Y[wish]);
      neighbours[wish] = to === OFF_THE_BOARD ? 'off the board' : this.cells[to] ? 'stone' : 'empty';
    }
    return neighbours;
  }

  /** What a near view shows from a cell. */
  situationAt(cell: number): number {
    const { x, y } = this.pointOf(cell);
    const isInner = Math.min(x, y) > 0 && Math.max(x, y) < this.side - 1;
    let situation = 0;
    for (let near = 0; near < NEAR_CELLS.length; near++) {
      const step = NEAR_CELLS[near];
      const seen = isInner ? cell + step.y * this.side + step.x : this.cellAt(x + step.x, y + step.y);
      situation |= Number(seen === OFF_THE_BOARD || this.cells[seen] !== null) << near;
    }
    return situation;
  }

  /** How many steps away the bounding stone is, backwards (-1) or forwards (1) along a line. 0 where there is none. */
  reach(from: number, line: number, way: number, { lines }: StonesParams): number {
    const { x, y } = this.pointOf(from);
    const bySight = lines === 'sight';
    for (let steps = 1; steps < this.side; steps++) {
      const cell = this.cellAt(x + way * steps * LINE_X[line], y + way * steps * LINE_Y[line]);
      if (cell === OFF_THE_BOARD) return bySight ? 0 : steps - 1;
      if (bySight && this.cells[cell]) return steps;
      if (!bySight && !this.cells[cell]) return steps - 1;
    }
    // A full ring has no ends.
    return bySight || this.wraps ? 0 : this.side - 1;
  }

  /** In pairs, a pair to each line that is bounded on both sides. */
  donorsOf({ cell }: Stone, params: StonesParams): Stone[] {
    const { x, y } = this.pointOf(cell);
    const donors: Stone[] = [];
    for (let line = 0; line < lineCount(params); line++) {
      const before = this.reach(cell, line, -1, params);
      const after = before && this.reach(cell, line, 1, params);
      if (after === 0) continue;
      donors.push(
        this.cells[this.cellAt(x - before * LINE_X[line], y - before * LINE_Y[line])] as Stone,
        this.cells[this.cellAt(x + after * LINE_X[line], y + after * LINE_Y[line])] as Stone,
      );
    }
    return donors;
  }
}
