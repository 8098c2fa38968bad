import * as L from '../layout';
import { layerAt, neighbours, rowOf, rowStart } from './grid';

/** `share` per cent of the light on the cell (x, y), where `crowd` of its neighbours hold a head or an organ. */
// @inline
export function lightWith(cell: i32, x: i32, y: i32, crowd: i32, share: i32): i32 {
  const sun =
    ((load<u32>(y << 2, L.HEADER.SUN) * (layerAt(L.LAYER.ground, cell) as u32)) / 10000) * load<u8>(x, L.HEADER.DAY);
  return ((sun * load<u8>(crowd, L.HEADER.UNSHADED) * (share as u32)) / 10000) as i32;
}

// @inline
export function lightAt(cell: i32, share: i32): i32 {
  const y = rowOf(cell);
  return lightWith(cell, cell - rowStart(y), y, popcnt(i8x16.bitmask(neighbours(cell))), share);
}
