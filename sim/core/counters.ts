// Statistics that a kernel counts as it runs. Each thread has its own 64-bit counters, and they are summed when read.
import { type ByteReader, type ByteWriter, checkPossible } from './bytes.ts';
import type { StatSpec, Stats } from './world.ts';

export interface CountedStat extends StatSpec {
  /** `events` start from 0 in each tick, and snapshots store them. A `total` is counted again as a snapshot is read. */
  readonly counts: 'events' | 'total';
}

export const eventNames = (specs: readonly CountedStat[]): string[] =>
  specs.filter(({ counts }) => counts === 'events').map(({ name }) => name);

const COUNTER_BYTES = BigInt64Array.BYTES_PER_ELEMENT;

export class Counters {
  private readonly words: BigInt64Array;
  private readonly eventNames: readonly string[];
  /** The event statistics that the restored snapshot lacked. They have no value until the next tick. */
  private readonly missing = new Set<string>();

  constructor(
    buffer: ArrayBufferLike,
    /** The address of each thread's scratch area. */
    private readonly areas: readonly number[],
    private readonly specs: readonly CountedStat[],
    /** Of each statistic's counter within a scratch area. */
    private readonly offsets: Readonly<Record<string, number>>,
  ) {
    this.words = new BigInt64Array(buffer);
    this.eventNames = eventNames(specs);
  }

  sum(offset: number): number {
    let sum = 0;
    for (const area of this.areas) sum += Number(this.words[(area + offset) / COUNTER_BYTES]);
    return sum;
  }

  clear(offset: number): void {
    for (const area of this.areas) this.words[(area + offset) / COUNTER_BYTES] = 0n;
  }

  add(offset: number, amount: number): void {
    this.words[(this.areas[0] + offset) / COUNTER_BYTES] += BigInt(amount);
  }

  /** Reads a counter, and clears it. */
  take(offset: number): number {
    const sum = this.sum(offset);
    this.clear(offset);
    return sum;
  }

  startTick(): void {
    for (const name of this.eventNames) this.clear(this.offsets[name]);
    if (this.missing.size > 0) this.missing.clear();
  }

  /** A statistic that has no value is left out. */
  stats(): Stats {
    const stats: Record<string, number> = {};
    for (const { name } of this.specs) if (!this.missing.has(name)) stats[name] = this.sum(this.offsets[name]);
    return stats;
  }

  /** Stores these event statistics without their names. Once released, the list is part of a snapshot's layout. */
  saveEvents(out: ByteWriter, names: readonly string[]): void {
    for (const name of names) out.f64(this.sum(this.offsets[name]));
  }

  /** Stores all the other event statistics, each with its name. It must come last in its chunk. */
  saveOtherEvents(out: ByteWriter, saved: readonly string[]): void {
    for (const name of this.eventNames) {
      if (saved.includes(name) || this.missing.has(name)) continue;
      const bytes = new TextEncoder().encode(name);
      out.u8(bytes.length);
      out.bytes(bytes);
      this.saveEvents(out, [name]);
    }
  }

  /** Reads what `saveEvents` wrote. The other event statistics are then missing. */
  restoreEvents(from: ByteReader, names: readonly string[]): void {
    for (const name of this.eventNames) this.missing.add(name);
    for (const name of names) this.restoreEvent(name, from.f64());
  }

  restoreOtherEvents(from: ByteReader): void {
    while (!from.isAtEnd) this.restoreEvent(new TextDecoder().decode(from.bytes(from.u8())), from.f64());
  }

  private restoreEvent(name: string, value: number): void {
    checkPossible(Number.isSafeInteger(value));
    // A later version may have stored a statistic that this one does not count.
    if (this.missing.delete(name)) this.add(this.offsets[name], value);
  }
}
