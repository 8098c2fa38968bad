import { InputError, knownName } from '../core/errors.ts';
import { formatCount, readNumber } from '../core/numbers.ts';
import { type Threads, TICKS } from '../core/setup.ts';
import { counted } from '../core/words.ts';
import { writeDiaryCsv, writeGenealogyCsv } from '../export/history-csv.ts';
import { type TickRange, writeStatsCsv } from '../export/stats-csv.ts';
import { branchNamed, momentAt } from '../history/branches.ts';
import { checkPages } from '../history/database.ts';
import { startReplay } from '../history/replay.ts';
import { WorldFile } from '../history/world-file.ts';
import { checkOutput, isSameFile } from './outputs.ts';
import { print, warn } from './print.ts';
import { replayWithProgress } from './replay-with-progress.ts';
import { barLine, StatusLine } from './status-line.ts';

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

const THREADS: Threads = { spareCores: 0 };

/** Each table, with the flags that choose its ticks. */
const TABLES = {
  stats: ['from', 'to', 'every'],
  phylogeny: ['at', 'to'],
  census: ['at', 'to'],
  diary: ['from', 'to'],
} as const;

function rangeOf(file: WorldFile, branch: number, options: TableOptions): TickRange {
  const { firstTick } = file.settings;
  const { lastTick } = file.branch(branch);
  const from = readNumber('--from', options.from ?? firstTick, { ...TICKS, max: lastTick });
  const to = readNumber('--to', options.to ?? lastTick, { ...TICKS, min: Math.max(from, firstTick) });
  return { from, to, every: readNumber('--every', options.every ?? 1, { ...TICKS, min: 1 }) };
}

function exportStats(file: WorldFile, branch: number, options: TableOptions): number {
  const line = new StatusLine();
  const onProgress = (share: number): void => line.show((seconds) => `Replaying ${barLine(share, seconds)}`);
  const refill = { threads: THREADS, onDamage: warn, onProgress };
  const { rows, gaps } = writeStatsCsv(options.out, file, branch, rangeOf(file, branch, options), refill);
  line.clear();
  if (gaps) {
    const range = `${formatCount(gaps.from)} and ${formatCount(gaps.to)}`;
    print(`Replayed ${counted(gaps.rows, 'thinned-out tick')} between ${range}.`);
  }
  return rows;
}

function exportGenealogy(file: WorldFile, branch: number, what: 'phylogeny' | 'census', options: TableOptions): number {
  const moment = momentAt(file, branch, options.at === undefined ? '--to' : '--at', options.at ?? options.to);
  const replay = startReplay(file, moment, THREADS, warn);
  try {
    if (replay.world.genealogy) replayWithProgress(replay, moment);
    return writeGenealogyCsv(options.out, replay.world, what);
  } finally {
    replay.world.dispose();
  }
}

export function exportTable(path: string, options: TableOptions): void {
  const what = knownName('table', options.what ?? 'stats', Object.keys(TABLES)) as keyof typeof TABLES;
  const flags: readonly string[] = TABLES[what];
  const stray = (['at', 'from', 'every'] as const).find((flag) => options[flag] !== undefined && !flags.includes(flag));
  if (stray) throw new InputError(`--${stray} does not apply to --what ${what}, which takes --${flags.join(', --')}.`);
  if (isSameFile(path, options.out)) throw new InputError(`--out names the world file itself: ${path}.`);
  checkOutput(options.out, ['.csv'], options.force === true);
  const rows = WorldFile.read(path, (file) => {
    const branch = branchNamed(file, options.branch);
    checkPages(file);
    if (what === 'stats') return exportStats(file, branch, options);
    if (what === 'diary') return writeDiaryCsv(options.out, file, branch, rangeOf(file, branch, options));
    return exportGenealogy(file, branch, what, options);
  });
  print(`Wrote ${counted(rows, 'row')} to ${options.out}.`);
}
