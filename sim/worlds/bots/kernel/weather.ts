// Rot and rain, sixteen cells at a time. Lanes past the end of a row are read and ignored.

import { drawFour, weylFour, weylStride } from '../../../core/kernel/random';
import * as L from '../layout';
import { kindAt, lanesWithin, placeFood, recordOf, removeFood, rowStart } from './grid';
import { setting } from './thread';

function rot(first: i32): void {
  const width = setting(L.WIDTH);
  const mask = i8x16.splat(setting(L.ROT_MASK) as i8);
  const kind = i8x16.splat(setting(L.ROT_KIND) as i8);
  for (let x = 0; x < width; x += 16) {
    let suspects = i8x16.bitmask(i8x16.eq(v128.and(v128.load(first + x), mask), kind)) & lanesWithin(width - x);
    for (; suspects !== 0; suspects &= suspects - 1) {
      const cell = first + x + ctz(suspects);
      const age = (setting(L.TICK) + 1 - load<i32>(recordOf(cell), L.FRESH_AT)) as u32;
      if (age >= (setting(L.ROT_TICKS) as u32)) removeFood(cell);
    }
  }
}

function rain(first: i32, firstIndex: i32): void {
  const width = setting(L.WIDTH);
  const mask = i32x4.splat(setting(L.RAIN_STREAM + 4));
  // The odds are 1 or more, out of 2³¹: this is the highest draw that wins.
  const highest = i32x4.splat(setting(L.RAIN_ODDS) * 2 - 1);
  const stride = weylStride();
  let weyl = weylFour(L.RAIN_STREAM, firstIndex);
  for (let x = 0; x < width; x += 4) {
    let drops = i32x4.bitmask(i32x4.le_u(drawFour(weyl, mask), highest));
    weyl = i32x4.add(weyl, stride);
    for (; drops !== 0; drops &= drops - 1) {
      const column = x + ctz(drops);
      if (column < width && kindAt(first + column) === L.EMPTY) {
        placeFood(first + column, setting(L.FOOD_ENERGY), setting(L.TICK) + 1);
      }
    }
  }
}

export function runWeather(firstRow: i32, rows: i32): void {
  for (let y = firstRow; y < firstRow + rows; y++) {
    if (setting(L.ROT_TICKS) !== 0) rot(rowStart(y));
    if (setting(L.RAIN_ODDS) !== 0) rain(rowStart(y), y * setting(L.WIDTH));
  }
}
