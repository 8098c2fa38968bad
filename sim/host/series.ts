// The statistics that the charts and the timeline show.
import { type GenerationRow, generationRow } from '../history/generations.ts';
import type { LiveBranch } from '../history/live-branch.ts';
import type { Series } from './messages.ts';
import type { Session } from './session.ts';

const MOST_POINTS = 400;
const MOST_ROWS_KEPT = 4000;

/** By tick. A running world's charts ask for nearly the same rows again and again. */
const keptRows = new WeakMap<
  LiveBranch,
  { readonly historyVersion: number; readonly rows: Map<number, GenerationRow> }
>();

/** As `generationsNear`. */
function rowsNear(
  { simulation: { history }, historyVersion }: Session,
  live: LiveBranch,
  ticks: readonly number[],
): GenerationRow[] {
  const kept = keptRows.get(live);
  const isGood = kept?.historyVersion === historyVersion && kept.rows.size < MOST_ROWS_KEPT;
  const rows = isGood ? kept.rows : new Map<number, GenerationRow>();
  keptRows.set(live, { historyVersion, rows });
  // The last tick bounds the search, so it is always read.
  const missing = ticks.filter((tick, at) => !rows.has(tick) || at === ticks.length - 1);
  const read = history.generationsNear(history.branchPath(live.branch), missing);
  for (const row of read) rows.set(row[0], row);
  return [...new Set([...ticks, ...read.map(([tick]) => tick)])]
    .sort((a, b) => a - b)
    .map((tick) => rows.get(tick))
    .filter((row) => row !== undefined);
}

/** Samples lie on multiples of a power of two, so that a chart does not shimmer as the run grows. */
export function seriesOf(session: Session, from: number, to: number): Series {
  const { position, world, playhead } = session.simulation;
  session.storage.attempt(() => session.simulation.commit());
  const { compared } = playhead;
  let step = 1;
  while ((to - from) / step > MOST_POINTS) step *= 2;
  const wanted = [from];
  for (let tick = (Math.floor(from / step) + 1) * step; tick < to; tick += step) wanted.push(tick);
  if (to > from) wanted.push(to);
  const rowsOf = (live: LiveBranch, at: readonly number[]): GenerationRow[] =>
    rowsNear(session, live, at)
      // A stored row is from before its tick's edits.
      .map((row) => (row[0] === to && to === position.tick ? generationRow(live.world, live.branch) : row));
  const rows = rowsOf(playhead.current, wanted);
  const ticks = rows.map(([tick]) => tick);
  const statsOf = (table: readonly GenerationRow[]): Series['stats'] =>
    Object.fromEntries(world.kind.stats.map(({ name }, index) => [name, table.map((row) => row[index + 1] ?? null)]));
  // Thinning may have kept different ticks on the two branches.
  const comparedRows = compared ? rowsOf(compared, ticks) : [];
  const aligned = ticks.map(
    (tick) => comparedRows.find((row) => row[0] >= tick) ?? comparedRows[comparedRows.length - 1],
  );
  return { ticks, stats: statsOf(rows), comparedStats: comparedRows.length > 0 ? statsOf(aligned) : null };
}
