// Writes a world to the snapshot tables and reads it back, a chunk at a time.

import { constants, zstdCompressSync, zstdDecompressSync } from 'node:zlib';
import type { Change } from '../core/changes/messages.ts';
import { digestInSteps, digestOf } from '../core/digest.ts';
import { DamageError } from '../core/errors.ts';
import type { Lists } from '../core/lists.ts';
import { countThreads, type Threads } from '../core/setup.ts';
import { restoreLists, restoreSnapshot, saveSnapshot, storedSetup } from '../core/snapshot.ts';
import { MAX_CHUNK_BYTES, type World } from '../core/world.ts';
import { worldPng } from '../pictures/png.ts';
import type { Position } from './branch-path.ts';
import type { Connection } from './database.ts';
import { namesByKey } from './family-names.ts';
import type { Snapshot, WorldFile } from './world-file.ts';

const COMPRESSION = {
  params: { [constants.ZSTD_c_compressionLevel]: 1, [constants.ZSTD_c_checksumFlag]: 1 },
};

/** A larger world takes too long to load for a preview, so each of its snapshots has a picture. */
export const MOST_CELLS_LOADED_AT_ONCE = 1 << 19;
const PREVIEW_SIDE = 512;

const previewOf = (world: World): Uint8Array | null =>
  world.setup.width * world.setup.height > MOST_CELLS_LOADED_AT_ONCE ? worldPng(world, PREVIEW_SIDE) : null;

export interface SnapshotLabel {
  readonly name: string | null;
  readonly thumbnail: Uint8Array | null;
}

/** A world's digest, with its compressed chunks. */
export interface Packed {
  readonly digest: string;
  readonly chunks: Iterable<Uint8Array>;
}

function* compressed(world: World): Generator<Uint8Array> {
  for (const chunk of saveSnapshot(world)) yield zstdCompressSync(chunk, COMPRESSION);
}

/** The world must not change until the last step. */
export function* packInSteps(world: World): Generator<void, Packed> {
  const digest = yield* digestInSteps(world);
  const chunks: Uint8Array[] = [];
  for (const chunk of compressed(world)) {
    chunks.push(chunk);
    yield;
  }
  return { digest, chunks };
}

/** Unless it was packed beforehand, the world streams into the file. */
export function storeSnapshot(
  db: Connection,
  world: World,
  at: Position,
  { name, thumbnail }: SnapshotLabel,
  { digest, chunks }: Packed = { digest: digestOf(world), chunks: compressed(world) },
): void {
  const { params, width, height } = storedSetup(world);
  const { lastInsertRowid: id } = db
    .prepare(
      'INSERT INTO snapshots (branch, tick, edits, name, params, digest, bytes, thumbnail, width, height) VALUES (?, ?, ?, ?, ?, ?, 0, ?, ?, ?)',
    )
    .run(
      at.branch,
      at.tick,
      at.edits,
      name,
      JSON.stringify(params),
      digest,
      thumbnail ?? previewOf(world),
      width,
      height,
    );
  const insert = db.prepare('INSERT INTO snapshot_chunks (snapshot, position, data) VALUES (?, ?, ?)');
  let position = 0;
  let bytes = 0;
  for (const data of chunks) {
    insert.run(id, position++, data);
    bytes += data.length;
  }
  db.prepare('UPDATE snapshots SET bytes = ? WHERE id = ?').run(bytes, id);
}

function* chunksOf(db: Connection, snapshot: number): Generator<Uint8Array> {
  const select = db.prepare('SELECT data FROM snapshot_chunks WHERE snapshot = ? AND position = ?').pluck();
  for (let position = 0; ; position++) {
    const data = select.get(snapshot, position);
    if (!(data instanceof Uint8Array)) return;
    yield zstdDecompressSync(data, { maxOutputLength: MAX_CHUNK_BYTES });
  }
}

/** The result has the digest that was stored with it. */
export function loadSnapshot(file: WorldFile, snapshot: Snapshot, threads: Threads): World {
  const { db, kind } = file;
  const setup = file.setupOf(snapshot);
  const names = namesByKey(file);
  return file.readChecked(`snapshot of tick ${snapshot.tick}`, () => {
    const world = restoreSnapshot(kind, setup, chunksOf(db, snapshot.id), countThreads(kind, setup, threads));
    world.nameFamilies?.(names);
    if (digestOf(world) === snapshot.digest) return world;
    world.dispose();
    throw new DamageError('It does not have its stored digest.');
  });
}

/** The calendar that a snapshot holds, read without its world. */
export function changesIn(file: WorldFile, snapshot: Snapshot): readonly Change[] {
  const read = (): Lists => restoreLists(file.kind, file.setupOf(snapshot), chunksOf(file.db, snapshot.id));
  return (file.readChecked(`snapshot of tick ${snapshot.tick}`, read).changes ?? []) as readonly Change[];
}
