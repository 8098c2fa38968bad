// All that a command says goes through here, since any of it may hold a name from a file or a flag.
import { CONTROL_CHARACTERS, escapedJson, InputError } from '../core/errors.ts';

const FAILURE = 1;
export const WRONG_CALL = 2;

/** The exit status for an error. */
export const statusOf = (error: unknown): number => (error instanceof InputError ? WRONG_CALL : FAILURE);

export interface JsonOption {
  readonly json?: boolean;
}

/** Text for one line, which cannot steer the terminal. */
export const printable = (text: string): string => text.replace(CONTROL_CHARACTERS, '�');

export const printableLines = (text: string): string => text.split(/\r?\n/).map(printable).join('\n');

export function print(text: string): void {
  console.log(printableLines(text));
}

export function printJson(value: object): void {
  console.log(escapedJson(value));
}

export function warn(message: string): void {
  console.error(`vivarium: ${printableLines(message)}`);
}

export const formatStat = (value: number): string => value.toLocaleString('en-US', { maximumFractionDigits: 4 });

/** Rows with their columns lined up. */
export function table(rows: readonly (readonly string[])[]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows
    .map((row) => `  ${row.map((cell, column) => cell.padEnd(widths[column])).join('  ')}`.trimEnd())
    .join('\n');
}
