// AssemblyScript, like all of this folder. Where things lie in memory; `generation` is 0 or 1.
import * as L from '../layout';

// @inline
export function setting(address: i32): i32 {
  return load<i32>(address);
}

export const FIRST_AGE_PLANE = 2;

/** Planes 0 and 1 are the generations, and the ages follow. */
// @inline
export function rowAt(plane: i32, y: i32): i32 {
  return setting(L.HEADER.CELLS) + plane * setting(L.HEADER.PLANE_BYTES) + y * setting(L.HEADER.ROW_BYTES);
}

// @inline
function firstTileOf(generation: i32, band: i32): i32 {
  return (generation * setting(L.HEADER.BANDS) + band) * setting(L.HEADER.TILES_ACROSS);
}

// @inline
export function unrestAt(generation: i32, band: i32): i32 {
  return setting(L.HEADER.UNREST) + firstTileOf(generation, band);
}

// @inline
export function populationsAt(generation: i32, band: i32): i32 {
  return setting(L.HEADER.POPULATIONS) + 2 * firstTileOf(generation, band);
}

// @inline
export function restlessRowsAt(generation: i32, band: i32): i32 {
  return setting(L.HEADER.RESTLESS_ROWS) + L.RESTLESS.BYTES * firstTileOf(generation, band);
}

// @inline
export function recordAt(generation: i32, band: i32): i32 {
  return L.HEADER.BAND_RECORDS + (generation * L.MAX_BANDS + band) * L.BAND.BYTES;
}

// @inline
export function restlessTiles(generation: i32, band: i32): i32 {
  return load<u16>(recordAt(generation, band), L.BAND.RESTLESS_TILES);
}

// @inline
export function rowsIn(band: i32): i32 {
  return min(L.TILE_HEIGHT, setting(L.HEADER.HEIGHT) - band * L.TILE_HEIGHT);
}

/** The cells of a tile's row that lie on the grid. */
// @inline
export function maskOf(tile: i32): v128 {
  return tile === setting(L.HEADER.TILES_ACROSS) - 1 ? v128.load(L.HEADER.LAST_TILE_MASK) : i32x4.splat(-1);
}
