// What one try of a lesson found, as the window shows and keeps it.
import type { Reading } from '../observer.ts';

export interface LessonRun {
  readonly seed: number;
  readonly digest: string;
  /** One for each measure. */
  readonly values: readonly Reading[];
}

export interface LineReadings {
  /** Over all the runs. */
  readonly mean: readonly Reading[];
  /** Of the first few. */
  readonly runs: readonly (readonly Reading[])[];
}

export interface LinesOfGroup {
  readonly ticks: readonly number[];
  readonly lines: readonly LineReadings[];
}

export interface Report {
  /** By group. */
  readonly runs: readonly (readonly LessonRun[])[];
  /** By chart, then by group. A chart of dots has none. */
  readonly series: readonly (readonly LinesOfGroup[])[];
  readonly conclusion: {
    readonly isAsTaught: boolean;
    /** The index of the prediction that it bears out. */
    readonly supports: number | null;
    readonly text: string;
  };
}

/** Two significant digits, or more where the whole part has more. */
const DIGITS: Intl.NumberFormatOptions = {
  maximumSignificantDigits: 2,
  maximumFractionDigits: 0,
  roundingPriority: 'morePrecision',
};
const PLAIN = new Intl.NumberFormat('en-US', DIGITS);
const PER_CENT = new Intl.NumberFormat('en-US', { ...DIGITS, style: 'percent' });

export const formatMeasure = (value: Reading, isShare: boolean): string =>
  value === null ? 'none' : (isShare ? PER_CENT : PLAIN).format(value);
