// The layout of a world file. docs/files.md describes it for users.
import type { WorldFacts } from '../core/world.ts';

/** "VIVA". */
export const APPLICATION_ID = 0x56495641;
export const FIRST_BRANCH = 1;

export const DEFAULT_BUDGET_BYTES = 500_000_000;

const FIRST_TABLES: readonly string[] = [
  'settings',
  'branches',
  'generations',
  'edits',
  'snapshots',
  'snapshot_chunks',
];

/** The tables that formats 2, 3 and so on added. */
const LATER_TABLES: readonly (readonly string[])[] = [['diary'], ['trash', 'family_names']];

export const tablesOf = (version: number): readonly string[] => [
  ...FIRST_TABLES,
  ...LATER_TABLES.slice(0, version - 1).flat(),
];

/** In the order of a row in memory and in a CSV file, which is not the table's. */
export const generationColumnsOf = (kind: WorldFacts): string[] => [
  'tick',
  ...kind.stats.map(({ name }) => name),
  'branch',
];

/** A statistic may be named like a word of SQL. */
export const quotedColumn = (name: string): string => `"${name}"`;

/** Format 1. A new file goes through the migrations like an old one. */
export const firstSchemaOf = (kind: WorldFacts): string => `
CREATE TABLE settings (
  world TEXT NOT NULL,
  rules_version INTEGER NOT NULL,
  seed INTEGER NOT NULL,
  width INTEGER NOT NULL,
  height INTEGER NOT NULL,
  first_tick INTEGER NOT NULL,
  first_params TEXT NOT NULL,
  branch INTEGER NOT NULL,
  tick INTEGER NOT NULL,
  edits INTEGER NOT NULL
);
CREATE TABLE branches (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  parent INTEGER REFERENCES branches,
  fork_tick INTEGER NOT NULL,
  fork_edits INTEGER NOT NULL,
  last_tick INTEGER NOT NULL
);
CREATE TABLE generations (
  tick INTEGER NOT NULL,
  ${kind.stats.map(({ name }) => `${quotedColumn(name)} NUMERIC NOT NULL,`).join('\n  ')}
  branch INTEGER NOT NULL,
  PRIMARY KEY (branch, tick)
) WITHOUT ROWID;
CREATE TABLE edits (
  branch INTEGER NOT NULL REFERENCES branches,
  tick INTEGER NOT NULL,
  number INTEGER NOT NULL,
  edit TEXT NOT NULL,
  PRIMARY KEY (branch, tick, number)
);
CREATE TABLE snapshots (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  branch INTEGER NOT NULL REFERENCES branches,
  tick INTEGER NOT NULL,
  edits INTEGER NOT NULL,
  name TEXT,
  params TEXT NOT NULL,
  digest TEXT NOT NULL,
  bytes INTEGER NOT NULL,
  thumbnail BLOB
);
CREATE INDEX snapshots_by_tick ON snapshots (branch, tick);
CREATE TABLE snapshot_chunks (
  snapshot INTEGER NOT NULL REFERENCES snapshots ON DELETE CASCADE,
  position INTEGER NOT NULL,
  data BLOB NOT NULL,
  PRIMARY KEY (snapshot, position)
);`;

const TO_FORMAT_2 = `
ALTER TABLE settings ADD COLUMN budget INTEGER NOT NULL DEFAULT ${DEFAULT_BUDGET_BYTES};
ALTER TABLE branches ADD COLUMN thinning_span INTEGER NOT NULL DEFAULT 0;
ALTER TABLE branches ADD COLUMN thinned_to INTEGER NOT NULL DEFAULT 0;
ALTER TABLE edits ADD COLUMN checksum INTEGER;
ALTER TABLE snapshots ADD COLUMN width INTEGER;
ALTER TABLE snapshots ADD COLUMN height INTEGER;
CREATE TABLE diary (
  id INTEGER PRIMARY KEY,
  branch INTEGER NOT NULL REFERENCES branches,
  tick INTEGER NOT NULL,
  edits INTEGER NOT NULL,
  kind TEXT NOT NULL,
  text TEXT NOT NULL,
  family INTEGER
);`;

// The key columns of `generations` go first, since SQLite 3.40 otherwise finds nulls in them. A statistic may be null.
const toFormat3 = (storedStats: readonly string[]): string => {
  const columns = ['branch', 'tick', ...storedStats.map(quotedColumn)];
  return `
ALTER TABLE generations RENAME TO old_generations;
CREATE TABLE generations (
  branch INTEGER NOT NULL,
  tick INTEGER NOT NULL,
  ${storedStats.map((name) => `${quotedColumn(name)} NUMERIC,`).join('\n  ')}
  PRIMARY KEY (branch, tick)
) WITHOUT ROWID;
INSERT INTO generations SELECT ${columns} FROM old_generations;
DROP TABLE old_generations;
ALTER TABLE diary RENAME TO old_diary;
CREATE TABLE diary (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  branch INTEGER NOT NULL REFERENCES branches,
  tick INTEGER NOT NULL,
  edits INTEGER NOT NULL,
  kind TEXT NOT NULL,
  text TEXT NOT NULL,
  family INTEGER,
  began INTEGER
);
INSERT INTO diary SELECT id, branch, tick, edits, kind, text, family, NULL FROM old_diary;
DROP TABLE old_diary;
ALTER TABLE settings ADD COLUMN last_branch_id INTEGER NOT NULL DEFAULT 0;
ALTER TABLE settings ADD COLUMN appearance TEXT;
UPDATE settings SET last_branch_id = (SELECT max(id) FROM branches);
CREATE TABLE trash (
  position INTEGER PRIMARY KEY,
  kind TEXT NOT NULL,
  id INTEGER NOT NULL
);
CREATE TABLE family_names (
  key INTEGER PRIMARY KEY,
  original TEXT NOT NULL,
  name TEXT NOT NULL
);`;
};

/** Each gives the SQL that takes a file to the next format, from the statistics that the file has columns for. */
export const MIGRATIONS: readonly ((storedStats: readonly string[]) => string)[] = [() => TO_FORMAT_2, toFormat3];

export const FORMAT_VERSION: number = 1 + MIGRATIONS.length;
