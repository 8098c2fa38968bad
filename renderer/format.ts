// The window is in English, so its numbers are too.
const PLAIN = new Intl.NumberFormat('en-US', { maximumFractionDigits: 3 });
const SHORT = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 4 });
/** Enough digits for any tick, and few enough to hide the error of binary fractions. */
const EXACT = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 12 });
/** There is no letter for 10⁹ that all read alike. */
const UNITS = [
  { size: 1e6, letter: 'M' },
  { size: 1e3, letter: 'k' },
] as const;

function withUnit(value: number, digits: Intl.NumberFormat): string {
  const unit = UNITS.find(({ size }) => Math.abs(value) >= size);
  return unit ? digits.format(value / unit.size) + unit.letter : digits.format(value);
}

export const figure = (value: number): string => PLAIN.format(value);
export const shortFigure = (value: number): string => withUnit(Number(value.toPrecision(4)), SHORT);

/** The labels of an axis: all short where that rounds and lengthens none of them, and else all in full. */
export function axisFigures(values: readonly number[]): string[] {
  const short = values.map((value) => withUnit(value, SHORT));
  const full = values.map((value) => EXACT.format(value));
  const serves = (label: string, at: number): boolean =>
    label === withUnit(values[at], EXACT) && label.length <= full[at].length;
  return short.every(serves) ? short : full;
}

export const axisPercents = (shares: readonly number[]): string[] =>
  shares.map((share) => `${EXACT.format(share * 100)}%`);
export const percent = (share: number): string => `${Math.round(share * 100)}%`;
/** It is 0% only where there is none. */
export const finePercent = (share: number): string => (share > 0 && share < 0.005 ? '<1%' : percent(share));
export const counted = (count: number, noun: string): string => `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;
export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const megabytes = (bytes: number): string =>
  bytes >= 1e9
    ? `${figure(Math.round(bytes / 1e8) / 10)} GB`
    : `${figure(Math.max(0.1, Math.round(bytes / 1e5) / 10))} MB`;

/** A little-endian RGBA word as 0xRRGGBB. */
export const rgbOf = (pixel: number): number => ((pixel & 0xff) << 16) | (pixel & 0xff00) | ((pixel >> 16) & 0xff);
export const cssColour = (pixel: number): string => `#${rgbOf(pixel).toString(16).padStart(6, '0')}`;
