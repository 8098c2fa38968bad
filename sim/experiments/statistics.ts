// Means with their confidence intervals. Only + - * / and square roots, so that every machine writes the same tables.
import { binomialShare, tPoint } from '../core/intervals.ts';
import type { Bounds } from './bounds.ts';
import type { Reading } from './observer.ts';

export interface Summary {
  /** How many runs have a value. The mean needs one such run, and the other fields need two. */
  readonly n: number;
  readonly mean: Reading;
  readonly sd: Reading;
  /** The ends of the 95% confidence interval of the mean. */
  readonly low: Reading;
  readonly high: Reading;
}

/** Takes values one at a time, by Welford's method. */
class Moments {
  private n = 0;
  private mean = 0;
  private squares = 0;

  add(value: Reading): void {
    if (value === null) return;
    const step = value - this.mean;
    this.mean += step / ++this.n;
    this.squares += step * (value - this.mean);
  }

  get summary(): Summary {
    const { n, mean } = this;
    if (n < 2) return { n, mean: n === 0 ? null : mean, sd: null, low: null, high: null };
    const sd = Math.sqrt(this.squares / (n - 1));
    const margin = (tPoint(n - 1) * sd) / Math.sqrt(n);
    return { n, mean, sd, low: mean - margin, high: mean + margin };
  }
}

export function summarise(values: readonly Reading[]): Summary {
  const moments = new Moments();
  for (const value of values) moments.add(value);
  return moments.summary;
}

/** With its interval cut to the values that are possible. */
export function bounded(summary: Summary, { least, most }: Bounds): Summary {
  const { low, high } = summary;
  return low === null || high === null
    ? summary
    : { ...summary, low: Math.max(least, low), high: Math.min(most, high) };
}

/** Of an outcome that is yes or no: the share of the runs with yes, and its binomial interval. */
export const summariseShare = (yes: number, runs: number): Summary => ({
  n: runs,
  sd: null,
  ...(runs === 0 ? { mean: null, low: null, high: null } : binomialShare(yes, runs)),
});

/** For a `first` measure, runs that never met the threshold rank last, so the median can be "never". */
export function medianOf(values: readonly Reading[], nullIsLast: boolean): Reading {
  const known = values.filter((value) => value !== null).sort((a, b) => a - b);
  const count = nullIsLast ? values.length : known.length;
  return count >> 1 < known.length ? (known[(count - 1) >> 1] + known[count >> 1]) / 2 : null;
}

/** The mean of every statistic at every tick of a series, over the runs added so far. */
export class SeriesMeans {
  readonly rows: Moments[][] = [];

  add(series: readonly (readonly Reading[])[]): void {
    for (const [row, readings] of series.entries()) {
      this.rows[row] ??= readings.map(() => new Moments());
      for (const [stat, value] of readings.entries()) this.rows[row][stat].add(value);
    }
  }
}
