// Counts, shares, times and lists as the user reads them.
import { formatCount } from './numbers.ts';

export const counted = (count: number, noun: string, plural: string = `${noun}s`): string =>
  `${formatCount(count)} ${count === 1 ? noun : plural}`;

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** As a whole per cent, which is 0 or 100 only where that is exact. */
export function formatShare(share: number): string {
  const perCent = Math.round(share * 100);
  if (perCent === 0 && share > 0) return 'under 1%';
  return perCent === 100 && share < 1 ? 'over 99%' : `${perCent}%`;
}

export function formatDuration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** To two figures, which is as much as an estimate knows. */
export function formatBytes(bytes: number): string {
  const units = ['bytes', 'kB', 'MB', 'GB', 'TB'];
  const rounded = Number(bytes.toPrecision(2));
  const unit = Math.min(units.length - 1, Math.floor((rounded.toFixed(0).length - 1) / 3));
  return `${rounded / 1000 ** unit} ${units[unit]}`;
}

const lists: Partial<Record<Intl.ListFormatType, Intl.ListFormat>> = {};

function joined(items: Iterable<string>, type: Intl.ListFormatType): string {
  // Made on first use, since making it would slow the start of every command.
  lists[type] ??= new Intl.ListFormat('en-GB', { type });
  return lists[type].format(new Set(items));
}

/** "a, b and c", each once. */
export const allOf = (items: Iterable<string>): string => joined(items, 'conjunction');
export const anyOf = (items: Iterable<string>): string => joined(items, 'disjunction');

export const sentence = (text: string): string => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
