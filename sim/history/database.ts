// Opening, checking, creating and copying the SQLite file. At rest it is one file; it is in WAL mode only while a
// run writes to it.
import { chmodSync, constants, copyFileSync, existsSync, realpathSync, rmSync, statSync } from 'node:fs';
import Database from 'better-sqlite3';
import { causeOf, codeOf, DamageError, InputError } from '../core/errors.ts';
import { replaceFile } from '../files/replace.ts';
import { readHead, SQLITE_SIGNATURE } from '../files/sniff.ts';
import { APPLICATION_ID, FORMAT_VERSION, MIGRATIONS, tablesOf } from './schema.ts';

export type Connection = Database.Database;

// Where SQLite's header keeps them.
const PAGE_SIZE_AT = 16;
const PAGE_COUNT_AT = 28;
const HEADER_BYTES = 100;

const logOf = (path: string): string => `${existsSync(path) ? realpathSync(path) : path}-wal`;

function checkHeader(path: string): void {
  const { size, bytes } = readHead(path);
  if (!SQLITE_SIGNATURE.startsWith(bytes.toString('latin1', 0, SQLITE_SIGNATURE.length))) {
    const what = bytes.toString().trim().startsWith('{')
      ? 'it looks like a scene, which has no history'
      : 'it is not an SQLite database';
    throw new InputError(`${path} is not a Vivarium world file: ${what}.`);
  }
  const wholeSize =
    size < HEADER_BYTES ? HEADER_BYTES : bytes.readUInt16BE(PAGE_SIZE_AT) * bytes.readUInt32BE(PAGE_COUNT_AT);
  // After a crash the missing pages may still be in the log.
  if (size < wholeSize && !existsSync(logOf(path))) {
    throw new DamageError(`${path} is cut short: it has ${size} bytes, and should have at least ${wholeSize}.`);
  }
}

export const pragmaOf = (db: Connection, name: string): number => Number(db.pragma(name, { simple: true }));
export const formatOf = (db: Connection): number => pragmaOf(db, 'user_version');

/** Brings a file up to the present format. Call it within a transaction. */
export function migrate(db: Connection): void {
  const due = MIGRATIONS.slice(formatOf(db) - 1);
  if (due.length > 0) db.exec(`${due.join('')} PRAGMA user_version = ${FORMAT_VERSION}`);
}

function checkContents(db: Connection, path: string): void {
  if (db.pragma('application_id', { simple: true }) !== APPLICATION_ID) {
    throw new InputError(`${path} is not a Vivarium world file: it is another program's SQLite database.`);
  }
  const version = formatOf(db);
  if (version > FORMAT_VERSION) {
    throw new InputError(
      `${path} comes from a newer Vivarium: its format is version ${version}, and this one reads up to ${FORMAT_VERSION}.`,
    );
  }
  if (version < 1) throw new DamageError(`${path} is damaged: it has no format version.`);
  // A query cannot be interrupted, so nothing that we read or write may run someone else's SQL.
  const objects = db.prepare<[], { type: string; name: string }>('SELECT type, name FROM sqlite_schema').all();
  const trigger = objects.find(({ type }) => type === 'trigger');
  if (trigger) throw new DamageError(`${path} holds a trigger that Vivarium did not make: ${trigger.name}.`);
  const missing = tablesOf(version).find(
    (table) => !objects.some(({ type, name }) => type === 'table' && name === table),
  );
  if (missing) throw new DamageError(`${path} is damaged: the table ${missing} is missing.`);
}

/** Turns what SQLite says while reading a file into a message that names the file. */
export function explained(path: string, error: unknown): unknown {
  const code = codeOf(error);
  if (['SQLITE_CORRUPT', 'SQLITE_NOTADB', 'SQLITE_ERROR'].includes(code)) {
    return new DamageError(`${path} is damaged: ${causeOf(error)}.`);
  }
  return code.startsWith('SQLITE') ? new InputError(`Cannot open ${path}: ${causeOf(error)}.`) : error;
}

export function openDatabase(path: string, mode: 'read' | 'write'): Connection {
  checkHeader(path);
  let db: Connection | undefined;
  try {
    db = new Database(path, { readonly: mode === 'read', fileMustExist: true, timeout: 1000 });
    db.exec(
      'PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON; PRAGMA mmap_size = 0; PRAGMA cache_size = -2000',
    );
    checkContents(db, path);
    return db;
  } catch (error) {
    db?.close();
    throw explained(path, error);
  }
}

/** Reads every page, so it takes as long as the file is large. */
export function checkPages(db: Connection): void {
  const verdict = String(db.pragma('quick_check(1)', { simple: true }));
  if (verdict !== 'ok') throw new DamageError(`${db.name} is damaged: ${verdict.split('\n').pop()}.`);
}

/** Folds the log into the file. It fails where another connection is open. */
export function foldLog(db: Connection): boolean {
  try {
    return db.pragma('journal_mode = DELETE', { simple: true }) === 'delete';
  } catch (error) {
    if (codeOf(error) === 'SQLITE_BUSY') return false;
    throw error;
  }
}

/** An old log beside a new file would be applied to it, and ruin it. */
function retireLog(path: string): void {
  const log = logOf(path);
  if (!existsSync(log)) return;
  if (existsSync(path)) {
    const db = new Database(path, { timeout: 200 });
    try {
      if (!foldLog(db)) throw new InputError(`Cannot write ${path}: another program is using it.`);
    } catch (error) {
      if (!['SQLITE_NOTADB', 'SQLITE_CORRUPT'].includes(codeOf(error))) throw error;
    } finally {
      db.close();
    }
  }
  for (const leftover of [log, log.replace(/wal$/, 'shm')]) rmSync(leftover, { force: true });
}

function replaceDatabase(path: string, write: (draft: string) => void): void {
  replaceFile(path, (draft) => {
    write(draft);
    retireLog(path);
  });
}

export function createDatabase(path: string, fill: (db: Connection) => void): void {
  replaceDatabase(path, (draft) => {
    const db = new Database(draft);
    try {
      // A draft needs no journal on the disk, and is synced once, when it is whole.
      db.exec(`PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; PRAGMA cache_size = -2000;
        PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = 1`);
      db.transaction(fill)(db);
    } finally {
      db.close();
    }
  });
}

export function copyDatabase(db: Connection, path: string): void {
  // Only a file at rest is whole by itself. Reading from it keeps writers away while its bytes are copied.
  const copyBytes = db.transaction((draft: string): boolean => {
    db.prepare('SELECT 1 FROM settings').get();
    if (db.pragma('journal_mode', { simple: true }) === 'wal') return false;
    copyFileSync(db.name, draft, constants.COPYFILE_FICLONE);
    // The copy is to be written to, even if the source may not be.
    chmodSync(draft, statSync(draft).mode | constants.S_IWUSR);
    return true;
  });
  replaceDatabase(path, (draft) => copyBytes(draft) || db.prepare('VACUUM INTO ?').run(draft));
}
