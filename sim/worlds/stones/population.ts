// The stones on their board, and the phases of a tick. A world has one, and so has each contest.
import { Board, type Stone } from './board.ts';
import { matrixGuard, type Neighbour } from './guard.ts';
import { Heredity, type Receiver } from './heredity.ts';
import { Records } from './messages.ts';
import { SITUATIONS } from './near-view.ts';
import { Network } from './network.ts';
import type { StonesParams, StonesSetup } from './params.ts';
import type { Store } from './store.ts';

export interface Events {
  moves: number;
  refusals: number;
  exchanges: number;
}

export class Population {
  readonly board: Board;
  readonly network: Network;
  /** In reading order. */
  stones: readonly Stone[] = [];
  // The last tick as the window plays it out.
  wishes: number[] = [];
  receivers: readonly Receiver[] = [];
  /** For a near view: by situation, how many of the last tick's wishes were made in it. */
  readonly met: Uint32Array = new Uint32Array(SITUATIONS);
  private readonly heredity: Heredity;

  constructor(setup: StonesSetup, store: Store, stones: Iterable<Stone>) {
    this.board = new Board(setup.width, setup.params.wrap);
    this.network = new Network(setup, store);
    this.heredity = new Heredity(setup, store);
    for (const stone of stones) this.board.put(stone, stone.cell);
    this.recount();
  }

  /** After the board was set by hand. */
  recount(): void {
    this.stones = this.board.stones();
    this.wishes = [];
    this.receivers = [];
    this.met.fill(0);
    for (const { cell } of this.stones) this.met[this.board.situationAt(cell)]++;
  }

  step(setup: StonesSetup): Events {
    const { moves, refusals } = this.moveAll(setup.params);
    this.stones = this.board.stones();
    this.receivers = this.findReceivers(setup.params);
    this.heredity.exchange(setup, this.receivers);
    this.heredity.mutate(setup, this.stones);
    return { moves, refusals, exchanges: this.receivers.length };
  }

  protected findReceivers(params: StonesParams): Receiver[] {
    const receivers: Receiver[] = [];
    for (const stone of this.stones) {
      const donors = this.board.donorsOf(stone, params);
      if (donors.length > 0) receivers.push({ stone, donors });
    }
    return receivers;
  }

  private nearWishOf(stone: Stone): number {
    const situation = this.board.situationAt(stone.cell);
    this.met[situation]++;
    return this.network.wishIn(situation, stone);
  }

  private moveAll({ moveOnce, view }: StonesParams): Omit<Events, 'exchanges'> {
    const { board, network } = this;
    const neighbours: Neighbour[] = [];
    const seesBoard = view !== 'near';
    let moves = 0;
    let refusals = 0;
    if (seesBoard) network.see(this.stones);
    else this.met.fill(0);
    this.wishes = [];
    // With `moveOnce`, stones wish in the order in which they stood at the start of the tick.
    for (const stone of moveOnce ? this.stones : board.cells) {
      if (!stone) continue;
      const { cell } = stone;
      const wish = seesBoard ? network.wishOf(stone, view === 'centred') : this.nearWishOf(stone);
      const isGranted = matrixGuard(wish, board.lookRound(cell, neighbours)) === 1;
      this.wishes.push(isGranted ? Records.granted : Records.refused, stone.id, cell, wish);
      if (isGranted) {
        board.step(stone, wish);
        if (seesBoard) network.seeMove(cell, stone.cell);
        moves++;
      } else {
        refusals++;
      }
    }
    return { moves, refusals };
  }
}
