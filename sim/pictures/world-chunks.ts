// The world inside a picture. This is a stored format: docs/files.md describes it, and files/picture-file.ts reads it.

import { zstdCompressSync } from '../core/compression.ts';
import { digestInSteps } from '../core/digest.ts';
import { saveSnapshot, storedSetup } from '../core/snapshot.ts';
import type { World } from '../core/world.ts';
import { bigEndian, pngChunk } from './png-format.ts';

/** The letters' cases say: not needed to show the picture, private, and safe for an editor to copy. */
export const WORLD_CHUNK = 'viVa';
export const PICTURE_VERSION = 1;
/** Some readers of PNG refuse a picture with a chunk of several megabytes. */
export const MOST_CHUNK_BYTES = 1 << 20;

function* record(data: Uint8Array): Generator<Uint8Array> {
  const bytes = Buffer.concat([bigEndian(data.length), data]);
  for (let at = 0; at < bytes.length; at += MOST_CHUNK_BYTES) {
    yield pngChunk(WORLD_CHUNK, bytes.subarray(at, at + MOST_CHUNK_BYTES));
  }
}

/** Some pieces are empty: they let the caller do other things while a large world is hashed. */
export function* worldChunks(world: World): Generator<Uint8Array> {
  const hashing = digestInSteps(world);
  let step = hashing.next();
  for (; !step.done; step = hashing.next()) yield Buffer.alloc(0);
  const { kind } = world;
  const { seed, tick, width, height, params } = storedSetup(world);
  const facts = { world: kind.name, rulesVersion: kind.rulesVersion, seed, tick, width, height, params };
  yield* record(Buffer.from(JSON.stringify({ version: PICTURE_VERSION, ...facts, digest: step.value })));
  for (const part of saveSnapshot(world)) yield* record(zstdCompressSync(part));
}
