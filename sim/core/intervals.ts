// Confidence intervals. Only + - * / and square roots, so that every machine gives the same.
import { sum } from './sums.ts';

/** The 97.5% points of Student's t, for 1 to 9 degrees of freedom. */
const T_POINTS: readonly number[] = [
  12.706205, 4.302653, 3.182446, 2.776445, 2.570582, 2.446912, 2.364624, 2.306004, 2.262157,
];
export const NORMAL_POINT = 1.959964;
/** Beyond the table, t is the normal point plus these terms over powers of the degrees (Cornish-Fisher). */
const T_TERMS: readonly number[] = [2.372271, 2.822499, 2.55585, 1.589534, 0.7329];

export const tPoint = (degrees: number): number =>
  T_POINTS[degrees - 1] ?? NORMAL_POINT + T_TERMS.reduceRight((rest, term) => (rest + term) / degrees, 0);

/** A mean, and the ends of its 95% confidence interval. */
export interface Estimate {
  readonly mean: number;
  readonly low: number;
  readonly high: number;
}

/** The sum of the amounts over the sum of the spans, from two or more independent parts. */
export function ratioOfSums(parts: readonly (readonly [amount: number, span: number])[]): Estimate {
  const whole = sum(parts.map(([, span]) => span));
  const mean = sum(parts.map(([amount]) => amount)) / whole;
  const squares = sum(parts.map(([amount, span]) => (amount - mean * span) * (amount - mean * span)));
  const margin = (tPoint(parts.length - 1) * Math.sqrt((squares * parts.length) / (parts.length - 1))) / whole;
  return { mean, low: mean - margin, high: mean + margin };
}

/** The share of the trials that succeeded, with Wilson's score interval. */
export function binomialShare(successes: number, trials: number): Estimate {
  const squared = NORMAL_POINT * NORMAL_POINT;
  const lowFor = (count: number): number => {
    const margin = NORMAL_POINT * Math.sqrt((count * (trials - count)) / trials + squared / 4);
    return count === 0 ? 0 : (count + squared / 2 - margin) / (trials + squared);
  };
  return { mean: successes / trials, low: lowFor(successes), high: 1 - lowFor(trials - successes) };
}
