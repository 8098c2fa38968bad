// Snapshots and digests are little-endian on every machine.
import { DamageError } from './errors.ts';

export class ByteWriter {
  private buffer: Uint8Array = new Uint8Array(4096);
  private view: DataView = new DataView(this.buffer.buffer);
  length = 0;

  private reserve(count: number): number {
    const start = this.length;
    this.length += count;
    if (this.length > this.buffer.length) {
      const grown = new Uint8Array(this.length * 2);
      grown.set(this.buffer);
      this.buffer = grown;
      this.view = new DataView(grown.buffer);
    }
    return start;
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

  /** Copies `count` 32-bit words. For short runs this is much quicker than making a view to copy from. */
  words(source: DataView, start: number, count: number): void {
    const at = this.reserve(count * 4);
    const target = this.view;
    for (let i = 0; i < count * 4; i += 4) target.setInt32(at + i, source.getInt32(start + i, true), true);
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
    if (this.at > this.buffer.length) throw new DamageError('a snapshot ends too early');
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

function mapColumns<Name extends string, Column>(names: readonly Name[], make: () => Column): Columns<Name, Column> {
  return Object.fromEntries(names.map((name) => [name, make()])) as Record<Name, Column>;
}

export const columnWriters = <Name extends string>(names: readonly Name[]): Columns<Name, ByteWriter> =>
  mapColumns(names, () => new ByteWriter());

/** Empties the columns into `chunk`, and takes that. */
export function joinColumns(columns: Columns<string, ByteWriter>, chunk: ByteWriter): Uint8Array {
  for (const column of Object.values(columns)) {
    chunk.u32(column.length);
    chunk.bytes(column.take());
  }
  return chunk.take();
}

/** The last columns are empty in a chunk that lacks them, so that a layout can gain some. */
export function splitColumns<Name extends string>(
  names: readonly Name[],
  chunk: Uint8Array,
): Columns<Name, ByteReader> {
  const reader = new ByteReader(chunk);
  return mapColumns(names, () => new ByteReader(reader.bytes(reader.isAtEnd ? 0 : reader.u32())));
}

export function nextChunk(chunks: Iterator<Uint8Array>): Uint8Array {
  const next = chunks.next();
  if (next.done) throw new DamageError('a part of a snapshot is missing');
  return next.value;
}

/** An engine trusts its state, so nothing impossible may get in from a snapshot. */
export function checkPossible(isPossible: boolean): void {
  if (!isPossible) throw new DamageError('a snapshot holds an impossible world');
}
