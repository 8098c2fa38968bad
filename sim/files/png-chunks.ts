import { closeSync, openSync, readSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { Chunk, PNG_SIGNATURE } from '../pictures/png-format.ts';

/** The data of a PNG's chunks of one type, each one checked. The others are skipped. */
export function* chunksOf(path: string, wanted: string, mostBytes: number): Generator<Buffer> {
  const handle = openSync(path, 'r');
  const read = (at: number, length: number): Buffer => {
    const bytes = Buffer.alloc(length);
    if (readSync(handle, bytes, 0, length, at) < length) throw new Error('The file is cut short.');
    return bytes;
  };
  try {
    if (!read(0, PNG_SIGNATURE.length).equals(PNG_SIGNATURE)) throw new Error('It seems to have been copied as text.');
    for (let at = PNG_SIGNATURE.length; ; ) {
      const head = read(at, Chunk.dataAt);
      const length = head.readUInt32BE();
      const type = head.toString('latin1', Chunk.typeAt);
      if (type === 'IEND') return;
      if (!/^[a-z]{4}$/i.test(type)) throw new Error(`There is no chunk at byte ${at}.`);
      if (type === wanted) {
        if (length > mostBytes) throw new Error('A chunk is impossibly large.');
        const chunk = read(at, length + Chunk.overhead);
        if (crc32(chunk.subarray(Chunk.typeAt, -4)) !== chunk.readUInt32BE(chunk.length - 4)) {
          throw new Error('A chunk fails its checksum.');
        }
        yield chunk.subarray(Chunk.dataAt, -4);
      }
      at += length + Chunk.overhead;
    }
  } finally {
    closeSync(handle);
  }
}
