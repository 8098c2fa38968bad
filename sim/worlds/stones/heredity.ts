// Exchange and mutation. Both skip from one changed weight to the next, so they cost what changes.
import { draw, oddsOf, streamAt, streamOf } from '../../core/random.ts';
import type { Stone } from './board.ts';
import { freshBits, offeringRate, Purpose, passingRates, preferenceFrom, weightFrom } from './chance.ts';
import * as L from './layout.ts';
import { type Neuron, neuronsOf, type StonesSetup } from './params.ts';
import type { Store } from './store.ts';

export interface Receiver {
  readonly stone: Stone;
  readonly donors: readonly Stone[];
}

const entryOf = (receiver: number): number => L.HEADER.RECEIVERS + receiver * L.RECEIVER.BYTES;

export class Heredity {
  private readonly neurons: readonly Neuron[];
  /** By the index of its bias. */
  private readonly neuronAt: ReadonlyMap<number, number>;

  constructor(
    setup: StonesSetup,
    private readonly store: Store,
  ) {
    this.neurons = neuronsOf(setup);
    this.neuronAt = new Map(this.neurons.map(({ start }, number) => [start, number]));
  }

  exchange(setup: StonesSetup, receivers: readonly Receiver[]): void {
    const { exchange, exchangeFactor: factor } = setup.params;
    if (factor === 0) return;
    const { store } = this;
    const { kernel } = store;
    this.listReceivers(setup, receivers);
    const rates = exchange === 'evolved' ? this.ratesByDonor(receivers, factor) : null;
    const borders = new Uint32Array(receivers.length + 1).fill(store.firstCopy);
    const inherited = new Uint8Array(receivers.length);
    let table = store.skipTable(factor);

    // A neuron at a time, all copies are read before any is written.
    for (const [number, { start, length }] of this.neurons.entries()) {
      const origins = store.weights + store.tracing[number].start;
      const traced = store.tracing[number].length;
      for (let index = 0; index < receivers.length; index++) {
        const { stone, donors } = receivers[index];
        if (rates) table = this.prepareOffers(donors, rates, number, factor);
        borders[index + 1] = kernel.gather(
          entryOf(index),
          start,
          length,
          origins,
          traced,
          table,
          rates !== null,
          borders[index],
        );
        if (!rates) continue;
        // A neuron's preference travels with its bias.
        const giver = store.get(L.HEADER.BIAS_DONOR);
        inherited[index] = (giver < 0 ? stone : donors[giver]).preferences?.[number] ?? 0;
      }
      for (let index = 0; index < receivers.length; index++) {
        const { slot, preferences } = receivers[index].stone;
        kernel.deliver(slot + start, slot + origins, traced, borders[index], borders[index + 1]);
        if (preferences) preferences[number] = inherited[index];
      }
    }
  }

  mutate({ seed, tick, params }: StonesSetup, stones: readonly Stone[]): void {
    if (params.mutationRate === 0) return;
    const { kernel } = this.store;
    const ofTick = streamOf(seed, tick, Purpose.mutation);
    const table = this.store.skipTable(params.mutationRate);
    for (const { cell, weights, preferences } of stones) {
      const stream = streamAt(ofTick, cell);
      for (let picks = 0, index = 0; ; picks++, index++) {
        const bits = draw(stream, picks);
        index += kernel.skip(table, bits | 0);
        if (index >= weights.length) break;
        weights[index] = weightFrom(freshBits(bits));
        const neuron = this.neuronAt.get(index);
        if (preferences && neuron !== undefined) preferences[neuron] = preferenceFrom(freshBits(bits));
      }
    }
  }

  private listReceivers({ seed, tick }: StonesSetup, receivers: readonly Receiver[]): void {
    const { store } = this;
    const ofTick = streamOf(seed, tick, Purpose.exchange);
    receivers.forEach(({ stone, donors }, index) => {
      const { shift, mask } = streamAt(ofTick, stone.cell);
      store.set(entryOf(index) + L.RECEIVER.STREAM, shift);
      store.set(entryOf(index) + L.RECEIVER.STREAM + 4, mask);
      store.set(entryOf(index) + L.RECEIVER.DONOR_COUNT, donors.length);
      for (let donor = 0; donor < donors.length; donor++)
        store.set(entryOf(index) + L.RECEIVER.DONORS + 4 * donor, donors[donor].slot);
    });
  }

  /** By the donor's cell, then by neuron. */
  private ratesByDonor(receivers: readonly Receiver[], factor: number): number[][] {
    const rates: number[][] = [];
    for (const { donors } of receivers) {
      for (const { cell, preferences } of donors)
        if (preferences) rates[cell] ??= passingRates(preferences, this.neurons, factor);
    }
    return rates;
  }

  /** Tells the kernel how many of the offers each donor accepts, and returns the skip table that makes them. */
  private prepareOffers(
    donors: readonly Stone[],
    rates: readonly (readonly number[])[],
    neuron: number,
    factor: number,
  ): number {
    let keenest = 0;
    for (const { cell } of donors) keenest = Math.max(keenest, rates[cell][neuron]);
    const offering = offeringRate(keenest, factor);
    for (let donor = 0; donor < donors.length; donor++) {
      this.store.set(L.HEADER.ACCEPTING_ODDS + 4 * donor, oddsOf(rates[donors[donor].cell][neuron] / offering));
    }
    return this.store.skipTable(offering);
  }
}
