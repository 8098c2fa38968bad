// The memory that holds the weights, with the kernel that works on it. layout.ts describes it.

import { kernelModule } from '../../core/built-files.ts';
import { CACHE_LINE_BYTES, kernelMemory, roundUp } from '../../core/kernel-memory.ts';
import { oddsOf } from '../../core/random.ts';
import { sum } from '../../core/sums.ts';
import type { Stone } from './board.ts';
import { MAX_PREFERENCE } from './chance.ts';
import * as L from './layout.ts';
import { mostStones, neuronsOf, type StonesSetup, weightCount } from './params.ts';

interface StonesKernel {
  wish(stone: number, shiftX: number, shiftY: number): number;
  wishNear(stone: number, situation: number): number;
  skip(table: number, bits: number): number;
  gather(
    receiver: number,
    start: number,
    length: number,
    origins: number,
    traced: number,
    table: number,
    isEvolved: boolean,
    copies: number,
  ): number;
  deliver(weights: number, origins: number, traced: number, first: number, end: number): void;
}

const MOST_TRACED = 512;
/** One for each rate at which evolved exchange can offer weights, and for mutation, with some to spare. */
const SKIP_TABLES = MAX_PREFERENCE + 4;

const inLines = (bytes: number): number => roundUp(bytes, CACHE_LINE_BYTES);

export class Store {
  readonly kernel: StonesKernel;
  readonly buffer: ArrayBufferLike;
  readonly words: Int32Array;
  readonly weights: number;
  /** By neuron: how many of its first weights remember their origin, and where those start among a stone's origins. */
  readonly tracing: readonly { readonly start: number; readonly length: number }[];
  readonly traced: number;
  /** A slot for weights that are on no stone. */
  private readonly spareSlot: number;
  readonly firstCopy: number;
  private readonly tableBytes: number;
  private readonly tables = new Map<number, number>();
  private readonly freeSlots: number[];

  constructor(setup: StonesSetup) {
    const { hidden, view } = setup.params;
    const neurons = neuronsOf(setup);
    const neuronLength = neurons[0].length;
    this.weights = weightCount(setup);
    const sampled = Math.min(neuronLength, Math.floor(MOST_TRACED / hidden));
    this.tracing =
      view === 'near'
        ? neurons
        : neurons.map((_, number) => ({ start: number * sampled, length: number < hidden ? sampled : 0 }));
    this.traced = sum(this.tracing.map(({ length }) => length));
    this.tableBytes = inLines(L.SKIP_TABLE.ODDS + 4 * (this.weights + 1));
    // Room for all that the board can take. The system backs only the pages that are touched.
    const slots = mostStones(setup);
    const slotBytes = inLines(this.weights + this.traced);
    this.spareSlot = L.HEADER.BYTES + SKIP_TABLES * this.tableBytes;
    const firstSlot = this.spareSlot + slotBytes;
    this.freeSlots = Array.from({ length: slots }, (_, slot) => firstSlot + slot * slotBytes).reverse();
    this.firstCopy = firstSlot + slots * slotBytes;
    const memory = kernelMemory(this.firstCopy + 4 * slots * Math.max(neuronLength, hidden + 1));
    this.kernel = new WebAssembly.Instance(kernelModule('stones'), { env: { memory } })
      .exports as unknown as StonesKernel;
    this.buffer = memory.buffer;
    this.words = new Int32Array(memory.buffer);
    this.set(L.HEADER.NEURON_LENGTH, neuronLength);
    this.set(L.HEADER.HIDDEN, hidden);
  }

  get(address: number): number {
    return this.words[address >> 2];
  }

  set(address: number, value: number): void {
    this.words[address >> 2] = value;
  }

  /** Copies a stone into a slot. */
  keep({ cell, weights, preferences, id, origins }: Omit<Stone, 'slot'>): Stone {
    const slot = this.freeSlots.pop() as number;
    const views = {
      weights: new Int8Array(this.buffer, slot, this.weights),
      origins: new Uint8Array(this.buffer, slot + this.weights, this.traced),
    };
    views.weights.set(weights);
    views.origins.set(origins);
    return { cell, preferences, id, slot, weights: views.weights, origins: views.origins };
  }

  /** Copies weights to where the kernel can read them, until the next call. */
  lend(weights: Int8Array): number {
    new Int8Array(this.buffer, this.spareSlot, this.weights).set(weights);
    return this.spareSlot;
  }

  release({ slot }: Stone): void {
    this.freeSlots.push(slot);
  }

  /** The address of the table that picks each weight with this chance. It is good until the next call. */
  skipTable(chance: number): number {
    let table = this.tables.get(chance);
    if (table === undefined) {
      if (this.tables.size === SKIP_TABLES) this.tables.clear();
      table = L.HEADER.BYTES + this.tables.size * this.tableBytes;
      this.fillSkipTable(table, chance);
      this.tables.set(chance, table);
    }
    return table;
  }

  private fillSkipTable(table: number, chance: number): void {
    const odds = new Uint32Array(this.buffer, table + L.SKIP_TABLE.ODDS, this.weights + 1);
    let length = 0;
    for (let survival = 1 - chance; length < this.weights && oddsOf(survival) > 0; survival *= 1 - chance) {
      odds[length++] = oddsOf(survival);
    }
    odds[length] = 0;
    for (let bucket = 1 << L.GUIDE_BITS, skip = 0; bucket >= 0; bucket--) {
      while (odds[skip] > bucket * (1 << (31 - L.GUIDE_BITS))) skip++;
      this.set(table + L.SKIP_TABLE.GUIDE + 4 * bucket, skip);
    }
  }
}
