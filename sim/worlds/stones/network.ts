// Keeps the kernel's list of where the stones are, and asks it for wishes.
import type { Stone } from './board.ts';
import * as L from './layout.ts';
import { SITUATIONS } from './near-view.ts';
import type { StonesSetup } from './params.ts';
import type { Store } from './store.ts';

export class Network {
  /** After a wish: the cells of its view in which the stone saw one, and the sum in each neuron. */
  readonly inputs: Uint16Array;
  readonly sums: Int32Array;
  private readonly places: Uint8Array;
  /** By cell: where its stone is in the list. */
  private readonly entries: Int32Array;
  private readonly side: number;

  constructor(
    { width: side, params }: StonesSetup,
    private readonly store: Store,
  ) {
    this.side = side;
    this.inputs = new Uint16Array(store.buffer, L.HEADER.INPUTS, side * side);
    this.sums = new Int32Array(store.buffer, L.HEADER.SUMS, params.hidden + 2);
    this.places = new Uint8Array(store.buffer, L.HEADER.PLACES, 2 * side * side);
    this.entries = new Int32Array(side * side);
    store.set(L.HEADER.SIDE, side);
  }

  see(stones: readonly Stone[]): void {
    this.store.set(L.HEADER.STONE_COUNT, stones.length);
    for (let entry = 0; entry < stones.length; entry++) this.enter(entry, stones[entry].cell);
  }

  seeMove(from: number, to: number): void {
    this.enter(this.entries[from], to);
  }

  wishOf({ cell, slot }: Stone, isCentred: boolean): number {
    const { side, store } = this;
    if (!isCentred) return store.kernel.wish(slot, 0, 0);
    const middle = side + (side >> 1);
    return store.kernel.wish(slot, (middle - (cell % side)) % side, (middle - Math.floor(cell / side)) % side);
  }

  /** For a near view. */
  wishIn(situation: number, { slot }: Stone): number {
    return this.store.kernel.wishNear(slot, situation);
  }

  /** For a near view: by situation. */
  allWishesOf(weights: Int8Array): Uint8Array {
    const slot = this.store.lend(weights);
    return new Uint8Array(SITUATIONS).map((_, situation) => this.store.kernel.wishNear(slot, situation));
  }

  private enter(entry: number, cell: number): void {
    this.places[2 * entry] = cell % this.side;
    this.places[2 * entry + 1] = Math.floor(cell / this.side);
    this.entries[cell] = entry;
  }
}
