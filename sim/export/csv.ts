import { stringify } from 'csv-stringify/sync';
import type { Table } from '../core/descent.ts';
import { writeText } from '../files/replace.ts';

export type Cell = string | number;

/** Text that a spreadsheet would run as a formula gets a leading apostrophe. Numbers are left alone. */
export const csvLine = (cells: readonly Cell[]): string =>
  cells.every((cell) => typeof cell === 'number')
    ? `${cells.join(',')}\n`
    : stringify([
        cells.map((cell) => (typeof cell === 'string' && /^[=+\-@\t\r＝＋－＠]/.test(cell) ? `'${cell}` : cell)),
      ]);

/** Excel needs a byte order mark to read non-ASCII text, but older programs fail on one. */
export const byteOrderMarkFor = (cells: readonly Cell[]): string =>
  cells.some((cell) => typeof cell === 'string' && /\P{ASCII}/u.test(cell)) ? '\ufeff' : '';

/** Writes atomically. Returns the number of rows. */
export function writeTable(
  path: string,
  { header, rows, words = [] }: Table,
  write: typeof writeText = writeText,
): number {
  let count = 0;
  function* lines(): Generator<string> {
    yield byteOrderMarkFor(Array.isArray(rows) ? [header, ...rows].flat() : [...header, ...words]);
    yield csvLine(header);
    for (const row of rows) {
      count++;
      yield csvLine(row);
    }
  }
  write(path, lines());
  return count;
}

/** Rows that may hold non-ASCII text must be an array, not a stream. */
export const writeCsv = (path: string, header: readonly string[], rows: Iterable<readonly Cell[]>): number =>
  writeTable(path, { header, rows });
