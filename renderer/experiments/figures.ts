import type { Summary } from '../../sim/host/experiments/messages.ts';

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
