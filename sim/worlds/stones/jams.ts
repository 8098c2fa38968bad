// Watches how many stones are caught between two others, for the diary.
import type { ByteReader, ByteWriter } from '../../core/bytes.ts';
import type { EventKind, WorldEvent } from '../../core/events.ts';
import { formatCount } from '../../core/numbers.ts';
import { formatShare } from '../../core/words.ts';

export const MELT_EVENT: EventKind = { name: 'melt', label: 'The jams melt' };

/** Shares are averaged over this many ticks, so that a passing gap is no news. */
const SPELL_TICKS = 100;
/** Jams hold at least this share of the stones, and have melted at half of their height. */
const JAMMED = 0.3;

export class JamWatch {
  /** Of the last tick. */
  events: readonly WorldEvent[] = [];
  private sum = 0;
  private ticks = 0;
  /** The highest share since the last melt, and the end of its spell. */
  private peak = 0;
  private peakTick = 0;

  note(tick: number, caught: number): void {
    this.events = [];
    this.sum += caught;
    if (++this.ticks < SPELL_TICKS) return;
    const share = this.sum / this.ticks;
    this.sum = 0;
    this.ticks = 0;
    if (share > this.peak) {
      this.peak = share;
      this.peakTick = tick;
    }
    if (this.peak < JAMMED || share > this.peak / 2) return;
    const then = `${formatShare(this.peak)} around tick ${formatCount(this.peakTick)}`;
    const text = `The jams have melted: ${formatShare(share)} of the stones are caught between two others, down from ${then}.`;
    this.events = [{ kind: MELT_EVENT.name, text }];
    this.peak = 0;
  }

  write(out: ByteWriter): void {
    for (const value of [this.sum, this.ticks, this.peak, this.peakTick]) out.f64(value);
  }

  read(from: ByteReader): void {
    this.sum = from.f64();
    this.ticks = from.f64();
    this.peak = from.f64();
    this.peakTick = from.f64();
  }
}
