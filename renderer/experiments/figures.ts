import type { Summary } from '../../sim/host/experiments/messages.ts';

const FORMAT = new Intl.NumberFormat('en-US', {
  maximumSignificantDigits: 3,
  maximumFractionDigits: 0,
  roundingPriority: 'morePrecision',
});

/** Three significant digits, or more where the whole part has more. */
export const reading = (value: number | null): string => (value === null ? '–' : FORMAT.format(value));

/** Half the width of the confidence interval, or nothing where there is none. */
export const margin = ({ mean, high }: Summary): string =>
  mean === null || high === null ? '' : `± ${reading(high - mean)}`;
