// Where games are played: the kernel, its memory and its threads. It keeps nothing from one call to the next.

import { kernelModule } from '../../core/built-files.ts';
import { kernelMemory } from '../../core/kernel-memory.ts';
import type { Kernel, Task } from '../../core/task-board.ts';
import { instantiate, ThreadPool } from '../../core/thread-pool.ts';
import * as L from './layout.ts';
import { lineShapes, SHAPES } from './shapes.ts';
import { type Table, weightOf } from './table.ts';

interface GomokuKernel extends Kernel {
  begin(black: number, white: number): void;
  put(spot: number): number;
  choose(tieKey: number): number;
}

/** A game's opening and tie-breaking key, which are its only random parts. */
export interface Start {
  /** Cells in reading order, black's first. */
  readonly opening: readonly number[];
  readonly tieKey: number;
}

/** A game to be played. The players are places in a list of tables. */
export interface Fixture extends Start {
  readonly black: number;
  readonly white: number;
}

const TASKS_PER_THREAD = 8;

export class Arena {
  readonly pool: ThreadPool;
  private readonly kernel: GomokuKernel;
  private readonly words: Int32Array;
  private readonly stride: number;

  constructor(
    readonly side: number,
    threads: number = 1,
  ) {
    const memory = kernelMemory(L.MEMORY.BYTES);
    const image = { module: kernelModule('gomoku'), memory };
    this.words = new Int32Array(memory.buffer);
    this.stride = side + L.REACH;
    const cells = side * side;
    this.set(L.MEMORY.STRIDE, this.stride);
    this.set(L.MEMORY.FIRST_SPOT, this.spotOf(0));
    this.set(L.MEMORY.END_SPOT, this.spotOf(cells - 1) + 1);
    this.set(L.MEMORY.CENTRE_SPOT, this.spotOf(cells >> 1));
    this.set(L.MEMORY.CELLS, cells);
    new Uint8Array(memory.buffer).set(lineShapes(), L.MEMORY.LINE_SHAPES);
    this.layEmptyBoard();
    this.kernel = instantiate<GomokuKernel>(image, 0);
    this.pool = new ThreadPool(image, this.kernel, threads);
  }

  /** Black's half points in each game: 2 for a win and 1 for a draw. */
  playAll(tables: readonly Table[], fixtures: readonly Fixture[]): number[] {
    const addresses = tables.map((table, slot) => this.seat(table, slot));
    fixtures.forEach(({ black, white, tieKey, opening }, index) => {
      const game = L.MEMORY.GAMES + index * L.GAME.BYTES;
      this.set(game + L.GAME.BLACK_TABLE, addresses[black]);
      this.set(game + L.GAME.WHITE_TABLE, addresses[white]);
      this.set(game + L.GAME.TIE_KEY, tieKey);
      for (const [stone, cell] of opening.entries()) this.set(game + L.GAME.OPENING + 4 * stone, this.spotOf(cell));
    });
    const { threads } = this.pool;
    const share = Math.ceil(fixtures.length / (threads * TASKS_PER_THREAD));
    const tasks: Task[] = [];
    for (let first = 0; first < fixtures.length; first += share) {
      const count = Math.min(share, fixtures.length - first);
      tasks.push({ job: 0, first, count, thread: tasks.length % threads, before: [] });
    }
    this.pool.run(tasks);
    return fixtures.map((_, index) => this.words[(L.MEMORY.GAMES + index * L.GAME.BYTES + L.GAME.RESULT) >> 2]);
  }

  /** One game with all its moves. */
  playOut(black: Table, white: Table, { opening, tieKey }: Start): number[] {
    const moves = [...opening];
    this.setUp(black, white, moves);
    for (let isWon = 0; !isWon && moves.length < this.side * this.side; ) {
      const spot = this.kernel.choose(tieKey);
      moves.push(this.cellOf(spot));
      isWon = this.kernel.put(spot);
    }
    return moves;
  }

  /** The cell that a player would take next, in a game that is not over. */
  reply(table: Table, moves: readonly number[], tieKey: number): number {
    this.setUp(table, table, moves);
    return this.cellOf(this.kernel.choose(tieKey));
  }

  /** What each cell is worth to a player who is to move, and 0 for a taken one. */
  worth(table: Table, moves: readonly number[]): Int32Array {
    this.setUp(table, table, moves);
    const start = (L.MEMORY.BOARDS + L.BOARD.BLACK_WORTH + (moves.length % 2) * L.WORTH_BYTES) >> 2;
    return new Int32Array(this.side * this.side).map((_, cell) => Math.max(0, this.words[start + this.spotOf(cell)]));
  }

  private setUp(black: Table, white: Table, moves: readonly number[]): void {
    this.kernel.begin(this.seat(black, 0), this.seat(white, 1));
    for (const cell of moves) this.kernel.put(this.spotOf(cell));
  }

  /** Returns the table's address. */
  private seat(table: Table, slot: number): number {
    const address = L.MEMORY.TABLES + slot * L.TABLE.BYTES;
    for (let shape = 0; shape < SHAPES.length; shape++) {
      this.set(address + L.TABLE.ATTACK + 4 * shape, weightOf(table[shape]));
      this.set(address + L.TABLE.DEFENCE + 4 * shape, weightOf(table[SHAPES.length + shape]));
    }
    return address;
  }

  private layEmptyBoard(): void {
    const { side, stride, words } = this;
    const spots = new Set(Array.from({ length: side * side }, (_, cell) => this.spotOf(cell)));
    const lines = new Uint16Array(words.buffer, L.MEMORY.EMPTY_BOARD + L.BOARD.LINES, 4 * L.MOST_SPOTS);
    const worth = new Int32Array(words.buffer, L.MEMORY.EMPTY_BOARD + L.BOARD.BLACK_WORTH, 2 * L.MOST_SPOTS).fill(
      -0x8000_0000,
    );
    for (const spot of spots) {
      worth[spot] = 0;
      worth[L.MOST_SPOTS + spot] = 0;
      [1, stride - 1, stride, stride + 1].forEach((step, direction) => {
        [-4, -3, -2, -1, 1, 2, 3, 4].forEach((away, bit) => {
          if (!spots.has(spot + away * step)) lines[4 * spot + direction] |= 0x101 << bit;
        });
      });
    }
  }

  private spotOf(cell: number): number {
    return (Math.floor(cell / this.side) + L.REACH) * this.stride + (cell % this.side) + L.REACH;
  }

  private cellOf(spot: number): number {
    return (Math.floor(spot / this.stride) - L.REACH) * this.side + (spot % this.stride) - L.REACH;
  }

  private set(address: number, value: number): void {
    this.words[address >> 2] = value;
  }
}
