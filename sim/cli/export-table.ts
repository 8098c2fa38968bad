import { InputError, knownName } from '../core/errors.ts';
import { readNumber } from '../core/numbers.ts';
import { TICKS } from '../core/setup.ts';
import { writeStatsCsv } from '../export/stats-csv.ts';
import { checkPages } from '../history/database.ts';
import { WorldFile } from '../history/world-file.ts';
import { checkOutput, isSameFile } from './outputs.ts';

export interface TableOptions {
  readonly out: string;
  readonly what?: string;
  readonly branch?: string;
  readonly at?: string;
  readonly from?: string;
  readonly to?: string;
  readonly every?: string;
  readonly force?: boolean;
}

export function exportTable(path: string, options: TableOptions): void {
  knownName('table', options.what ?? 'stats', ['stats']);
  const every = readNumber('--every', options.every ?? 1, { ...TICKS, min: 1 });
  if (isSameFile(path, options.out)) throw new InputError(`--out names the world file itself: ${path}.`);
  checkOutput(options.out, ['.csv'], options.force === true);
  WorldFile.read(path, (file) => {
    const { id, lastTick } = file.branch(file.cursor().branch);
    const from = readNumber('--from', options.from ?? file.settings.firstTick, { ...TICKS, max: lastTick });
    const to = readNumber('--to', options.to ?? lastTick, { ...TICKS, min: Math.max(from, file.settings.firstTick) });
    checkPages(file.db);
    const rows = writeStatsCsv(options.out, file, id, { from, to, every });
    console.log(`Wrote ${rows} ${rows === 1 ? 'row' : 'rows'} to ${options.out}.`);
  });
}
