// Reads a world from the snapshot tables, a chunk at a time.

import type { Change } from '../core/changes/messages.ts';
import { zstdDecompressSync } from '../core/compression.ts';
import { digestInSteps } from '../core/digest.ts';
import { DamageError } from '../core/errors.ts';
import type { Lists } from '../core/lists.ts';
import { countThreads, type Threads } from '../core/setup.ts';
import { restoreLists, restoreSnapshotInSteps } from '../core/snapshot.ts';
import { finish, type Steps, spanning, withShares } from '../core/steps.ts';
import { MAX_CHUNK_BYTES, type Setup, type World } from '../core/world.ts';
import type { Connection } from './database.ts';
import { namesByKey } from './family-names.ts';
import type { Snapshot, WorldFile } from './world-file.ts';

/** A larger world takes too long to load for a preview, so each of its snapshots has a picture. */
export const MOST_CELLS_LOADED_AT_ONCE = 1 << 19;
/** Of the time that loading takes. The rest goes to the digest. */
const RESTORING_SHARE = 0.8;

export interface SnapshotLabel {
  readonly name: string | null;
  readonly thumbnail: Uint8Array | null;
}

function* chunksOf(db: Connection, snapshot: number): Generator<Uint8Array> {
  const select = db.prepare('SELECT data FROM snapshot_chunks WHERE snapshot = ? AND position = ?').pluck();
  for (let position = 0; ; position++) {
    const data = select.get(snapshot, position);
    if (!(data instanceof Uint8Array)) return;
    yield zstdDecompressSync(data, { maxOutputLength: MAX_CHUNK_BYTES });
  }
}

function* restoreChecked(file: WorldFile, snapshot: Snapshot, setup: Setup, threads: Threads): Steps<World> {
  const { db, kind } = file;
  const chunkCount = db.prepare('SELECT count(*) FROM snapshot_chunks WHERE snapshot = ?').pluck().get(snapshot.id);
  let chunksRead = 0;
  const chunks = chunksOf(db, snapshot.id).map((chunk) => {
    chunksRead++;
    return chunk;
  });
  const restoring = restoreSnapshotInSteps(kind, setup, chunks, countThreads(kind, setup, threads));
  const world = yield* withShares(restoring, () => (RESTORING_SHARE * chunksRead) / Number(chunkCount));
  let isSound = false;
  try {
    isSound = (yield* spanning(RESTORING_SHARE, 1, digestInSteps(world))) === snapshot.digest;
  } finally {
    if (!isSound) world.dispose();
  }
  if (!isSound) throw new DamageError('It does not have its stored digest.');
  return world;
}

/** The result has the digest that was stored with it. */
export function* loadSnapshotInSteps(file: WorldFile, snapshot: Snapshot, threads: Threads): Steps<World> {
  const setup = file.setupOf(snapshot);
  const names = namesByKey(file);
  try {
    const world = yield* restoreChecked(file, snapshot, setup, threads);
    world.nameFamilies?.(names);
    return world;
  } catch (error) {
    throw file.damageIn(`snapshot of tick ${snapshot.tick}`, error);
  }
}

export const loadSnapshot = (file: WorldFile, snapshot: Snapshot, threads: Threads): World =>
  finish(loadSnapshotInSteps(file, snapshot, threads));

/** The calendar that a snapshot holds, read without its world. */
export function changesIn(file: WorldFile, snapshot: Snapshot): readonly Change[] {
  const read = (): Lists => restoreLists(file.kind, file.setupOf(snapshot), chunksOf(file.db, snapshot.id));
  return (file.readChecked(`snapshot of tick ${snapshot.tick}`, read).changes ?? []) as readonly Change[];
}
