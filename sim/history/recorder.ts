// Writes a run to its world file. Rows wait in memory until a commit has succeeded, so a failed one can be tried again.

import { causeOf, codeOf, InputError } from '../core/errors.ts';
import type { WorldEvent } from '../core/events.ts';
import { storedSetup } from '../core/snapshot.ts';
import { finish, type Steps } from '../core/steps.ts';
import type { World } from '../core/world.ts';
import { ownerOf, type Position, samePosition } from './branch-path.ts';
import { keepWithinBudget } from './budget.ts';
import { type Connection, copyDatabase, createDatabase, mergeLog } from './database.ts';
import type { StampedEdit } from './edits.ts';
import { checksumOf } from './edits.ts';
import { type GenerationRow, generationRow, insertGenerations } from './generations.ts';
import { migrate } from './migrate.ts';
import { FIRST_BRANCH, firstSchemaOf } from './schema.ts';
import { deletePiece, loosePieces, type PackedSnapshot, SnapshotWriter, storeSnapshot } from './snapshot-writer.ts';
import type { SnapshotLabel } from './snapshots.ts';
import { isTidy, tidyCopy } from './tidy-copy.ts';
import { WorldFile } from './world-file.ts';

/** The file could not be written. The world in memory is whole. */
export class StorageError extends Error {}

/** A simulation's file, and the recorder that writes to it, if it is being recorded. */
export interface Recording {
  readonly history: WorldFile;
  readonly recorder: Recorder | null;
}

const NO_LABEL: SnapshotLabel = { name: null, thumbnail: null };

/** A file whose history begins with the world as it stands. */
export function createWorldFile(path: string, world: World): void {
  const { seed, tick, width, height, params } = storedSetup(world);
  const start: Position = { branch: FIRST_BRANCH, tick, edits: 0 };
  createDatabase(path, (db) => {
    db.exec(firstSchemaOf(world.kind));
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
    migrate(db, world.kind);
    insertGenerations(db, world.kind, [generationRow(world, FIRST_BRANCH)]);
    storeSnapshot(db, world, start, NO_LABEL);
  });
}

export class Recorder {
  private readonly db: Connection;
  private generations: GenerationRow[] = [];
  private edits: (StampedEdit & { readonly branch: number })[] = [];
  private entries: (WorldEvent & Position)[] = [];
  private readonly lastTicks = new Map<number, number>();
  private committed: Position;
  /** The snapshots under way. */
  private readonly writers = new Set<SnapshotWriter>();
  /** A crash may have left some. */
  private mayHaveLooseChunks = true;

  /** Between commits it holds the file's write lock, which blocks other writers but not readers. */
  constructor(
    readonly file: WorldFile,
    /** The run's present position. */
    private readonly cursor: () => Position,
  ) {
    this.db = file.db;
    try {
      this.db.exec('PRAGMA journal_mode = WAL; PRAGMA journal_size_limit = 16000000');
      this.db.transaction(migrate).immediate(this.db, file.kind);
      this.db.exec('BEGIN IMMEDIATE');
    } catch (error) {
      throw new InputError(`Cannot write ${file.path}: ${causeOf(error)}.`);
    }
    this.committed = file.cursor();
  }

  addGeneration(world: World, branch: number): void {
    this.generations.push(generationRow(world, branch));
    this.lastTicks.set(branch, world.setup.tick);
  }

  /** Includes ticks that are not committed yet. */
  lastTickOf(branch: number): number {
    return this.lastTicks.get(branch) ?? this.file.branch(branch).lastTick;
  }

  addEdit(edit: StampedEdit, branch: number): void {
    this.edits.push({ ...edit, branch });
  }

  addEntry(event: WorldEvent, at: Position): void {
    this.entries.push({ ...event, ...at });
  }

  /** Stores the waiting rows, and whatever `more` writes, in one transaction. */
  commit<Result>(more?: (file: WorldFile) => Result): Result | undefined {
    const { db } = this;
    const at = this.cursor();
    const waiting = this.generations.length + this.edits.length + this.entries.length;
    if (!more && waiting === 0 && samePosition(at, this.committed)) return undefined;
    try {
      if (!db.inTransaction) db.exec('BEGIN IMMEDIATE');
      this.insertWaiting(db, at);
      const result = more?.(this.file);
      db.exec('COMMIT');
      this.generations = [];
      this.edits = [];
      this.entries = [];
      this.committed = at;
      this.lastTicks.clear();
      db.exec('BEGIN IMMEDIATE');
      return result;
    } catch (error) {
      this.unlock();
      if (!codeOf(error).startsWith('SQLITE')) db.exec('BEGIN IMMEDIATE');
      throw this.explained(error);
    }
  }

  private explained(error: unknown): unknown {
    const isOfSqlite = codeOf(error).startsWith('SQLITE');
    return isOfSqlite
      ? new StorageError(`Cannot write ${this.file.path}: ${causeOf(error)}.`, { cause: error })
      : error;
  }

  private insertWaiting(db: Connection, at: Position): void {
    db.prepare('UPDATE settings SET branch = ?, tick = ?, edits = ?').run(at.branch, at.tick, at.edits);
    insertGenerations(db, this.file.kind, this.generations);
    const insertEdit = db.prepare('INSERT INTO edits (branch, tick, number, edit, checksum) VALUES (?, ?, ?, ?, ?)');
    for (const { branch, tick, number, edit } of this.edits) {
      const json = JSON.stringify(edit);
      insertEdit.run(branch, tick, number, json, checksumOf(tick, number, json));
    }
    const insertEntry = db.prepare(
      'INSERT INTO diary (branch, tick, edits, kind, text, family, began) VALUES (?, ?, ?, ?, ?, ?, ?)',
    );
    for (const { branch, tick, edits, kind, text, clade, began } of this.entries)
      insertEntry.run(branch, tick, edits, kind, text, clade ?? null, began ?? null);
    const lengthen = db.prepare('UPDATE branches SET last_tick = ? WHERE id = ?');
    for (const [branch, tick] of this.lastTicks) lengthen.run(tick, branch);
  }

  /**
   * As `commit`, for a piece of a large snapshot. Chunks need no row here, and do not go with theirs. The log is
   * merged each time, since merging several pieces at once would hold the thread for too long.
   */
  private commitPiece(write: (db: Connection) => void): void {
    const { db } = this;
    // Neither pragma works within a transaction.
    this.unlock();
    db.pragma('foreign_keys = OFF');
    try {
      this.commit(() => write(db));
      this.unlock();
      db.pragma('wal_checkpoint(PASSIVE)');
    } catch (error) {
      throw this.explained(error);
    } finally {
      this.unlock();
      db.pragma('foreign_keys = ON');
      this.mayHaveLooseChunks = true;
    }
    db.exec('BEGIN IMMEDIATE');
  }

  /** Deletes what is left of snapshots that were broken off, or thinned out. Each step yields `share`. */
  *deleteLooseChunks(share: number): Steps {
    if (!this.mayHaveLooseChunks) return;
    const underWay = Array.from(this.writers, ({ id }) => id);
    for (const piece of loosePieces(this.db, underWay)) {
      this.commitPiece((db) => deletePiece(db, piece));
      yield share;
    }
    this.mayHaveLooseChunks = this.writers.size > 0;
  }

  /** A moment gets one automatic snapshot at most. The world must not change until the last step. */
  *snapshotInSteps(world: World, at: Position, label: SnapshotLabel = NO_LABEL): Steps {
    const { db } = this;
    const owned = this.owned(at);
    yield* this.deleteLooseChunks(0);
    const twin = label.name === null && this.automaticSnapshotAt(owned);
    if (twin) {
      this.commit(() => {
        db.prepare('UPDATE snapshots SET thumbnail = coalesce(thumbnail, ?) WHERE id = ?').run(label.thumbnail, twin);
        this.thinOut();
      });
      return;
    }
    const writer = new SnapshotWriter(world, owned, label);
    const complete = (): void => {
      writer.writeRest(db);
      this.thinOut();
    };
    this.writers.add(writer);
    try {
      yield* writer.pack(() => this.commitPiece(() => writer.writePiece(db)));
      if (writer.id === null) this.commit(complete);
      else this.commitPiece(complete);
    } finally {
      this.writers.delete(writer);
    }
    yield* this.deleteLooseChunks(1);
  }

  /** For an automatic snapshot that another thread packs. Until the result is called, history may only grow. */
  deferSnapshot(world: World, at: Position): (packed: PackedSnapshot) => void {
    const owned = this.owned(at);
    const writer = new SnapshotWriter(world, owned, NO_LABEL);
    return (packed) => {
      // One that is under way may be of the same moment.
      if (this.writers.size > 0 || this.automaticSnapshotAt(owned)) return;
      writer.adopt(packed);
      this.commit(() => {
        writer.writeRest(this.db);
        this.thinOut();
      });
      finish(this.deleteLooseChunks(1));
    };
  }

  /** Its id, if there is one. */
  private automaticSnapshotAt(owned: Position): unknown {
    const sql = 'SELECT id FROM snapshots WHERE branch = @branch AND tick = @tick AND edits = @edits AND name IS NULL';
    return this.db.prepare(sql).pluck().get(owned);
  }

  private thinOut(): void {
    keepWithinBudget(this.file, this.cursor().branch);
  }

  /** Saves a copy when the recorder's own file cannot be written. The waiting rows and a snapshot go only into the copy. */
  rescueTo(path: string, world: World, label: SnapshotLabel = NO_LABEL): void {
    const at = this.cursor();
    const owned = this.owned(at);
    this.copyTo(path, (copy) => {
      this.insertWaiting(copy, at);
      storeSnapshot(copy, world, owned, label);
    });
  }

  private owned(at: Position): Position {
    return { ...at, branch: ownerOf(this.file.branchPath(at.branch), at) };
  }

  /** Copies what has been committed, less what is in the trash. `amend` adds to the copy. */
  copyTo(path: string, amend?: (copy: Connection) => void): void {
    const amendAndTidy = (copy: Connection): void => {
      amend?.(copy);
      tidyCopy(new WorldFile(copy, path));
    };
    const isLocked = this.db.inTransaction;
    this.unlock();
    try {
      copyDatabase(this.db, path, isTidy(this.file) ? amend : amendAndTidy);
    } finally {
      if (isLocked) this.db.exec('BEGIN IMMEDIATE');
    }
  }

  close(): void {
    try {
      this.unlock();
      // If a reader is still connected, the write-ahead log stays, and is read when the file is next opened.
      mergeLog(this.db);
    } catch (error) {
      // The log also stays if the disk is too full to merge it.
      if (!codeOf(error).startsWith('SQLITE')) throw error;
    } finally {
      this.db.close();
    }
  }

  private unlock(): void {
    if (this.db.inTransaction) this.db.exec('ROLLBACK');
  }
}
