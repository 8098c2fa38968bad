// Whose weights the stones carry. Each traced weight remembers the founder that it descends from, through copies and
// mutations alike. In time all stones have the same few founders, so at intervals they found new lines. No rule reads
// any of this.
import { type ByteReader, type ByteWriter, checkPossible } from '../../core/bytes.ts';
import type { Descent } from '../../core/descent.ts';
import type { EventKind, WorldEvent } from '../../core/events.ts';
import { formatCount } from '../../core/numbers.ts';
import { blend, FAMILY_PIXELS, type Pixel, pixelOf } from '../../core/picture.ts';
import { sum } from '../../core/sums.ts';
import { formatShare } from '../../core/words.ts';
import type { Stone } from './board.ts';

/** An origin is a byte. Founders beyond this many share theirs. */
const FOUNDERS = 240;
/** The other values are all counted as this one. Only snapshots of layout 1 have them, for weights that had mutated. */
const MUTATED = FOUNDERS;
const ORIGINS = FOUNDERS + 1;
const MUTANT_HUES = 256 - FOUNDERS;
const MOST_SAMPLES = 80;
/** Samples get no sparser than this. The oldest are dropped instead. */
const LONGEST_INTERVAL = 1024;
/** The ticks from one founding to the next. */
const ERA_TICKS = 10_000;
const LINES = 12;
/** Stones are sorted into lines by this many of their weights. */
const MOST_COMPARED = 256;

const MUTATED_PIXEL = pixelOf('#3a4354');
const UNLIT_PIXEL = pixelOf('#232b39');
const MIXED_PIXEL = pixelOf('#aeb6c4');

/** Steps of about the golden angle keep the colours of neighbouring clades apart. */
const hueOf = (founder: number): number => (founder * 99) % 256;
const angleOf = (origin: number): number =>
  2 * Math.PI * (origin < FOUNDERS ? hueOf(origin) / 256 : (origin - FOUNDERS) / MUTANT_HUES);
const HUE_X = Float64Array.from({ length: 256 }, (_, origin) => Math.cos(angleOf(origin)));
const HUE_Y = Float64Array.from({ length: 256 }, (_, origin) => Math.sin(angleOf(origin)));

export const pixelOfOrigin = (origin: number): Pixel =>
  origin === MUTATED ? MUTATED_PIXEL : FAMILY_PIXELS[hueOf(origin)];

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

export const TAKEOVER_EVENT: EventKind = { name: 'takeover', label: 'A takeover' };

const shareIn = (counts: Uint32Array, origin: number): number => counts[origin] / sum(counts);

/** Each stone joins the line of the one of `leaders` that it shares most weights with. */
function lineOf({ weights }: Stone, leaders: readonly Stone[]): number {
  const compared = weights.subarray(0, MOST_COMPARED);
  const shared = leaders.map((leader) => compared.filter((weight, at) => weight === leader.weights[at]).length);
  return shared.indexOf(Math.max(...shared));
}

interface Sample {
  readonly tick: number;
  /** How many foundings came before the one that its origins name. */
  readonly era: number;
  readonly counts: Uint32Array;
}

const cladeOf = (era: number, origin: number): number => era * ORIGINS + origin;

export class Ancestry {
  /** How many stones there have ever been. */
  founders = 0;
  private era = 0;
  /** The ticks between samples. It doubles when there are too many. */
  private interval = 1;
  private samples: Sample[] = [];
  /** Of the last tick. */
  events: readonly WorldEvent[] = [];

  constructor(
    /** How many of a stone's weights are traced. */
    readonly traced: number,
    private firstTick: number,
  ) {}

  found(): Pick<Stone, 'id' | 'origins'> {
    const id = this.founders++;
    return { id, origins: new Uint8Array(this.traced).fill(id % FOUNDERS) };
  }

  nameOf(origin: number, era: number = this.era): string {
    if (origin === MUTATED) return 'Mutations';
    return era === 0 ? `Founder ${origin + 1}` : `Line ${era}.${origin + 1}`;
  }

  /** No stone has an origin for a clade of another era. */
  originOf(clade: number): number {
    return clade - cladeOf(this.era, 0);
  }

  /** To be called before each tick, so that the last tick of an era still shows how it ended. */
  foundLinesIfDue(tick: number, stones: readonly Stone[]): void {
    const age = tick - this.firstTick;
    if (age === 0 || age % ERA_TICKS !== 0) return;
    this.era = age / ERA_TICKS;
    const length = Math.min(LINES, stones.length);
    const leaders = Array.from({ length }, (_, line) => stones[Math.floor(((line + 0.5) * stones.length) / length)]);
    for (const stone of stones) stone.origins.fill(lineOf(stone, leaders));
  }

  /** To be called at the start, and after each tick. */
  note(tick: number, stones: readonly Stone[]): void {
    this.events = [];
    if ((tick - this.firstTick) % this.interval !== 0) return;
    this.samples.push({ tick, era: this.era, counts: countOrigins(stones) });
    this.noteTakeover();
    if (this.samples.length <= MOST_SAMPLES) return;
    if (this.interval >= LONGEST_INTERVAL) {
      this.samples.shift();
    } else {
      this.samples = this.samples.filter((_, index) => index % 2 === 0);
      this.interval *= 2;
    }
  }

  /** An event for an origin that holds most of the weights for the first time. */
  private noteTakeover(): void {
    const [first, ...later] = this.samples.filter(({ era }) => era === this.era);
    const now = later.pop();
    if (!now) return;
    const origin = now.counts.indexOf(Math.max(...now.counts));
    const leads = ({ counts }: Sample): boolean => shareIn(counts, origin) > 0.5;
    if (origin === MUTATED || !leads(now) || [first, ...later].some(leads)) return;
    const shareAt = ({ counts }: Sample): string => formatShare(shareIn(counts, origin));
    const text = `${this.nameOf(origin)} has taken over, from ${shareAt(first)} of all weights to ${shareAt(now)}.`;
    this.events = [{ kind: TAKEOVER_EVENT.name, clade: cladeOf(this.era, origin), text }];
  }

  descent(tick: number, stones: readonly Stone[]): Descent {
    const now = { tick, era: this.era, counts: countOrigins(stones) };
    const samples = [...this.samples.filter((sample) => sample.tick < tick), now];
    const totals = samples.map(({ counts }) => sum(counts));
    const clades = [...Map.groupBy(samples, ({ era }) => era)].flatMap(([era, own]) =>
      Array.from(now.counts.keys())
        .filter((origin) => own.some(({ counts }) => counts[origin] > 0))
        .map((origin) => ({
          id: cladeOf(era, origin),
          parent: null,
          label: this.nameOf(origin, era),
          colour: pixelOfOrigin(origin),
          shares: samples.map((sample, at) => (sample.era === era ? sample.counts[origin] / totals[at] : 0)),
        })),
    );
    return {
      title: 'Founders’ shares',
      help: `Whose weights the stones carry: a band for each founder. Every ${formatCount(ERA_TICKS)} ticks, groups of like stones found new lines.`,
      ticks: samples.map((sample) => sample.tick),
      clades,
    };
  }

  write(out: ByteWriter): void {
    for (const value of [this.founders, this.firstTick, this.interval, this.samples.length, this.era]) out.u32(value);
    for (const { tick, era, counts } of this.samples) for (const value of [tick, era, ...counts]) out.u32(value);
  }

  /** Layout 1 has one era, and samples from its first tick on. */
  read(from: ByteReader, layout: number): void {
    const hasEras = layout > 1;
    this.founders = from.u32();
    this.firstTick = from.u32();
    this.interval = from.u32();
    const length = from.u32();
    checkPossible(length <= MOST_SAMPLES && this.interval > 0);
    this.era = hasEras ? from.u32() : 0;
    this.samples = Array.from({ length }, (_, index) => ({
      tick: hasEras ? from.u32() : this.firstTick + index * this.interval,
      era: hasEras ? from.u32() : 0,
      counts: Uint32Array.from({ length: ORIGINS }, () => from.u32()),
    }));
  }
}
