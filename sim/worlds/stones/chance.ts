// What the random numbers mean. The engine and the reference share this, and every stored history rests on it.
import { below, draw, mix, type Stream, streamAt, streamOf } from '../../core/random.ts';
import type { Neuron, StonesSetup } from './params.ts';

export const Purpose = {
  sowing: 0,
  weights: 1,
  preferences: 2,
  exchange: 3,
  mutation: 4,
  similarity: 5,
  contest: 6,
} as const;

export const MAX_WEIGHT = 127;
export const MAX_PREFERENCE = 16;

/** All of a stone's draws for one purpose in one tick. */
export const streamFor = ({ seed, tick }: StonesSetup, purpose: number, cell: number): Stream =>
  streamAt(streamOf(seed, tick, purpose), cell);

export const weightFrom = (bits: number): number => below(bits, 2 * MAX_WEIGHT + 1) - MAX_WEIGHT;
export const preferenceFrom = (bits: number): number => 1 + (bits % MAX_PREFERENCE);

/** One draw finds the next weight to change, by its top bits. Scrambled, it also settles what happens there. */
export const freshBits = (bits: number): number => mix(bits) >>> 0;

export function randomWeights(setup: StonesSetup, cell: number, count: number): Int8Array {
  const stream = streamFor(setup, Purpose.weights, cell);
  const weights = new Int8Array(count);
  for (let index = 0; index < count; index++) weights[index] = weightFrom(draw(stream, index));
  return weights;
}

export function randomPreferences(setup: StonesSetup, cell: number): Uint8Array {
  const stream = streamFor(setup, Purpose.preferences, cell);
  return Uint8Array.from({ length: setup.params.hidden + 2 }, (_, neuron) => preferenceFrom(draw(stream, neuron)));
}

/** Different cells, in reading order. */
export function sownCells({ seed, tick, width, params }: StonesSetup): number[] {
  const stream = streamOf(seed, tick, Purpose.sowing);
  const cells: number[] = [];
  for (let cell = 0, left = width * width; left > 0; cell++, left--) {
    if (below(draw(stream, cell), left) < params.stones - cells.length) cells.push(cell);
  }
  return cells;
}

/**
 * For each neuron, the chance that a donor passes on one of its weights. The chances follow the preferences, and
 * average to `factor` over all weights. What would pass 1 goes to the other neurons.
 */
export function passingRates(preferences: Uint8Array, neurons: readonly Neuron[], factor: number): number[] {
  let owed = 0;
  let demand = 0;
  neurons.forEach(({ length }, neuron) => {
    owed += length;
    demand += length * preferences[neuron];
  });
  owed *= factor;
  const rates = neurons.map(() => 1);
  const keenestFirst = neurons.map((_, neuron) => neuron).sort((a, b) => preferences[b] - preferences[a]);
  for (const neuron of keenestFirst) {
    rates[neuron] = Math.max(0, Math.min(1, (owed * preferences[neuron]) / demand));
    if (rates[neuron] < 1) continue;
    owed -= neurons[neuron].length;
    demand -= neurons[neuron].length * preferences[neuron];
  }
  return rates;
}

/**
 * Evolved exchange offers weights at a rate that covers the keenest donor, and each donor then accepts its own share
 * of the offers. The rate is a multiple of `factor`, so that there are few different ones.
 */
export const offeringRate = (keenest: number, factor: number): number =>
  Math.min(1, Math.ceil(keenest / factor) * factor);
