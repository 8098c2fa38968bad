// Brings a world file up to the present format, and to the present statistics of its world.
import type { WorldFacts } from '../core/world.ts';
import { type Connection, formatOf, giveBackFreePages } from './database.ts';
import { missingColumnsOf } from './generations.ts';
import { FORMAT_VERSION, MIGRATIONS, quotedColumn } from './schema.ts';

/** Call it within a transaction. */
export function migrate(db: Connection, kind: WorldFacts): void {
  const missing = missingColumnsOf(db, kind);
  const storedStats = kind.stats.map(({ name }) => name).filter((name) => !missing.includes(name));
  const due = MIGRATIONS.slice(formatOf(db) - 1).map((sqlFor) => sqlFor(storedStats));
  if (due.length > 0) {
    db.exec(`${due.join('')} PRAGMA user_version = ${FORMAT_VERSION}`);
    giveBackFreePages(db);
  }
  for (const name of missing) db.exec(`ALTER TABLE generations ADD COLUMN ${quotedColumn(name)} NUMERIC`);
}
