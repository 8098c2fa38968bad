// zlib's functions, safe to call on a thread that may be cancelled.
import zlib from 'node:zlib';
import { uninterrupted } from './stop-gate.ts';

export const deflateRawSync: typeof zlib.deflateRawSync = uninterrupted(zlib.deflateRawSync);
export const deflateSync: typeof zlib.deflateSync = uninterrupted(zlib.deflateSync);
export const gunzipSync: typeof zlib.gunzipSync = uninterrupted(zlib.gunzipSync);
export const inflateSync: typeof zlib.inflateSync = uninterrupted(zlib.inflateSync);
export const zstdCompressSync: typeof zlib.zstdCompressSync = uninterrupted(zlib.zstdCompressSync);
export const zstdDecompressSync: typeof zlib.zstdDecompressSync = uninterrupted(zlib.zstdDecompressSync);
