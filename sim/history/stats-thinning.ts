// Thins old statistics. Each span of ticks keeps its first row, and those with each statistic's highest and
// lowest value. A branch is gone through from its start, a stretch at a time, and then again with twice the span.
import { type GenerationRow, selectGenerations } from './generations.ts';
import type { WorldFile } from './world-file.ts';

const FIRST_SPAN = 256;
/** A branch is never thinned to fewer spans. */
const FEWEST_SPANS = 16;
/** A stretch is this many spans, which hold a few thousand rows. */
const SPANS_AT_ONCE = 32;

interface Progress {
  readonly id: number;
  readonly forkTick: number;
  readonly lastTick: number;
  readonly span: number;
  readonly thinnedTo: number;
}

interface Stretch {
  readonly branch: number;
  readonly span: number;
  readonly from: number;
  /** Not included. */
  readonly to: number;
}

/** What is to be thinned next on a branch, if anything can be. */
function nextStretch({ id, forkTick, lastTick, ...done }: Progress, sparedTicks: number): Stretch | null {
  const stretchOf = (span: number, start: number): Stretch | null => {
    const from = Math.floor(Math.max(start, forkTick) / span) * span;
    const to = Math.min(from + span * SPANS_AT_ONCE, Math.floor((lastTick - sparedTicks) / span) * span);
    return to > from ? { branch: id, span, from, to } : null;
  };
  const span = Math.max(FIRST_SPAN, done.span);
  return (
    stretchOf(span, done.thinnedTo) ?? (2 * span * FEWEST_SPANS <= lastTick - forkTick ? stretchOf(2 * span, 0) : null)
  );
}

/** The ticks of a span's first row, and of the rows with each statistic's extremes. */
function ticksToKeep(rows: readonly GenerationRow[]): number[] {
  const ticks = [rows[0][0]];
  for (let column = 1; column < rows[0].length - 1; column++) {
    let lowest = rows[0];
    let highest = rows[0];
    for (const row of rows) {
      const value = row[column];
      if (value === null) continue;
      if (value < (lowest[column] ?? Number.POSITIVE_INFINITY)) lowest = row;
      if (value > (highest[column] ?? Number.NEGATIVE_INFINITY)) highest = row;
    }
    ticks.push(lowest[0], highest[0]);
  }
  return ticks;
}

/** Thins one stretch, leaving each branch's last `sparedTicks` whole. Returns false where nothing more can go. */
export function thinStatistics(file: WorldFile, sparedTicks: number): boolean {
  const { db } = file;
  const progress = db.prepare<[], Progress>(
    'SELECT id, fork_tick forkTick, last_tick lastTick, thinning_span span, thinned_to thinnedTo FROM branches',
  );
  const [stretch] = progress
    .all()
    .flatMap((branch) => nextStretch(branch, sparedTicks) ?? [])
    .sort((a, b) => a.span - b.span || a.from - b.from);
  if (!stretch) return false;
  const { branch, span, from, to } = stretch;
  const rows = selectGenerations(db, file.kind, 'branch = ? AND tick >= ? AND tick < ? ORDER BY tick')(
    branch,
    from,
    to,
  );
  const kept = [...Map.groupBy(rows, ([tick]) => Math.floor(tick / span)).values()].flatMap(ticksToKeep);
  db.prepare(
    `DELETE FROM generations WHERE branch = @branch AND tick >= @from AND tick < @to AND tick NOT IN (
      SELECT value FROM json_each(@kept) UNION SELECT tick FROM diary UNION SELECT tick FROM edits
      UNION SELECT fork_tick FROM branches)`,
  ).run({ branch, from, to, kept: JSON.stringify(kept) });
  db.prepare('UPDATE branches SET thinning_span = ?, thinned_to = ? WHERE id = ?').run(span, to, branch);
  return true;
}
