// Networks that a world with a near view keeps of its past, for contests and for the commonest rules. No rule reads them.
import { type ByteReader, type ByteWriter, checkPossible } from '../../core/bytes.ts';
import { SITUATIONS } from './near-view.ts';
import type { Population } from './population.ts';

const SAMPLED_STONES = 100;
const FIRST_AGE = 100;
/** In each power of ten, in tenths. Learning is quick at first, so the samples are too. */
const STEPS: readonly number[] = [10, 15, 20, 25, 30, 40, 50, 60, 80];
/** More than the ticks of any run can fill. */
const MOST_SAMPLES = 100;

export interface Sample {
  readonly tick: number;
  readonly networks: readonly Int8Array[];
  /** By situation, how often the stones were in it. */
  readonly met: Uint32Array;
}

const isSampledAge = (age: number): boolean =>
  age === 0 || (age >= FIRST_AGE && STEPS.includes(age / 10 ** (String(age).length - 2)));

/** The same stones each time, so that two samples differ only by what the stones have become. */
export function sampleOf(tick: number, { stones, met }: Population): Sample {
  const byAge = stones.toSorted((a, b) => a.id - b.id);
  const length = Math.min(SAMPLED_STONES, stones.length);
  const networks = Array.from({ length }, (_, at) => byAge[Math.floor((at * byAge.length) / length)].weights.slice());
  return { tick, networks, met: met.slice() };
}

export function writeMet(out: ByteWriter, met: Uint32Array): void {
  for (const count of met) out.u32(count);
}

export const readMet = (from: ByteReader): Uint32Array => Uint32Array.from({ length: SITUATIONS }, () => from.u32());

export class Archive {
  samples: readonly Sample[] = [];

  /** To be called at the start, and after each tick. */
  note(tick: number, population: Population): void {
    if (isSampledAge(tick - (this.samples[0]?.tick ?? tick)))
      this.samples = [...this.samples, sampleOf(tick, population)];
  }

  write(out: ByteWriter): void {
    out.u32(this.samples.length);
    for (const { tick, networks, met } of this.samples) {
      out.u32(tick);
      out.u32(networks.length);
      for (const weights of networks) out.bytes(new Uint8Array(weights.buffer));
      writeMet(out, met);
    }
  }

  read(from: ByteReader, weights: number): void {
    const length = from.u32();
    checkPossible(length <= MOST_SAMPLES);
    this.samples = Array.from({ length }, () => {
      const tick = from.u32();
      const count = from.u32();
      checkPossible(count > 0 && count <= SAMPLED_STONES);
      const networks = Array.from({ length: count }, () => new Int8Array(from.bytes(weights)));
      return { tick, networks, met: readMet(from) };
    });
  }
}
