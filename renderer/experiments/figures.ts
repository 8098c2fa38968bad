import type { Summary } from '../../sim/host/experiments/messages.ts';
import { mean as meanOf } from '../../sim/host/messages.ts';

const FORMAT = new Intl.NumberFormat('en-US', {
  maximumSignificantDigits: 3,
  maximumFractionDigits: 0,
  roundingPriority: 'morePrecision',
});

/** Three significant digits, or more where the whole part has more. */
export const reading = (value: number | null): string => (value === null ? '–' : FORMAT.format(value));

/** The confidence interval: half its width where it is even round the mean, or else its ends. */
export function margin({ mean, low, high }: Summary): string {
  if (mean === null || low === null || high === null) return '';
  const above = reading(high - mean);
  return above === reading(mean - low) ? `± ${above}` : `(${reading(low)} to ${reading(high)})`;
}

/** The least and the most of the means, widened to the usual interval, so that what differs by chance looks alike. */
export function rampEnds(summaries: readonly Summary[]): [least: number, most: number] {
  const means = summaries.flatMap(({ mean }) => mean ?? []);
  const intervals = summaries.flatMap(({ low, high }) => (low === null || high === null ? [] : { low, high }));
  const least = Math.min(...means);
  const most = Math.max(...means);
  const spare = (meanOf(intervals.map(({ low, high }) => high - low)) - (most - least)) / 2;
  if (spare <= 0 || means.length < 2) return [least, most];
  return [
    Math.max(least - spare, Math.min(least, ...intervals.map(({ low }) => low))),
    Math.min(most + spare, Math.max(most, ...intervals.map(({ high }) => high))),
  ];
}
