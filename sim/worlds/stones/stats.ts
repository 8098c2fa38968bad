import { below, draw, streamOf } from '../../core/random.ts';
import type { ChartSpec, StatSpec } from '../../core/world.ts';
import type { Stone } from './board.ts';
import { Purpose } from './chance.ts';
import type { Store } from './store.ts';

export const STONES_STATS: readonly StatSpec[] = [
  { name: 'population', label: 'Stones', help: 'Stones on the board.' },
  { name: 'moves', counts: 'events', label: 'Moves', help: 'Wishes that the guard granted in the tick.' },
  { name: 'refusals', counts: 'events', label: 'Refusals', help: 'Wishes that the guard refused in the tick.' },
  { name: 'exchanges', counts: 'events', label: 'Exchanges', help: 'Stones that had donors in the tick.' },
  {
    name: 'similarity',
    label: 'Similarity',
    help: 'The chance that two stones agree on a weight, from 2,048 comparisons.',
  },
  {
    name: 'granted',
    counts: 'events',
    label: 'Wishes granted',
    help: 'The share of the tick’s wishes that the guard granted.',
  },
  {
    name: 'caught',
    counts: 'events',
    label: 'Caught',
    help: 'The share of the stones that lay between two others in the tick, and so had donors.',
  },
  {
    name: 'preference',
    label: 'Mean preference',
    help: 'Over all neurons of all stones, from 1 to 16. It is 0 under random exchange.',
  },
];

export const CAUGHT_COLOUR = '#ff7a45';

export const STONES_CHARTS: readonly ChartSpec[] = [
  {
    title: 'Likeness',
    unless: { view: 'near' },
    style: 'fractions',
    series: [{ stat: 'similarity', colour: '#6fdcc0' }],
  },
  {
    title: 'Moving and jammed',
    style: 'fractions',
    series: [
      { stat: 'granted', colour: '#56a8ff' },
      { stat: 'caught', colour: CAUGHT_COLOUR },
    ],
  },
  {
    title: 'The urge to be passed on',
    only: { exchange: 'evolved' },
    style: 'lines',
    series: [{ stat: 'preference', colour: '#f4dc55' }],
  },
  {
    title: 'In each tick',
    unless: { view: 'near', exchangeFactor: 0 },
    style: 'lines',
    series: [
      { stat: 'moves', colour: '#56a8ff' },
      { stat: 'refusals', colour: '#e2455f' },
      { stat: 'exchanges', colour: '#f4dc55' },
    ],
  },
];

/** By neuron. Under random exchange there are none. */
export function meanPreferences(stones: readonly Stone[]): number[] {
  const sums = Array.from(stones[0].preferences ?? [], () => 0);
  for (const { preferences } of stones)
    for (let neuron = 0; preferences && neuron < sums.length; neuron++) sums[neuron] += preferences[neuron];
  return sums.map((sum) => sum / stones.length);
}

const COMPARISONS = 2048;

/** Compares the same weights of the same places in reading order at every tick, which keeps the chart calm. */
export class SimilarityGauge {
  /** Two stones and a weight for each comparison. */
  private readonly plan: Int32Array = new Int32Array(3 * COMPARISONS);
  /** By place in reading order. */
  private slots: Int32Array = new Int32Array(0);
  private readonly bytes: Uint8Array;

  constructor(private readonly store: Store) {
    this.bytes = new Uint8Array(store.buffer, 0, store.firstCopy);
  }

  measure(stones: readonly Stone[]): number {
    if (this.slots.length !== stones.length) this.makePlan(stones.length, this.store.weights);
    const { plan, slots, bytes } = this;
    for (let index = 0; index < stones.length; index++) slots[index] = stones[index].slot;
    let agreed = 0;
    for (let at = 0; at < plan.length; at += 3) {
      // 1 where they are equal, with no branch to mispredict.
      agreed += ((bytes[slots[plan[at]] + plan[at + 2]] ^ bytes[slots[plan[at + 1]] + plan[at + 2]]) - 1) >>> 31;
    }
    return agreed / COMPARISONS;
  }

  private makePlan(stones: number, weights: number): void {
    const stream = streamOf(0, 0, Purpose.similarity);
    for (let at = 0; at < this.plan.length; at += 3) {
      const first = (at / 3) % stones;
      this.plan.set(
        [first, (first + 1 + below(draw(stream, at), stones - 1)) % stones, below(draw(stream, at + 1), weights)],
        at,
      );
    }
    this.slots = new Int32Array(stones);
  }
}
