export interface JsonOption {
  readonly json?: boolean;
}

export function printJson(value: object): void {
  console.log(JSON.stringify(value));
}

export function warn(message: string): void {
  console.error(`vivarium: ${message}`);
}

/** Text from a file, which must not steer the terminal. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, '�');

export const formatStat = (value: number): string => value.toLocaleString('en-US', { maximumFractionDigits: 4 });

/** Rows with their columns lined up. */
export function table(rows: readonly (readonly string[])[]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows
    .map((row) => `  ${row.map((cell, column) => cell.padEnd(widths[column])).join('  ')}`.trimEnd())
    .join('\n');
}
