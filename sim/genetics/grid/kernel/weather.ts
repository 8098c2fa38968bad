// Rot and rain, 64 cells at a time. Lanes past the end of a row are read and ignored.

import { drawFour, weylFour, weylStride } from '../../../core/kernel/random';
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

function rain(first: i32, firstIndex: i32): void {
  const width = setting(L.HEADER.WIDTH);
  const mask = i32x4.splat(setting(L.HEADER.RAIN_STREAM + 4));
  // The odds are 1 or more, out of 2³¹: this is the highest draw that wins.
  const highest = i32x4.splat(setting(L.HEADER.RAIN_ODDS) * 2 - 1);
  const stride = weylStride();
  let weyl = weylFour(L.HEADER.RAIN_STREAM, firstIndex);
  for (let x = 0; x < width; x += 64) {
    // Drops are rare, so a long stretch is drawn before any branch.
    let drops: u64 = 0;
    for (let lane: u64 = 0; lane < 64; lane += 8) {
      const next = i32x4.add(weyl, stride);
      const wins = i16x8.narrow_i32x4_s(
        i32x4.le_u(drawFour(weyl, mask), highest),
        i32x4.le_u(drawFour(next, mask), highest),
      );
      drops |= (i16x8.bitmask(wins) as u64) << lane;
      weyl = i32x4.add(next, stride);
    }
    for (drops &= lanesWithin(width - x); drops !== 0; drops &= drops - 1) {
      const cell = first + x + (ctz(drops) as i32);
      if (kindAt(cell) === L.EMPTY) placeFood(cell, setting(L.PARAM.foodEnergy), setting(L.HEADER.TICK) + 1);
    }
  }
}

export function runWeather(firstRow: i32, rows: i32): void {
  for (let y = firstRow; y < firstRow + rows; y++) {
    if (setting(L.PARAM.rotTicks) !== 0) rot(rowStart(y));
    if (setting(L.HEADER.RAIN_ODDS) !== 0) rain(rowStart(y), y * setting(L.HEADER.WIDTH));
  }
}
