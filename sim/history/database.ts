// Opening, checking, creating and copying the SQLite file. It is in WAL mode only while a run writes to it, so
// a closed one is a single file.
import { chmodSync, constants, copyFileSync, existsSync, realpathSync, rmSync, statSync } from 'node:fs';
import { toNamespacedPath } from 'node:path';
import Database from 'better-sqlite3';
import { causeOf, codeOf, DamageError, GARBLED, InputError } from '../core/errors.ts';
import { uninterrupted } from '../core/stop-gate.ts';
import { removeStaleTempFiles, replaceFile } from '../files/replace.ts';
import { PNG_FORMAT, pictureFormatOf, readHead, SQLITE_SIGNATURE } from '../files/sniff.ts';
import { APPLICATION_ID, FORMAT_VERSION, tablesOf } from './schema.ts';

export type Connection = Database.Database;

/** On Windows, SQLite reaches a path of over 260 characters only in its namespaced form. Node's own calls convert paths themselves. */
export const connect: (path: string, options?: Database.Options) => Connection = uninterrupted(
  (path, options) => new Database(toNamespacedPath(path), options),
);

// Byte offsets in SQLite's header.
const PAGE_SIZE_AT = 16;
const PAGE_COUNT_AT = 28;
const HEADER_BYTES = 100;

/** The paths of SQLite's auxiliary files for a database. A journal is left only by a crash while a run begins or ends. */
export function companionsOf(path: string): string[] {
  const real = existsSync(path) ? realpathSync(path) : path;
  return ['wal', 'journal', 'shm'].map((suffix) => `${real}-${suffix}`);
}

const hasLog = (path: string): boolean => companionsOf(path).slice(0, 2).some(existsSync);

function describeOtherFile(bytes: Buffer): string {
  if (bytes.toString().trim().startsWith('{')) return 'it looks like a scene, which has no history';
  const format = pictureFormatOf(bytes);
  if (format === PNG_FORMAT) {
    return `it is ${format}, which has no history. If Vivarium exported it, \`vivarium run\` opens the world in it`;
  }
  return format ? `it is ${format}` : 'it is of another kind, or its beginning is damaged';
}

function checkHeader(path: string): void {
  const { size, bytes } = readHead(path);
  if (!SQLITE_SIGNATURE.startsWith(bytes.toString('latin1', 0, SQLITE_SIGNATURE.length))) {
    throw new InputError(`${path} is not a Vivarium world file: ${describeOtherFile(bytes)}.`);
  }
  const wholeSize =
    size < HEADER_BYTES ? HEADER_BYTES : bytes.readUInt16BE(PAGE_SIZE_AT) * bytes.readUInt32BE(PAGE_COUNT_AT);
  // After a crash the missing pages may still be in the log.
  if (size < wholeSize && !hasLog(path)) {
    throw new DamageError(`${path} is cut short: it has ${size} bytes, and should have at least ${wholeSize}.`);
  }
}

export const pragmaOf = (db: Connection, name: string): number => Number(db.pragma(name, { simple: true }));
export const formatOf = (db: Connection): number => pragmaOf(db, 'user_version');

export function giveBackFreePages(db: Connection): void {
  // The statement frees one page with each step. `pragma` runs all its steps.
  db.pragma('incremental_vacuum');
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
  // Triggers, and views in place of tables, are refused: they run the file's own SQL, and a query cannot be interrupted.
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
    return new DamageError(`${path} is damaged: ${GARBLED}.`);
  }
  return code.startsWith('SQLITE') ? new InputError(`Cannot open ${path}: ${causeOf(error)}.`) : error;
}

/** A crash broke off the switch to or from WAL mode. */
const isHalfSwitched = (error: unknown): boolean =>
  error instanceof Database.SqliteError && error.code === 'SQLITE_READONLY_ROLLBACK';

export function openDatabase(path: string, mode: 'read' | 'write'): Connection {
  checkHeader(path);
  let db: Connection | undefined;
  try {
    db = connect(path, { readonly: mode === 'read', fileMustExist: true, timeout: 1000 });
    db.exec(
      'PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON; PRAGMA mmap_size = 0; PRAGMA cache_size = -2000',
    );
    checkContents(db, path);
    return db;
  } catch (error) {
    db?.close();
    if (mode === 'write' || !isHalfSwitched(error)) throw explained(path, error);
    // Only a connection that can write rolls that back. If it fails too, its error names the cause.
    openDatabase(path, 'write').close();
    return openDatabase(path, 'read');
  }
}

/** Reads every page, so it takes as long as the file is large. `quick_check` would miss a damaged index. */
export function checkPages({ db, path }: { readonly db: Connection; readonly path: string }): void {
  const verdict = db.pragma('integrity_check(1)', { simple: true });
  if (verdict !== 'ok') throw new DamageError(`${path} is damaged: ${GARBLED}.`);
}

/** Merges the write-ahead log into the file. Returns false if another connection is open. */
export function mergeLog(db: Connection): boolean {
  try {
    return db.pragma('journal_mode = DELETE', { simple: true }) === 'delete';
  } catch (error) {
    if (codeOf(error) === 'SQLITE_BUSY') return false;
    throw error;
  }
}

/** An old log beside a new file would be applied to it, and ruin it. */
export function removeOldLog(path: string): void {
  if (!hasLog(path)) return;
  if (existsSync(path)) {
    const db = connect(path, { timeout: 200 });
    try {
      if (!mergeLog(db)) throw new InputError(`Cannot write ${path}: another program is using it.`);
    } catch (error) {
      if (!['SQLITE_NOTADB', 'SQLITE_CORRUPT'].includes(codeOf(error))) throw error;
    } finally {
      db.close();
    }
  }
  for (const leftover of companionsOf(path)) rmSync(leftover, { force: true });
}

function replaceDatabase(path: string, write: (temp: string) => void): void {
  removeStaleTempFiles(path);
  replaceFile(path, (temp) => {
    write(temp);
    removeOldLog(path);
  });
}

export function fillTempFile(temp: string, pragmas: string, fill: (db: Connection) => void): void {
  const db = connect(temp);
  try {
    // A temporary file needs no journal on the disk, and is synced once, when it is complete.
    db.exec(`PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; PRAGMA cache_size = -2000; ${pragmas}`);
    db.transaction(fill)(db);
  } finally {
    db.close();
  }
}

export function createDatabase(path: string, fill: (db: Connection) => void): void {
  const pragmas = `PRAGMA auto_vacuum = INCREMENTAL; PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = 1`;
  replaceDatabase(path, (temp) => fillTempFile(temp, pragmas, fill));
}

/** `amend` changes the copy before it is renamed to `path`. */
export function copyDatabase(db: Connection, path: string, amend?: (copy: Connection) => void): void {
  // A file in WAL mode cannot be copied byte by byte. For any other, the read lock blocks writers during the copy.
  const copyBytes = db.transaction((temp: string): boolean => {
    db.prepare('SELECT 1 FROM settings').get();
    if (db.pragma('journal_mode', { simple: true }) === 'wal') return false;
    copyFileSync(db.name, temp, constants.COPYFILE_FICLONE);
    // The copy is to be written to, even if the source may not be.
    chmodSync(temp, statSync(temp).mode | constants.S_IWUSR);
    return true;
  });
  replaceDatabase(path, (temp) => {
    if (!copyBytes(temp)) db.prepare('VACUUM INTO ?').run(toNamespacedPath(temp));
    if (amend) fillTempFile(temp, '', amend);
  });
}
