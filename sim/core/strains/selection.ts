// The selection coefficient of one strain against another: the change in ln(first / second) for each generation.
import { type Estimate, NORMAL_POINT, ratioOfSums } from '../intervals.ts';

/** Its lists are by strain, and lack those that were named later. */
export interface StrainSample {
  readonly tick: number;
  readonly population: number;
  readonly counts: number[];
  /** Summed over the living. */
  readonly generations: number[];
}

/** In place of a strain's index: all the creatures that are not of the other strain. */
export const ALL_OTHERS = -1;

export type Pair = readonly [first: number, second: number];
/** In ln(first / second), and the generations that it took. */
export type RatioChange = readonly [change: number, generations: number];

/**
 * Offspring inherit their parent's place, so a strain in a good one gains for tens of generations. More and shorter
 * batches would take that for selection.
 */
const BATCHES = 3;
/** Two for each batch, since a bot lives through several. */
export const LEAST_GENERATIONS = 6;

function countsOf({ population, counts }: StrainSample, [first, second]: Pair): number[] {
  const own = counts[first] ?? 0;
  return [own, second === ALL_OTHERS ? population - own : (counts[second] ?? 0)];
}

export const areBothAlive = (sample: StrainSample, pair: Pair): boolean => !countsOf(sample, pair).includes(0);

/** The half keeps it finite where one has died out, and takes most of the bias out of small counts. */
function logRatio(sample: StrainSample, pair: Pair): number {
  const [first, second] = countsOf(sample, pair);
  return Math.log(first + 0.5) - Math.log(second + 0.5);
}

/** Each strain is followed by itself, since one that was released later counts its generations from 0. */
function generationsBetween(from: StrainSample, to: StrainSample, pair: Pair): number {
  let sum = 0;
  let members = 0;
  for (const strain of pair.filter((each) => from.counts[each] > 0 && to.counts[each] > 0)) {
    sum += to.generations[strain] - (to.counts[strain] * from.generations[strain]) / from.counts[strain];
    members += to.counts[strain];
  }
  return sum / Math.max(1, members);
}

export const ratioChangeBetween = (from: StrainSample, to: StrainSample, pair: Pair): RatioChange => [
  logRatio(to, pair) - logRatio(from, pair),
  generationsBetween(from, to, pair),
];

/**
 * Three batches can agree by luck. So the interval is at least as wide as drift makes it in a Wright-Fisher population,
 * where each generation adds 1 / first + 1 / second to the variance of the logarithm.
 */
function widenedForDrift(estimate: Estimate, living: readonly StrainSample[], clock: number[], pair: Pair): Estimate {
  let variance = 0;
  for (const [index, sample] of living.slice(0, -1).entries()) {
    for (const count of countsOf(sample, pair)) variance += (clock[index + 1] - clock[index]) / (count + 0.5);
  }
  const { mean, high } = estimate;
  const margin = Math.max(high - mean, (NORMAL_POINT * Math.sqrt(Math.max(0, variance))) / clock[living.length - 1]);
  return { mean, low: mean - margin, high: mean + margin };
}

export interface Selection {
  /** The ticks that it was measured over. */
  readonly from: number;
  readonly to: number;
  readonly generations: number;
  /** Null before LEAST_GENERATIONS have passed. */
  readonly coefficient: Estimate | null;
}

/** From one run, cut into batches of equally many generations. Null if the two were never both alive. */
export function selectionIn(samples: readonly StrainSample[], pair: Pair): Selection | null {
  const living = samples.filter((sample) => areBothAlive(sample, pair));
  if (living.length === 0) return null;
  const clock = [0];
  for (const [before, sample] of living.slice(1).entries()) {
    clock.push(clock[before] + generationsBetween(living[before], sample, pair));
  }
  const last = living.length - 1;
  const generations = Math.max(0, clock[last]);
  const startOf = (batch: number): number => clock.findIndex((each) => each >= (batch * generations) / BATCHES);
  const cuts = [...new Set([...Array.from({ length: BATCHES }, (_, batch) => startOf(batch)), last])];
  const stretches = cuts.slice(1).map((end, batch): RatioChange => {
    const start = cuts[batch];
    return [logRatio(living[end], pair) - logRatio(living[start], pair), clock[end] - clock[start]];
  });
  const isEnough = generations >= LEAST_GENERATIONS && stretches.length === BATCHES;
  const coefficient = isEnough ? widenedForDrift(ratioOfSums(stretches), living, clock, pair) : null;
  return { from: living[0].tick, to: living[last].tick, generations, coefficient };
}

/** With as many decimals as give the interval's width two digits. */
export function describeCoefficient({ mean, low, high }: Estimate): { value: string; interval: string } {
  const decimals = high > low ? Math.min(6, Math.max(2, 1 - Math.floor(Math.log10(high - low)))) : 2;
  const signed = (value: number): string => {
    const digits = Math.abs(value).toFixed(decimals);
    return Number(digits) === 0 ? '0' : `${value < 0 ? '−' : '+'}${digits}`;
  };
  return { value: signed(mean), interval: `${signed(low)} to ${signed(high)}` };
}
