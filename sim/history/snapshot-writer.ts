// Writes a world to the snapshot tables, in pieces, so that neither memory nor any one write grows with the world.
// The row in `snapshots` comes last. Until then the chunks are *loose*: they have no row, and no reader sees them.
import { constants } from 'node:zlib';
import { zstdCompressSync } from '../core/compression.ts';
import { digestInSteps, digestOf } from '../core/digest.ts';
import { saveSnapshot, saveSnapshotInSteps, storedSetup } from '../core/snapshot.ts';
import { finish, type Steps, spanning, withShares } from '../core/steps.ts';
import { sum } from '../core/sums.ts';
import { MAX_CHUNK_BYTES, type Setup, type Storable, type World } from '../core/world.ts';
import { collectGarbage } from '../jobs/garbage.ts';
import { worldPngInSteps } from '../pictures/png.ts';
import type { Position } from './branch-path.ts';
import { type Connection, giveBackFreePages } from './database.ts';
import { MOST_CELLS_LOADED_AT_ONCE, type SnapshotLabel } from './snapshots.ts';

const COMPRESSION = {
  params: { [constants.ZSTD_c_compressionLevel]: 1, [constants.ZSTD_c_checksumFlag]: 1 },
};

/** A piece ends with the chunk that takes it past this size. */
const PIECE_BYTES = 1 << 20;
/** zlib leaves twice a chunk's size as garbage, and V8 would let dozens of megabytes of it pile up. */
const BYTES_BETWEEN_COLLECTIONS = 1 << 18;
const PREVIEW_SIDE = 512;
/** Of the time that packing takes. */
const DIGEST_SHARE = 0.25;

export interface PackedSnapshot {
  readonly digest: string;
  readonly chunks: Uint8Array[];
}

/** All at once, so only for a small world. */
export const packSnapshot = (world: Storable): PackedSnapshot => ({
  digest: digestOf(world),
  chunks: Array.from(saveSnapshot(world), (chunk) => zstdCompressSync(chunk, COMPRESSION)),
});

export class SnapshotWriter {
  /** Known once a piece has been written. */
  id: number | null = null;
  private readonly setup: Setup;
  private digest = '';
  private thumbnail: Uint8Array | null;
  /** The packed chunks that are not written yet, in a buffer that gives its memory back as it shrinks. */
  private readonly piece = new ArrayBuffer(0, { maxByteLength: PIECE_BYTES + 2 * MAX_CHUNK_BYTES });
  private waiting: Uint8Array[] = [];
  private uncollectedBytes = 0;
  private position = 0;
  private bytes = 0;

  constructor(
    private readonly world: World,
    private readonly at: Position,
    private readonly label: SnapshotLabel,
  ) {
    this.setup = storedSetup(world);
    this.thumbnail = label.thumbnail;
  }

  /** `onPiece` must call `writePiece`. The world must not change until the last step. */
  *pack(onPiece: () => void): Steps {
    const { width, height } = this.world.setup;
    if (width * height > MOST_CELLS_LOADED_AT_ONCE) this.thumbnail ??= yield* this.preview();
    this.digest = yield* spanning(0, DIGEST_SHARE, digestInSteps(this.world));
    yield* spanning(DIGEST_SHARE, 1, this.compress(onPiece));
  }

  /** In place of `pack`. The world may have changed since the writer was made. */
  adopt({ digest, chunks }: PackedSnapshot): void {
    this.digest = digest;
    this.waiting = chunks;
    this.bytes = sum(chunks.map(({ length }) => length));
  }

  private preview(): Steps<Uint8Array> {
    return withShares(worldPngInSteps(this.world, PREVIEW_SIDE), () => {
      collectGarbage('minor');
      return 0;
    });
  }

  private *compress(onPiece: () => void): Steps {
    let share = 0;
    for (const chunk of saveSnapshotInSteps(this.world)) {
      if (typeof chunk === 'number') share = chunk;
      else this.add(chunk);
      if (this.uncollectedBytes > BYTES_BETWEEN_COLLECTIONS) {
        this.uncollectedBytes = 0;
        collectGarbage('minor');
      }
      yield share;
      if (this.piece.byteLength < PIECE_BYTES) continue;
      onPiece();
      yield share;
    }
  }

  private add(chunk: Uint8Array): void {
    const packed = zstdCompressSync(chunk, COMPRESSION);
    const start = this.piece.byteLength;
    this.piece.resize(start + packed.length);
    const copy = new Uint8Array(this.piece, start, packed.length);
    copy.set(packed);
    this.waiting.push(copy);
    this.bytes += packed.length;
    this.uncollectedBytes += chunk.length;
  }

  /** The connection must allow loose chunks. */
  writePiece(db: Connection): void {
    if (this.id === null) {
      // SQLite never gives the id of a deleted row to another.
      this.id = this.insertRow(db);
      db.prepare('DELETE FROM snapshots WHERE id = ?').run(this.id);
    }
    this.insertChunks(db, this.id);
  }

  /** Call it after the last step of `pack`. */
  writeRest(db: Connection): void {
    this.insertChunks(db, this.insertRow(db));
  }

  private insertRow(db: Connection): number {
    const { params, width, height } = this.setup;
    const { id, at, label, digest, bytes, thumbnail } = this;
    const sql = `INSERT INTO snapshots (id, branch, tick, edits, name, params, digest, bytes, thumbnail, width, height)
      VALUES (@id, @branch, @tick, @edits, @name, @params, @digest, @bytes, @thumbnail, @width, @height)`;
    const row = {
      ...at,
      id,
      name: label.name,
      params: JSON.stringify(params),
      digest,
      bytes,
      thumbnail,
      width,
      height,
    };
    return Number(db.prepare(sql).run(row).lastInsertRowid);
  }

  private insertChunks(db: Connection, id: number): void {
    const insert = db.prepare('INSERT INTO snapshot_chunks (snapshot, position, data) VALUES (?, ?, ?)');
    for (const data of this.waiting) insert.run(id, this.position++, data);
    this.waiting = [];
    this.piece.resize(0);
  }
}

/** Writes all of it within the caller's transaction. */
export function storeSnapshot(db: Connection, world: World, at: Position, label: SnapshotLabel): void {
  const writer = new SnapshotWriter(world, at, label);
  db.pragma('defer_foreign_keys = ON');
  finish(writer.pack(() => writer.writePiece(db)));
  writer.writeRest(db);
}

/** The rowids of the loose chunks, in pieces. Those of the snapshots with the `spared` ids are left out. */
export function loosePieces(db: Connection, spared: readonly (number | null)[]): number[][] {
  const sql = `SELECT rowid, snapshot, length(data) bytes FROM snapshot_chunks
    WHERE rowid IN (SELECT rowid FROM snapshot_chunks WHERE snapshot NOT IN (SELECT id FROM snapshots))`;
  const pieces: number[][] = [];
  let room = 0;
  for (const { rowid, snapshot, bytes } of db.prepare<[], Record<string, number>>(sql).all()) {
    if (spared.includes(snapshot)) continue;
    if (room <= 0) {
      pieces.push([]);
      room = PIECE_BYTES;
    }
    pieces[pieces.length - 1].push(rowid);
    room -= bytes;
  }
  return pieces;
}

export function deletePiece(db: Connection, rowids: readonly number[]): void {
  const drop = db.prepare('DELETE FROM snapshot_chunks WHERE rowid = ? AND snapshot NOT IN (SELECT id FROM snapshots)');
  for (const rowid of rowids) drop.run(rowid);
  giveBackFreePages(db);
}
