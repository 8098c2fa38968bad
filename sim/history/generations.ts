// The table of statistics, a row to a tick. A file may be older than some of its world's statistics.
import type { World, WorldFacts } from '../core/world.ts';
import type { Connection } from './database.ts';
import { generationColumnsOf, quotedColumn } from './schema.ts';

/** The tick, each statistic and the branch. A statistic that was not recorded at that tick is null. */
export type GenerationRow = readonly [tick: number, ...rest: (number | null)[]];

export function generationRow(world: World, branch: number): GenerationRow {
  const stats = world.stats();
  return [world.setup.tick, ...world.kind.stats.map(({ name }) => stats[name]), branch];
}

/** The statistics that the file has no column for. */
export function missingColumnsOf(db: Connection, kind: WorldFacts): string[] {
  const stored = db.prepare<[], string>("SELECT name FROM pragma_table_info('generations')").pluck().all();
  return kind.stats.map(({ name }) => name).filter((name) => !stored.includes(name));
}

/** Prepares a query. `condition` is the SQL that follows WHERE. */
export function selectGenerations(
  db: Connection,
  kind: WorldFacts,
  condition: string,
): (...values: number[]) => GenerationRow[] {
  const missing = missingColumnsOf(db, kind);
  // Cast, since another program could have stored text in a column.
  const columns = generationColumnsOf(kind).map((name) =>
    missing.includes(name) ? 'NULL' : `CAST(${quotedColumn(name)} AS REAL)`,
  );
  const select = db.prepare<number[], GenerationRow>(`SELECT ${columns} FROM generations WHERE ${condition}`).raw();
  return (...values) => select.all(...values);
}

/** Prepares the query for a branch's row of a tick, or else the next that thinning has left. */
export const selectNextGeneration = (
  db: Connection,
  kind: WorldFacts,
): ((branch: number, tick: number) => GenerationRow[]) =>
  selectGenerations(db, kind, 'branch = ? AND tick >= ? ORDER BY tick LIMIT 1');

export function insertGenerations(
  db: Connection,
  kind: WorldFacts,
  rows: readonly GenerationRow[],
  onConflict: 'ABORT' | 'IGNORE' = 'ABORT',
): void {
  const columns = generationColumnsOf(kind).map(quotedColumn);
  const insert = db.prepare(`INSERT OR ${onConflict} INTO generations (${columns}) VALUES (${columns.map(() => '?')})`);
  for (const row of rows) insert.run(row);
}
