// Whose weights the stones carry. A sample of the weights is traced: each remembers the founder that it came
// from. No rule reads any of this.
import { type ByteReader, type ByteWriter, checkPossible } from '../../core/bytes.ts';
import type { Descent } from '../../core/descent.ts';
import type { EventKind, WorldEvent } from '../../core/events.ts';
import { blend, FAMILY_PIXELS, type Pixel, pixelOf } from '../../core/picture.ts';
import { formatShare } from '../../core/words.ts';
import type { Stone } from './board.ts';

/** An origin is a byte. Founders beyond this many share theirs. */
const FOUNDERS = 240;
/** The other values are all counted as this one. They differ only in hue, so that colours outlive the founders' weights. */
const MUTATED = FOUNDERS;
const ORIGINS = FOUNDERS + 1;
const MUTANT_HUES = 256 - FOUNDERS;
const MOST_SAMPLES = 80;

export const MUTATED_COLOUR = '#3a4354';
const MUTATED_PIXEL = pixelOf(MUTATED_COLOUR);
const UNLIT_PIXEL = pixelOf('#232b39');
const MIXED_PIXEL = pixelOf('#aeb6c4');

/** Steps of about the golden angle keep the colours of neighbouring clades apart. */
const hueOf = (founder: number): number => (founder * 99) % 256;
const angleOf = (origin: number): number =>
  2 * Math.PI * (origin < FOUNDERS ? hueOf(origin) / 256 : (origin - FOUNDERS) / MUTANT_HUES);
const HUE_X = Float64Array.from({ length: 256 }, (_, origin) => Math.cos(angleOf(origin)));
const HUE_Y = Float64Array.from({ length: 256 }, (_, origin) => Math.sin(angleOf(origin)));

export const originOfMutation = (stoneId: number): number => MUTATED + (stoneId % MUTANT_HUES);

export const pixelOfOrigin = (origin: number): Pixel =>
  origin === MUTATED ? MUTATED_PIXEL : FAMILY_PIXELS[hueOf(origin)];
export const nameOfOrigin = (origin: number): string => (origin === MUTATED ? 'Mutations' : `Founder ${origin + 1}`);

export function countOrigins(stones: readonly Stone[]): Uint32Array {
  const counts = new Uint32Array(ORIGINS);
  for (const { origins } of stones)
    for (let traced = 0; traced < origins.length; traced++) counts[Math.min(origins[traced], MUTATED)]++;
  return counts;
}

/** The mean of its origins' hues. It is kept vivid, since a plain mix of many would make every stone grey. */
export function blendedPixel({ origins }: Stone): Pixel {
  let x = 0;
  let y = 0;
  for (let traced = 0; traced < origins.length; traced++) {
    x += HUE_X[origins[traced]];
    y += HUE_Y[origins[traced]];
  }
  const purity = Math.hypot(x, y) / origins.length;
  const hue = Math.round((Math.atan2(y, x) * 128) / Math.PI) & 0xff;
  return blend(MIXED_PIXEL, FAMILY_PIXELS[hue], Math.round(256 * Math.min(1, 0.45 + 1.6 * Math.sqrt(purity))));
}

export function mainFounderPixel(stone: Stone): Pixel {
  const counts = countOrigins([stone]).subarray(0, FOUNDERS);
  const most = Math.max(...counts);
  return pixelOfOrigin(most === 0 ? MUTATED : counts.indexOf(most));
}

/** Bright where a stone has much of one origin, against the stone that has most. */
export function spotlight(stones: readonly Stone[], origin: number): (stone: Stone) => Pixel {
  const heldBy = (stone: Stone): number => countOrigins([stone])[origin] ?? 0;
  const most = Math.max(1, ...stones.map(heldBy));
  const lit = origin === MUTATED ? MIXED_PIXEL : pixelOfOrigin(origin);
  return (stone) => blend(UNLIT_PIXEL, lit, Math.round((256 * heldBy(stone)) / most));
}

export const STONES_EVENTS: readonly EventKind[] = [{ name: 'takeover', label: 'A takeover' }];

const shareIn = (counts: Uint32Array, origin: number): number =>
  counts[origin] / counts.reduce((sum, count) => sum + count, 0);

export class Ancestry {
  /** How many stones there have ever been. */
  founders = 0;
  /** The ticks between samples. It doubles when there are too many. */
  private interval = 1;
  private samples: Uint32Array[] = [];

  constructor(
    /** How many of a stone's weights are traced. */
    readonly traced: number,
    private firstTick: number,
  ) {}

  found(): Pick<Stone, 'id' | 'origins'> {
    const id = this.founders++;
    return { id, origins: new Uint8Array(this.traced).fill(id % FOUNDERS) };
  }

  /** To be called at the start, and after each tick. */
  note(tick: number, stones: readonly Stone[]): void {
    if ((tick - this.firstTick) % this.interval !== 0) return;
    this.samples.push(countOrigins(stones));
    if (this.samples.length <= MOST_SAMPLES) return;
    this.samples = this.samples.filter((_, index) => index % 2 === 0);
    this.interval *= 2;
  }

  /** An event for an origin that holds most of the weights for the first time. Only a sampled tick has one. */
  events(tick: number): WorldEvent[] {
    const { samples, firstTick, interval } = this;
    if (samples.length < 2 || tick !== firstTick + (samples.length - 1) * interval) return [];
    const now = samples[samples.length - 1];
    const origin = now.indexOf(Math.max(...now));
    if (samples.findIndex((counts) => shareIn(counts, origin) > 0.5) !== samples.length - 1) return [];
    const share = formatShare(shareIn(now, origin));
    const first = formatShare(shareIn(samples[0], origin));
    const text =
      origin === MUTATED
        ? `Mutations have replaced the founders, and make up ${share} of all weights.`
        : `${nameOfOrigin(origin)} has taken over, from ${first} of all weights to ${share}.`;
    return [{ kind: 'takeover', clade: origin, text }];
  }

  descent(tick: number, stones: readonly Stone[]): Descent {
    const earlier = this.samples.filter((_, index) => this.firstTick + index * this.interval < tick);
    const samples = [...earlier, countOrigins(stones)];
    const totals = samples.map((counts) => counts.reduce((sum, count) => sum + count, 0));
    const origins = [...Array.from({ length: Math.min(this.founders, FOUNDERS) }, (_, founder) => founder), MUTATED];
    return {
      title: 'Founders’ shares',
      help: 'Whose weights the stones carry: a band for each founder, and grey for weights that mutation made.',
      ticks: [...earlier.map((_, index) => this.firstTick + index * this.interval), tick],
      clades: origins.map((origin) => ({
        id: origin,
        parent: null,
        label: nameOfOrigin(origin),
        colour: pixelOfOrigin(origin),
        shares: samples.map((counts, index) => counts[origin] / totals[index]),
      })),
    };
  }

  write(out: ByteWriter): void {
    for (const value of [this.founders, this.firstTick, this.interval, this.samples.length]) out.u32(value);
    for (const counts of this.samples) for (const count of counts) out.u32(count);
  }

  read(from: ByteReader): void {
    this.founders = from.u32();
    this.firstTick = from.u32();
    this.interval = from.u32();
    const length = from.u32();
    checkPossible(length <= MOST_SAMPLES && this.interval > 0);
    this.samples = Array.from({ length }, () => Uint32Array.from({ length: ORIGINS }, () => from.u32()));
  }
}
