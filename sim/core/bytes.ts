// Snapshots and digests are little-endian on every machine.
import { DamageError } from './errors.ts';

export class ByteWriter {
  private buffer: Uint8Array = new Uint8Array(4096);
  private view: DataView = new DataView(this.buffer.buffer);
  length = 0;

  /** For a hot loop, which writes up to `count` bytes from `length` on, and then sets `length` itself. */
  roomFor(count: number): DataView {
    if (this.length + count > this.buffer.length) {
      const grown = new Uint8Array((this.length + count) * 2);
      grown.set(this.buffer.subarray(0, this.length));
      this.buffer = grown;
      this.view = new DataView(grown.buffer);
    }
    return this.view;
  }

  private reserve(count: number): number {
    this.roomFor(count);
    this.length += count;
    return this.length - count;
  }

  u8(value: number): void {
    const at = this.reserve(1);
    this.buffer[at] = value;
  }

  u16(value: number): void {
    const at = this.reserve(2);
    this.view.setUint16(at, value, true);
  }

  u32(value: number): void {
    const at = this.reserve(4);
    this.view.setUint32(at, value, true);
  }

  f64(value: number): void {
    const at = this.reserve(8);
    this.view.setFloat64(at, value, true);
  }

  bytes(values: Uint8Array): void {
    const at = this.reserve(values.length);
    this.buffer.set(values, at);
  }

  /** Empties the writer. The result is a view, valid until the next write. */
  take(): Uint8Array {
    const written = this.buffer.subarray(0, this.length);
    this.length = 0;
    return written;
  }
}

export class ByteReader {
  private readonly view: DataView;
  private at = 0;

  constructor(private readonly buffer: Uint8Array) {
    this.view = new DataView(buffer.buffer, buffer.byteOffset, buffer.byteLength);
  }

  get isAtEnd(): boolean {
    return this.at === this.buffer.length;
  }

  private advance(count: number): number {
    this.at += count;
    if (this.at > this.buffer.length) throw new DamageError('The snapshot ends too early.');
    return this.at - count;
  }

  u8(): number {
    return this.buffer[this.advance(1)];
  }

  u16(): number {
    return this.view.getUint16(this.advance(2), true);
  }

  u32(): number {
    return this.view.getUint32(this.advance(4), true);
  }

  f64(): number {
    return this.view.getFloat64(this.advance(8), true);
  }

  bytes(count: number): Uint8Array {
    return this.buffer.subarray(this.advance(count), this.at);
  }
}

/** Values of one kind compress better side by side, so a chunk is a row of named columns, each with its length. */
export type Columns<Name extends string, Column> = Readonly<Record<Name, Column>>;

const joined = new ByteWriter();

/** The chunk is good until the next call. Typed arrays are little-endian on every machine that Electron runs on. */
export function joinColumns<Name extends string>(
  names: readonly Name[],
  columns: Columns<Name, ArrayBufferView>,
): Uint8Array {
  for (const name of names) {
    const { buffer, byteOffset, byteLength } = columns[name];
    joined.u32(byteLength);
    joined.bytes(new Uint8Array(buffer, byteOffset, byteLength));
  }
  return joined.take();
}

/** The last columns are empty in a chunk that lacks them, so that a layout can gain some. */
export function splitColumns<Name extends string>(
  names: readonly Name[],
  chunk: Uint8Array,
): Columns<Name, ByteReader> {
  const reader = new ByteReader(chunk);
  const columns = names.map((name) => [name, new ByteReader(reader.bytes(reader.isAtEnd ? 0 : reader.u32()))]);
  return Object.fromEntries(columns);
}

export function nextChunk(chunks: Iterator<Uint8Array>): Uint8Array {
  const next = chunks.next();
  if (next.done) throw new DamageError('A part of the snapshot is missing.');
  return next.value;
}

/** An engine trusts its state, so nothing impossible may get in from a snapshot. */
export function checkPossible(isPossible: boolean): void {
  if (!isPossible) throw new DamageError('The snapshot holds an impossible world.');
}
