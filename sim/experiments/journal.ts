// runs.jsonl: a header line that identifies the plan, then a line for each run as it ends. It is append-only, so a kill
// loses at most the last line, and it works on a network disk. Only the lines' offsets are held in memory.
import { appendFileSync, closeSync, createReadStream, fsyncSync, openSync, readSync, truncateSync } from 'node:fs';
import * as z from 'zod/mini';
import { causeOf, InputError } from '../core/errors.ts';
import { writeText } from '../files/replace.ts';
import { outcomeColumns, statColumns } from './columns.ts';
import { readsFirstEvents } from './first-events.ts';
import { READINGS, type Reading } from './observer.ts';
import { type Plan, runCount, seriesTicks } from './plan.ts';
import { isInShard, type Shard } from './shard.ts';

const FORMAT = 1;
const MOST_HEADER_BYTES = 4096;
const SYNC_MS = 1000;
const NEWLINE = 0x0a;

const positive = z.int().check(z.gte(1));

const HEADER = z.object({
  vivariumSweep: z.literal(FORMAT),
  shard: z.object({ index: positive, count: positive }).check(z.refine(({ index, count }) => index <= count)),
  fingerprint: z.record(z.string(), z.string()),
});
const RESULT = z.object({
  run: positive,
  tick: z.int(),
  digest: z.string().check(z.regex(/^[0-9a-f]{64}$/)),
  /** In the order of `outcomeColumns`. */
  outcomes: READINGS,
  /** The measures as release 0.1.0 took them: see first-events.ts. */
  uncorrected: z.optional(READINGS),
  /** The statistics at each of `seriesTicks` that it reached. */
  series: z.array(READINGS),
  /** Why the world could not go on to the last tick. */
  obstacle: z.optional(z.string()),
});
const FAILURE = z.object({ run: positive, failure: z.string() });
const ENTRY = z.union([RESULT, FAILURE]);

export type Header = Omit<z.output<typeof HEADER>, 'vivariumSweep'>;
export type RunResult = z.output<typeof RESULT>;
export type RunFailure = z.output<typeof FAILURE>;
export type Entry = RunResult | RunFailure;

function jsonOrNull(line: Buffer): unknown {
  try {
    return JSON.parse(line.toString());
  } catch {
    return null;
  }
}

function readAt(path: string, position: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  const handle = openSync(path, 'r');
  try {
    return bytes.subarray(0, readSync(handle, bytes, 0, length, position));
  } finally {
    closeSync(handle);
  }
}

export function readHeader(path: string): Header {
  const head = readAt(path, 0, MOST_HEADER_BYTES);
  const json = jsonOrNull(head.subarray(0, head.indexOf(NEWLINE)));
  const header = HEADER.safeParse(json);
  if (header.success) return header.data;
  const isNewer = z.object({ vivariumSweep: z.int().check(z.gt(FORMAT)) }).safeParse(json).success;
  throw new InputError(`${path} ${isNewer ? 'comes from a newer Vivarium' : 'is damaged, or is not from a sweep'}.`);
}

export function createJournal(path: string, header: Header): void {
  writeText(path, [`${JSON.stringify({ vivariumSweep: FORMAT, ...header })}\n`]);
}

/** Yields each line without its newline. A last line that has no newline was cut short, and is skipped. */
async function* linesOf(path: string): AsyncGenerator<Buffer> {
  let pieces: Buffer[] = [];
  for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      yield Buffer.concat([...pieces, chunk.subarray(start, end)]);
      pieces = [];
      start = end + 1;
    }
    pieces.push(chunk.subarray(start));
  }
}

/** A run by an earlier version lacks the statistics that were added since, which precede the strains. They are missing, not 0. */
function withAllStatistics(result: RunResult, plan: Plan): RunResult {
  const count = statColumns(plan).length;
  const filled = (row: readonly Reading[]): Reading[] =>
    row.toSpliced(row.length - plan.strains.length, 0, ...new Array<null>(Math.max(0, count - row.length)).fill(null));
  const firstMeasure = result.outcomes.length - plan.measures.length;
  if (firstMeasure < 1) return result;
  return {
    ...result,
    outcomes: [...filled(result.outcomes.slice(0, firstMeasure)), ...result.outcomes.slice(firstMeasure)],
    series: result.series.map(filled),
  };
}

export const uncorrectedOutcomes = ({ outcomes, uncorrected }: RunResult): Reading[] =>
  uncorrected ? [...outcomes.slice(0, -uncorrected.length), ...uncorrected] : outcomes;

export class Journal {
  /** By run. A length of 0 means that it has no result. */
  private readonly positions: Float64Array;
  private readonly lengths: Uint32Array;
  private end = 0;
  private writer: number | null = null;
  private syncedAt = 0;
  finished = 0;
  /** Whether a run has only uncorrected measures. Those of all runs are then given, so that no table mixes the two. */
  isUncorrected = false;
  /** The cause, for each run that failed or stopped short. */
  readonly troubles: Map<number, string> = new Map();

  private constructor(
    private readonly path: string,
    private readonly plan: Plan,
  ) {
    const runs = runCount(plan);
    this.positions = new Float64Array(runs + 1);
    this.lengths = new Uint32Array(runs + 1);
  }

  /** A damaged line is skipped, so its run is done again. */
  static async read(path: string, plan: Plan, shard: Shard, onEntry?: (entry: Entry) => void): Promise<Journal> {
    const runs = runCount(plan);
    const rows = seriesTicks(plan).length;
    const outcomes = outcomeColumns(plan).length;
    const stats = statColumns(plan).length;
    const isWhole = ({ outcomes: { length }, series, uncorrected }: RunResult): boolean =>
      length === outcomes &&
      (uncorrected ?? plan.measures).length === plan.measures.length &&
      series.length <= rows &&
      series.every((row) => row.length === stats);
    const fits = (entry: Entry): boolean =>
      entry.run <= runs && isInShard(shard, entry.run) && ('failure' in entry || isWhole(entry));
    const journal = new Journal(path, plan);
    for await (const line of linesOf(path)) {
      const { data: read } = ENTRY.safeParse(jsonOrNull(line));
      const entry = read && ('failure' in read ? read : withAllStatistics(read, plan));
      if (entry && fits(entry) && !journal.has(entry.run)) {
        journal.note(entry, line.length);
        onEntry?.(entry);
      }
      journal.end += line.length + 1;
    }
    return journal;
  }

  private note(entry: Entry, length: number): void {
    const trouble = 'failure' in entry ? entry.failure : entry.obstacle;
    if (trouble === undefined) this.troubles.delete(entry.run);
    else this.troubles.set(entry.run, trouble);
    if ('failure' in entry) return;
    this.positions[entry.run] = this.end;
    this.lengths[entry.run] = length;
    this.finished++;
    if (!entry.uncorrected && readsFirstEvents(this.plan)) this.isUncorrected = true;
  }

  has(run: number): boolean {
    return this.lengths[run] > 0;
  }

  /** Null for a run that has not been tried. */
  entryOf(run: number): Entry | null {
    const failure = this.troubles.get(run);
    return this.storedResultOf(run) ?? (failure === undefined ? null : { run, failure });
  }

  resultOf(run: number): RunResult | null {
    const result = this.storedResultOf(run);
    return result && this.isUncorrected ? { ...result, outcomes: uncorrectedOutcomes(result) } : result;
  }

  private storedResultOf(run: number): RunResult | null {
    if (!this.has(run)) return null;
    const line = readAt(this.path, this.positions[run], this.lengths[run]);
    return withAllStatistics(JSON.parse(line.toString()), this.plan);
  }

  /** The caller must hold the folder's lock. */
  append(entry: Entry): void {
    const line = Buffer.from(`${JSON.stringify(entry)}\n`);
    try {
      if (this.writer === null) truncateSync(this.path, this.end);
      this.writer ??= openSync(this.path, 'a');
      appendFileSync(this.writer, line);
      if (performance.now() - this.syncedAt > SYNC_MS) this.sync();
    } catch (error) {
      this.close();
      throw new Error(`Cannot write ${this.path}: ${causeOf(error)}.`);
    }
    this.note(entry, line.length - 1);
    this.end += line.length;
  }

  sync(): void {
    if (this.writer !== null) fsyncSync(this.writer);
    this.syncedAt = performance.now();
  }

  /** Closes the file for writing. Reading still works. */
  close(): void {
    if (this.writer !== null) closeSync(this.writer);
    this.writer = null;
  }
}
