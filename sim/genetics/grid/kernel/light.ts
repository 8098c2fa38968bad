import * as L from '../layout';
import { crowdAt, layerAt, rowOf, rowStart } from './grid';

// @inline
function times(amount: u32, fraction: u32): u32 {
  return (((amount as u64) * (fraction as u64)) >>> L.FRACTION_BITS) as u32;
}

/** What a part gains on the cell (x, y) among `crowd` others. `shares` is HEADER.HEAD_LIGHT or HEADER.ORGAN_LIGHT. */
// @inline
export function lightWith(cell: i32, x: i32, y: i32, crowd: i32, shares: i32): i32 {
  const sun = times(layerAt(L.LAYER.ground, cell) & load<u8>(x, L.HEADER.DAY), load<u32>(y << 2, L.HEADER.SUN));
  return times(sun, load<u32>(shares + (crowd << 2))) as i32;
}

// @inline
export function lightAt(cell: i32, shares: i32): i32 {
  const y = rowOf(cell);
  return lightWith(cell, cell - rowStart(y), y, crowdAt(cell), shares);
}
