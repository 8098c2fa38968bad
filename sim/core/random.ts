// Counter-based random numbers: a draw is a hash of seed, tick, purpose and place, so nothing depends on who asks
// first. Every stored history rests on these exact numbers.
import { MIX_FIRST, MIX_SECOND, WEYL_STEP } from './random-constants.ts';

/** The key to all draws for one purpose in one tick. */
export interface Stream {
  readonly shift: number;
  readonly mask: number;
}

export function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), MIX_FIRST);
  bits = Math.imul(bits ^ (bits >>> 15), MIX_SECOND);
  return bits ^ (bits >>> 16);
}

export function streamOf(seed: number, tick: number, purpose: number): Stream {
  // For one purpose, no two pairs of seed and tick share both halves.
  const first = mix(mix(seed ^ Math.imul(purpose + 1, WEYL_STEP)) + tick);
  const mask = mix(mix(first + purpose) ^ seed);
  return { shift: mix(mask + WEYL_STEP) ^ first, mask };
}

/** 32 random bits, unsigned. */
export const draw = (stream: Stream, place: number): number =>
  mix(Math.imul(place + stream.shift, WEYL_STEP) ^ stream.mask) >>> 0;

/** A chance from 0 to 1 as a count out of 2³¹, so that certainty too fits in 32 bits. */
export const oddsOf = (chance: number): number => Math.floor(chance * 0x80000000);

export const happens = (stream: Stream, place: number, odds: number): boolean => draw(stream, place) >>> 1 < odds;

/** A stream of its own for one place, where that needs many draws. */
export const streamAt = (stream: Stream, place: number): Stream => ({
  shift: draw(stream, 2 * place) | 0,
  mask: draw(stream, 2 * place + 1) | 0,
});

/** One of 0 to `count` - 1, by the top bits of a draw. */
export const below = (bits: number, count: number): number => Math.floor((bits / 0x100000000) * count);
