// Rot and rain, many cells at a time. Lanes past the end of a row are read and ignored.

import { draw, roughDrawFour, weylFour } from '../../../core/kernel/random';
import { setting } from '../../kernel/thread';
import * as L from '../layout';
import { findKinds, kindAt, lanesWithin, placeFood, recordOf, removeFood, rowStart } from './grid';

function rot(first: i32): void {
  const width = setting(L.HEADER.WIDTH);
  for (let x = 0; x < width; x += 64) {
    let candidates = findKinds(first + x, width - x, setting(L.HEADER.ROT_MASK), setting(L.HEADER.ROT_KIND));
    for (; candidates !== 0; candidates &= candidates - 1) {
      const cell = first + x + (ctz(candidates) as i32);
      const age = (setting(L.HEADER.TICK) + 1 - load<i32>(recordOf(cell), L.FRESH_AT)) as u32;
      if (age >= (setting(L.PARAM.rotTicks) as u32)) removeFood(cell);
    }
  }
}

// @inline
function lanesUpTo(draws: v128, highest: v128): i32 {
  return i32x4.bitmask(i32x4.le_u(draws, highest));
}

function rainOn(cell: i32, index: i32): void {
  if (kindAt(cell) === L.EMPTY && draw(L.HEADER.RAIN_STREAM, index) >>> 1 < (setting(L.HEADER.RAIN_ODDS) as u32))
    placeFood(cell, setting(L.PARAM.foodEnergy), setting(L.HEADER.TICK) + 1);
}

/** Drops are rare, so sixteen rough draws first show whether any cell can get one. */
function rain(first: i32, firstIndex: i32): void {
  const width = setting(L.HEADER.WIDTH);
  const mask = v128.load32_splat(L.HEADER.RAIN_STREAM, 4);
  const firstMixer = v128.load32_splat(L.HEADER.MIXERS);
  const secondMixer = v128.load32_splat(L.HEADER.MIXERS, 4);
  // The odds are 1 or more, out of 2³¹: no higher rough draw can win.
  const highest = i32x4.splat((setting(L.HEADER.RAIN_ODDS) * 2 - 1) | 0xffff);
  let weyl = weylFour(L.HEADER.RAIN_STREAM, firstIndex);
  const stride = i32x4.sub(weylFour(L.HEADER.RAIN_STREAM, firstIndex + 4), weyl);
  for (let x = 0; x < width; x += 16) {
    const a = roughDrawFour(weyl, mask, firstMixer, secondMixer);
    weyl = i32x4.add(weyl, stride);
    const b = roughDrawFour(weyl, mask, firstMixer, secondMixer);
    weyl = i32x4.add(weyl, stride);
    const c = roughDrawFour(weyl, mask, firstMixer, secondMixer);
    weyl = i32x4.add(weyl, stride);
    const d = roughDrawFour(weyl, mask, firstMixer, secondMixer);
    weyl = i32x4.add(weyl, stride);
    if (lanesUpTo(i32x4.min_u(i32x4.min_u(a, b), i32x4.min_u(c, d)), highest) === 0) continue;
    const lanes =
      lanesUpTo(a, highest) |
      (lanesUpTo(b, highest) << 4) |
      (lanesUpTo(c, highest) << 8) |
      (lanesUpTo(d, highest) << 12);
    for (let left = lanes & (lanesWithin(width - x) as i32); left !== 0; left &= left - 1)
      rainOn(first + x + ctz(left), firstIndex + x + ctz(left));
  }
}

export function runWeather(firstRow: i32, rows: i32): void {
  for (let y = firstRow; y < firstRow + rows; y++) {
    if (setting(L.PARAM.rotTicks) !== 0) rot(rowStart(y));
    if (setting(L.HEADER.RAIN_ODDS) !== 0) rain(rowStart(y), y * setting(L.HEADER.WIDTH));
  }
}
