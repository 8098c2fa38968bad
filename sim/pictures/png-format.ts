// Writes PNG a piece at a time. The libraries hold a picture whole, and take no chunks of ours.
import { constants, crc32 } from 'node:zlib';
import { deflateRawSync } from '../core/compression.ts';
import type { Size } from '../core/world.ts';

export const PNG_SIGNATURE: Buffer = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
/** A chunk is its length, its type, its data, and a checksum of type and data. */
export const Chunk = { typeAt: 4, dataAt: 8, overhead: 12 } as const;

const EIGHT_BIT_RGBA: readonly number[] = [8, 6, 0, 0, 0];
const FILTER_UP = 2;
const ZLIB_HEADER: Buffer = Buffer.of(0x78, 0x5e);
const DEFLATE = { level: 5, finishFlush: constants.Z_SYNC_FLUSH };
const ADLER_PRIME = 65_521;
/** The sums stay below 2³¹ for this many bytes. */
const ADLER_RUN = 3800;

export function pngChunk(type: string, data: Uint8Array): Buffer {
  const chunk = Buffer.allocUnsafe(data.length + Chunk.overhead);
  chunk.writeUInt32BE(data.length);
  chunk.write(type, Chunk.typeAt, 'latin1');
  chunk.set(data, Chunk.dataAt);
  chunk.writeUInt32BE(crc32(chunk.subarray(Chunk.typeAt, -4)), chunk.length - 4);
  return chunk;
}

export function bigEndian(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

/** Goes on from an earlier sum. Node has zlib's other checksum, but not this one. */
function adler32(bytes: Uint8Array, earlier: number): number {
  let low = earlier & 0xffff;
  let high = earlier >>> 16;
  for (let at = 0; at < bytes.length; low %= ADLER_PRIME, high %= ADLER_PRIME) {
    for (const end = Math.min(bytes.length, at + ADLER_RUN); at < end; at++) {
      low = (low + bytes[at]) | 0;
      high = (high + low) | 0;
    }
  }
  return ((high << 16) | low) >>> 0;
}

/** Flat colours pack best as they are. Only a row that repeats the one above is filtered, to zeros. */
function filtered(strip: Int32Array, width: number): Buffer {
  const bytes = Buffer.from(strip.buffer, strip.byteOffset, strip.byteLength);
  const rowBytes = 4 * width;
  const lines = Buffer.alloc(bytes.length + strip.length / width);
  for (let from = 0, to = 0; from < bytes.length; from += rowBytes, to += rowBytes + 1) {
    if (from > 0 && bytes.compare(bytes, from - rowBytes, from, from, from + rowBytes) === 0) lines[to] = FILTER_UP;
    else bytes.copy(lines, to + 1, from, from + rowBytes);
  }
  return lines;
}

/** `strips` are whole rows of pixels, from the top down. The `extras` are chunks, and follow the pixels. */
export function* pngPieces(
  { width, height }: Size,
  strips: Iterable<Int32Array>,
  extras: Iterable<Uint8Array> = [],
): Generator<Uint8Array> {
  yield PNG_SIGNATURE;
  yield pngChunk('IHDR', Buffer.of(...bigEndian(width), ...bigEndian(height), ...EIGHT_BIT_RGBA));
  yield pngChunk('IDAT', ZLIB_HEADER);
  let checksum = 1;
  for (const strip of strips) {
    const lines = filtered(strip, width);
    checksum = adler32(lines, checksum);
    // Flushed, not finished, so that the strips join into one stream.
    yield pngChunk('IDAT', deflateRawSync(lines, DEFLATE));
  }
  yield pngChunk('IDAT', Buffer.concat([deflateRawSync(''), bigEndian(checksum)]));
  yield* extras;
  yield pngChunk('IEND', Buffer.alloc(0));
}

/** In memory of its own, so that it can be sent to another thread or process. */
export const joined = (pieces: Iterable<Uint8Array>): Uint8Array => new Uint8Array(Buffer.concat([...pieces]));
