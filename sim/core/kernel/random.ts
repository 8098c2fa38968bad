// The draws of ../random.ts, in AssemblyScript. A stream is the address of its two words.
import { MIX_FIRST, MIX_SECOND, WEYL_STEP } from '../random-constants';

// @inline
export function mix(value: u32): u32 {
  let bits = (value ^ (value >>> 16)) * (MIX_FIRST as u32);
  bits = (bits ^ (bits >>> 15)) * (MIX_SECOND as u32);
  return bits ^ (bits >>> 16);
}

// @inline
export function draw(stream: i32, place: i32): u32 {
  return mix((((place + load<i32>(stream)) * WEYL_STEP) ^ load<i32>(stream, 4)) as u32);
}

/** The unmixed numbers of four places in a row. Adding `weylStride` gives those of the next four. */
// @inline
export function weylFour(stream: i32, place: i32): v128 {
  const places = i32x4.add(i32x4.splat(place + load<i32>(stream)), i32x4(0, 1, 2, 3));
  return i32x4.mul(places, i32x4.splat(WEYL_STEP));
}

// @inline
export function weylStride(): v128 {
  return i32x4.splat(WEYL_STEP * 4);
}

/**
 * Four draws, of which only the top 16 bits are right, since the last step of `mix` is left out. `first` and `second` hold
 * its multipliers.
 */
// @inline
export function roughDrawFour(weyl: v128, mask: v128, first: v128, second: v128): v128 {
  let bits = v128.xor(weyl, mask);
  bits = i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 16)), first);
  return i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 15)), second);
}

// @inline
export function drawFour(weyl: v128, mask: v128): v128 {
  const bits = roughDrawFour(weyl, mask, i32x4.splat(MIX_FIRST), i32x4.splat(MIX_SECOND));
  return v128.xor(bits, i32x4.shr_u(bits, 16));
}
