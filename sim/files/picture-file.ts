// Reads the world that a picture carries. The pixels are skipped, so their size and state do not matter.

import * as z from 'zod/mini';
import { zstdDecompressSync } from '../core/compression.ts';
import { digestOf } from '../core/digest.ts';
import { DamageError, damageOf, InputError, quoted } from '../core/errors.ts';
import { readNumber } from '../core/numbers.ts';
import { readStoredParams } from '../core/params.ts';
import { checkShape, readSide, type Scene, SEEDS, TICKS } from '../core/setup.ts';
import { restoreSnapshot } from '../core/snapshot.ts';
import { MAX_CHUNK_BYTES, type Setup, type World, type WorldKind } from '../core/world.ts';
import { MOST_CHUNK_BYTES, PICTURE_VERSION, WORLD_CHUNK } from '../pictures/world-chunks.ts';
import { WORLD_KINDS } from '../worlds/registry.ts';
import { chunksOf } from './png-chunks.ts';
import { PNG_FORMAT, pictureFormatOf, readHead } from './sniff.ts';

const MOST_HEADER_BYTES = 1 << 20;
/** Bytes that do not pack come out of zstd a little longer. */
const MOST_PART_BYTES = MAX_CHUNK_BYTES + (1 << 20);

const VERSIONED = z.object({ version: z.int().check(z.gte(1)) });
const HEADER = z.object({
  world: z.string(),
  rulesVersion: z.int(),
  seed: z.number(),
  tick: z.number(),
  width: z.number(),
  height: z.number(),
  params: z.record(z.string(), z.unknown()),
  digest: z.string(),
});

class Unreadable extends InputError {}

const formatOf = (path: string): string | undefined => pictureFormatOf(readHead(path).bytes);

export const isPicture = (path: string): boolean => formatOf(path) !== undefined;

const worldChunksOf = (path: string): Generator<Buffer> => chunksOf(path, WORLD_CHUNK, MOST_CHUNK_BYTES);

/** The header, and then the packed parts of the snapshot. Each begins a chunk, with its length. */
function* recordsOf(path: string): Generator<Buffer, void> {
  let record = Buffer.alloc(0);
  let filled = 0;
  let most = MOST_HEADER_BYTES;
  for (let data of worldChunksOf(path)) {
    if (filled === record.length) {
      const length = data.length < 4 ? Number.POSITIVE_INFINITY : data.readUInt32BE();
      if (length > most) throw new Error('A part of its world has an impossible size.');
      record = Buffer.alloc(length);
      filled = 0;
      most = MOST_PART_BYTES;
      data = data.subarray(4);
    }
    filled += data.copy(record, filled);
    if (filled === record.length) yield record;
  }
  if (filled < record.length) throw new Error('A part of its world is missing.');
}

/** Reports the failure of a reading as damage to the file. */
export function readChecked<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Unreadable ? error : new DamageError(`${path} is damaged. ${damageOf(error)}`);
  }
}

export function carriesWorld(path: string): boolean {
  return formatOf(path) === PNG_FORMAT && readChecked(path, () => worldChunksOf(path).some(() => true));
}

function parsed<T>(shape: z.ZodMiniType<T>, json: unknown): T {
  const result = shape.safeParse(json);
  if (!result.success) throw new Error('The header of its world is incomplete.');
  return result.data;
}

function readHeader(path: string): { kind: WorldKind; setup: Setup; digest: string } {
  const [record] = recordsOf(path);
  if (!record) {
    throw new Unreadable(
      `${path} is a picture with no world in it. Either Vivarium did not export it, or the world was left out, ` +
        'or a program that the picture has passed through removed it.',
    );
  }
  const newer = (what: string): Error =>
    new Unreadable(`${path} comes from a newer Vivarium: this one does not know ${what}.`);
  const json: unknown = JSON.parse(record.toString());
  const { version } = parsed(VERSIONED, json);
  if (version > PICTURE_VERSION) throw newer(`version ${version} of the pictures`);
  const header = parsed(HEADER, json);
  const kind = WORLD_KINDS.find(({ name }) => name === header.world);
  if (!kind) throw newer(`a world called ${quoted(header.world)}`);
  if (header.rulesVersion > kind.rulesVersion)
    throw newer(`version ${header.rulesVersion} of the rules of ${kind.name}`);
  const setup: Setup = {
    seed: readNumber('The seed', header.seed, SEEDS),
    tick: readNumber('The tick', header.tick, TICKS),
    width: readSide(kind, 'The width', header.width),
    height: readSide(kind, 'The height', header.height),
    params: readStoredParams(kind.params, header.params),
  };
  checkShape(kind, setup);
  return { kind, setup, digest: header.digest };
}

export function readPictureFile(path: string): Scene {
  if (formatOf(path) !== PNG_FORMAT) {
    throw new InputError(`${path} is ${formatOf(path)} with no world in it. Only a PNG from Vivarium carries one.`);
  }
  const { kind, setup, digest } = readChecked(path, () => readHeader(path));
  const restore = (threads: number): World => {
    const records = recordsOf(path);
    try {
      const parts = records.drop(1).map((part) => zstdDecompressSync(part, { maxOutputLength: MAX_CHUNK_BYTES }));
      const world = restoreSnapshot(kind, setup, parts, threads);
      if (digestOf(world) === digest) return world;
      world.dispose();
      throw new Error('Its world does not have its stored digest.');
    } finally {
      records.return();
    }
  };
  return { kind, ...setup, source: path, restore: (threads) => readChecked(path, () => restore(threads)) };
}
