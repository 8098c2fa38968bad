// The CSV files of a folder. They follow from the journal and the plan alone, never from the order in which runs ended.
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { byteOrderMarkFor, type Cell, csvLine } from '../export/csv.ts';
import { writeText } from '../files/replace.ts';
import { outcomeBounds } from './bounds.ts';
import { factorColumns, outcomeColumns, resultColumns, statColumns } from './columns.ts';
import { FILES, type Results } from './folder.ts';
import type { RunResult } from './journal.ts';
import type { Reading } from './observer.ts';
import { combinationCount, firstTickMeasures, runsOf, seedOf, seriesTicks, valuesAt } from './plan.ts';
import { sizeOfShard } from './shard.ts';
import { bounded, medianOf, SeriesMeans, summarise, summariseShare } from './statistics.ts';

type Row = readonly Cell[];
type Table = (results: Results) => Generator<Row>;

const SUMMARY_DIGITS = 8;
// biome-ignore format: one row.
const SUMMARY_COLUMNS: Row = ['outcome', 'runs', 'n', 'mean', 'sd', 'low', 'high', 'median', 'share', 'shareLow', 'shareHigh'];

const cellOf = (reading: Reading): Cell => reading ?? '';
const rounded = (reading: Reading): Cell => (reading === null ? '' : Number(reading.toPrecision(SUMMARY_DIGITS)));

/** Each combination that has been tried: its values as cells, and its runs. */
function* groupsOf({ plan, journal }: Results): Generator<{ cells: Cell[]; runs: number[] }> {
  for (let combination = 0, count = combinationCount(plan); combination < count; combination++) {
    const runs = runsOf(plan, combination).filter((run) => journal.has(run) || journal.troubles.has(run));
    if (runs.length === 0) continue;
    const cells = valuesAt(plan, combination).map((value) => (typeof value === 'boolean' ? String(value) : value));
    yield { cells, runs };
  }
}

function* resultsAmong({ journal }: Results, runs: readonly number[]): Generator<RunResult> {
  for (const run of runs) {
    const result = journal.resultOf(run);
    if (result) yield result;
  }
}

function* runTable(results: Results): Generator<Row> {
  const { plan, journal } = results;
  const blanks = ['tick', 'digest', ...outcomeColumns(plan)].map(() => '');
  yield resultColumns(plan);
  for (const { cells, runs } of groupsOf(results)) {
    for (const run of runs) {
      const result = journal.resultOf(run);
      const found = result ? [result.tick, result.digest, ...result.outcomes.map(cellOf)] : blanks;
      yield [run, seedOf(plan, run), ...cells, ...found];
    }
  }
}

function* summaryTable(results: Results): Generator<Row> {
  const { plan } = results;
  const outcomes = outcomeColumns(plan);
  const firstTicks = firstTickMeasures(plan).map(({ name }) => name);
  const bounds = outcomeBounds(plan);
  yield [...factorColumns(plan), ...SUMMARY_COLUMNS];
  for (const { cells, runs } of groupsOf(results)) {
    const rows = Array.from(resultsAmong(results, runs), (result) => result.outcomes);
    for (const [index, name] of outcomes.entries()) {
      const values = rows.map((row) => row[index]);
      const { n, mean, sd, low, high } = bounded(summarise(values), bounds[index]);
      const isFirstTick = firstTicks.includes(name);
      const median = medianOf(values, isFirstTick);
      const share = summariseShare(n, isFirstTick ? rows.length : 0);
      const figures = [mean, sd, low, high, median, share.mean, share.low, share.high];
      yield [...cells, name, rows.length, n, ...figures.map(rounded)];
    }
  }
}

function* seriesTable(results: Results): Generator<Row> {
  const { plan } = results;
  const ticks = seriesTicks(plan);
  yield ['run', 'seed', ...factorColumns(plan), 'tick', ...statColumns(plan)];
  for (const { cells, runs } of groupsOf(results)) {
    for (const { run, series } of resultsAmong(results, runs)) {
      for (const [row, stats] of series.entries()) {
        yield [run, seedOf(plan, run), ...cells, ticks[row], ...stats.map(cellOf)];
      }
    }
  }
}

function* seriesMeansTable(results: Results): Generator<Row> {
  const { plan } = results;
  const ticks = seriesTicks(plan);
  const columns = statColumns(plan).flatMap((name) => [`${name}_mean`, `${name}_low`, `${name}_high`]);
  const bounds = outcomeBounds(plan);
  yield [...factorColumns(plan), 'tick', 'n', ...columns];
  for (const { cells, runs } of groupsOf(results)) {
    const means = new SeriesMeans();
    for (const { series } of resultsAmong(results, runs)) means.add(series);
    for (const [row, stats] of means.rows.entries()) {
      const summaries = stats.map(({ summary }, stat) => bounded(summary, bounds[stat]));
      const intervals = summaries.flatMap(({ mean, low, high }) => [mean, low, high].map(rounded));
      yield [...cells, ticks[row], summaries[0].n, ...intervals];
    }
  }
}

function* failureTable({ plan, journal }: Results): Generator<Row> {
  yield ['run', 'seed', 'cause'];
  for (const [run, cause] of [...journal.troubles].sort(([a], [b]) => a - b)) yield [run, seedOf(plan, run), cause];
}

const decimalCommaLine = (cells: Row): string =>
  stringify([cells], {
    delimiter: ';',
    escape_formulas: true,
    cast: { number: (value) => ({ value: String(value).replace('.', ','), escape_formulas: false }) },
  });

function* textOf(rows: Iterable<Row>, lineOf: (cells: Row) => string, mark: string): Generator<string> {
  yield mark;
  for (const row of rows) yield lineOf(row);
}

export interface RunCounts {
  readonly runs: number;
  readonly finished: number;
  readonly failed: number;
  /** The number of runs that have neither finished nor failed. */
  readonly waiting: number;
}

export function countRuns({ plan, shard, journal }: Results): RunCounts {
  const runs = sizeOfShard(plan, shard);
  const { finished } = journal;
  const failed = [...journal.troubles.keys()].filter((run) => !journal.has(run)).length;
  return { runs, finished, failed, waiting: runs - finished - failed };
}

/** There is a results.csv only once every run has its row. Returns the files that were written. */
export function writeTables(results: Results, withDecimalComma: boolean): string[] {
  const { folder, plan, journal } = results;
  const isWhole = countRuns(results).waiting === 0;
  const hasSeries = plan.keep.series !== null;
  const tables: [name: string, table: Table, isWanted: boolean][] = [
    [FILES.summary, summaryTable, true],
    [FILES.series, seriesTable, hasSeries],
    [FILES.seriesMeans, seriesMeansTable, hasSeries],
    [FILES.failures, failureTable, journal.troubles.size > 0],
    [FILES.resultsSoFar, runTable, !isWhole],
    [FILES.results, runTable, isWhole],
  ];
  const twins = join(folder, FILES.decimalComma);
  if (withDecimalComma) mkdirSync(twins, { recursive: true });
  // Once a folder has copies with decimal commas, they are always kept up to date.
  const dialects = [{ place: folder, lineOf: csvLine }];
  if (existsSync(twins)) dialects.push({ place: twins, lineOf: decimalCommaLine });
  const mark = byteOrderMarkFor([...outcomeColumns(plan), ...journal.troubles.values()]);
  const written: string[] = [];
  for (const { place, lineOf } of dialects) {
    for (const [name, table, isWanted] of tables) {
      const path = join(place, name);
      if (isWanted) {
        writeText(path, textOf(table(results), lineOf, mark));
        written.push(path);
      } else {
        rmSync(path, { force: true });
      }
    }
  }
  return written;
}
