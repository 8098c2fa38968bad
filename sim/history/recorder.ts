// Writes a run to its world file. Rows wait in memory until a commit has succeeded, so a failed one can be tried again.
import { causeOf, codeOf, InputError } from '../core/errors.ts';
import type { World } from '../core/world.ts';
import { type Connection, copyDatabase, createDatabase, foldLog } from './database.ts';
import type { StampedEdit } from './edits.ts';
import { ownerOf, type Position, samePosition } from './line.ts';
import { FIRST_BRANCH, generationColumnsOf, schemaOf } from './schema.ts';
import { type Packed, type SnapshotLabel, storeSnapshot } from './snapshots.ts';
import { snapshotsToDrop } from './thinning.ts';
import type { WorldFile } from './world-file.ts';

/** The file could not be written. The world in memory is whole. */
export class StorageError extends Error {}

const UNLABELLED: SnapshotLabel = { name: null, thumbnail: null };

function generationRow(world: World, branch: number): number[] {
  const stats = world.stats();
  return [world.setup.tick, ...world.kind.stats.map(({ name }) => stats[name]), branch];
}

function insertGenerations(db: Connection, world: World, rows: readonly number[][]): void {
  const columns = generationColumnsOf(world.kind);
  const insert = db.prepare(`INSERT INTO generations (${columns}) VALUES (${columns.map(() => '?')})`);
  for (const row of rows) insert.run(row);
}

/** A file whose history begins with the world as it stands. */
export function createWorldFile(path: string, world: World): void {
  const { seed, tick, width, height, params } = world.setup;
  const start: Position = { branch: FIRST_BRANCH, tick, edits: 0 };
  createDatabase(path, (db) => {
    db.exec(schemaOf(world.kind));
    db.prepare('INSERT INTO settings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 0)').run([
      world.kind.name,
      world.kind.rulesVersion,
      seed,
      width,
      height,
      tick,
      JSON.stringify(params),
      FIRST_BRANCH,
      tick,
    ]);
    db.prepare("INSERT INTO branches VALUES (?, 'Main', NULL, ?, 0, ?)").run(FIRST_BRANCH, tick, tick);
    insertGenerations(db, world, [generationRow(world, FIRST_BRANCH)]);
    storeSnapshot(db, world, start, UNLABELLED);
  });
}

export class Recorder {
  private readonly db: Connection;
  private generations: number[][] = [];
  private edits: (StampedEdit & { readonly branch: number })[] = [];
  private committed: Position;

  /** Between commits it holds the file's write lock, which keeps out other writers and no readers. */
  constructor(readonly file: WorldFile) {
    this.db = file.db;
    try {
      this.db.exec('PRAGMA journal_mode = WAL; PRAGMA journal_size_limit = 16000000; BEGIN IMMEDIATE');
    } catch (error) {
      throw new InputError(`Cannot write ${file.path}: ${causeOf(error)}.`);
    }
    this.committed = file.cursor();
  }

  addGeneration(world: World, branch: number): void {
    this.generations.push(generationRow(world, branch));
  }

  addEdit(edit: StampedEdit, branch: number): void {
    this.edits.push({ ...edit, branch });
  }

  /** Stores what is waiting, and with it whatever `more` writes: all or nothing. */
  commit(world: World, at: Position, more?: (db: Connection) => void): void {
    const { db } = this;
    if (!more && samePosition(at, this.committed) && this.generations.length + this.edits.length === 0) return;
    try {
      if (!db.inTransaction) db.exec('BEGIN IMMEDIATE');
      insertGenerations(db, world, this.generations);
      const insertEdit = db.prepare('INSERT INTO edits (branch, tick, number, edit) VALUES (?, ?, ?, ?)');
      for (const { branch, tick, number, edit } of this.edits)
        insertEdit.run(branch, tick, number, JSON.stringify(edit));
      db.prepare('UPDATE branches SET last_tick = max(last_tick, ?) WHERE id = ?').run(at.tick, at.branch);
      db.prepare('UPDATE settings SET branch = ?, tick = ?, edits = ?').run(at.branch, at.tick, at.edits);
      more?.(db);
      db.exec('COMMIT');
      [this.generations, this.edits, this.committed] = [[], [], at];
      db.exec('BEGIN IMMEDIATE');
    } catch (error) {
      if (db.inTransaction) db.exec('ROLLBACK');
      throw codeOf(error).startsWith('SQLITE')
        ? new StorageError(`Cannot write ${this.file.path}: ${causeOf(error)}.`)
        : error;
    }
  }

  /** A moment gets one automatic snapshot at most. */
  snapshot(world: World, at: Position, label: SnapshotLabel = UNLABELLED, packed?: Packed): void {
    const owned: Position = { ...at, branch: ownerOf(this.file.lineOf(at.branch), at) };
    const twin =
      label.name === null && this.file.snapshots().find((each) => each.name === null && samePosition(each, owned));
    this.commit(world, at, (db) => {
      if (twin)
        db.prepare('UPDATE snapshots SET thumbnail = coalesce(?, thumbnail) WHERE id = ?').run(
          label.thumbnail,
          twin.id,
        );
      else storeSnapshot(db, world, owned, label, packed);
      const drop = db.prepare('DELETE FROM snapshots WHERE id = ?');
      for (const { id } of snapshotsToDrop(this.file.snapshots().filter(({ branch }) => branch === owned.branch)))
        drop.run(id);
    });
  }

  /** With null it becomes an automatic snapshot, which may be thinned out. */
  renameSnapshot(world: World, at: Position, id: number, name: string | null): void {
    this.commit(world, at, (db) => db.prepare('UPDATE snapshots SET name = ? WHERE id = ?').run(name, id));
  }

  /** Returns the new branch. */
  fork(world: World, at: Position): number {
    const id = Math.max(...this.file.branches().map((branch) => branch.id)) + 1;
    const parent = ownerOf(this.file.lineOf(at.branch), at);
    this.commit(world, at, (db) => {
      db.prepare('INSERT INTO branches VALUES (?, ?, ?, ?, ?, ?)').run(
        id,
        `Branch ${id}`,
        parent,
        at.tick,
        at.edits,
        at.tick,
      );
    });
    return id;
  }

  /** Copies what has been committed. */
  copyTo(path: string): void {
    this.unlock();
    try {
      copyDatabase(this.db, path);
    } finally {
      this.db.exec('BEGIN IMMEDIATE');
    }
  }

  close(): void {
    try {
      this.unlock();
      // Where a reader is still there, the log stays, and the next to open the file reads it.
      foldLog(this.db);
    } finally {
      this.db.close();
    }
  }

  private unlock(): void {
    if (this.db.inTransaction) this.db.exec('ROLLBACK');
  }
}
