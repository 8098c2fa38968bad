// The window is in English, so its numbers are too.
const PLAIN = new Intl.NumberFormat('en-US', { maximumFractionDigits: 3 });
const SHORT = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 4 });

export const figure = (value: number): string => PLAIN.format(value);
export const shortFigure = (value: number): string => SHORT.format(value).replace('K', 'k');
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
