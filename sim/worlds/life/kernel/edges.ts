// What a band's new cells mean at the edges of the grid.
import * as L from '../layout';
import { populationsAt, rowAt, rowsIn, setting } from './places';

function copyRow(generation: i32, from: i32, to: i32): void {
  const source = rowAt(generation, from) - 8;
  const target = rowAt(generation, to) - 8;
  for (let at = 0; at < setting(L.HEADER.ROW_BYTES); at += L.VECTOR_BYTES)
    v128.store(target + at, v128.load(source + at));
}

/** Copies the band's outermost cells to just outside the far side. */
export function joinEdges(generation: i32, band: i32): void {
  const width = setting(L.HEADER.WIDTH);
  const height = setting(L.HEADER.HEIGHT);
  const rowBytes = setting(L.HEADER.ROW_BYTES);
  const last = width - 1;
  let row = rowAt(generation, band * L.TILE_HEIGHT);
  for (const end = row + rowsIn(band) * rowBytes; row < end; row += rowBytes) {
    store<u8>(row - 1, ((load<u8>(row + (last >> 3)) as i32) >> (last & 7)) << 7);
    const past = row + (width >> 3);
    const kept = (load<u8>(past) as i32) & ((1 << (width & 7)) - 1);
    store<u8>(past, kept | (((load<u8>(row) as i32) & 1) << (width & 7)));
  }
  if (band === 0) copyRow(generation, 0, height);
  if (band === setting(L.HEADER.BANDS) - 1) copyRow(generation, height - 1, -1);
}

function hasLifeInRow(generation: i32, y: i32): bool {
  const row = rowAt(generation, y);
  for (let tile = 0; tile < setting(L.HEADER.TILES_ACROSS); tile++) {
    if (v128.any_true(v128.load(row + tile * L.VECTOR_BYTES))) return true;
  }
  return false;
}

function hasLifeInColumn(generation: i32, band: i32, x: i32): bool {
  if (load<u16>(populationsAt(generation, band) + 2 * (x / L.TILE_WIDTH)) === 0) return false;
  const rowBytes = setting(L.HEADER.ROW_BYTES);
  let bits = 0;
  let at = rowAt(generation, band * L.TILE_HEIGHT) + (x >> 3);
  for (const end = at + rowsIn(band) * rowBytes; at < end; at += rowBytes) bits |= load<u8>(at);
  return ((bits >> (x & 7)) & 1) === 1;
}

/** The sides of the grid on which the band has a live cell. */
export function touchedSides(generation: i32, band: i32): i32 {
  let sides = 0;
  if (hasLifeInColumn(generation, band, 0)) sides |= L.LEFT;
  if (hasLifeInColumn(generation, band, setting(L.HEADER.WIDTH) - 1)) sides |= L.RIGHT;
  if (band === 0 && hasLifeInRow(generation, 0)) sides |= L.TOP;
  if (band === setting(L.HEADER.BANDS) - 1 && hasLifeInRow(generation, setting(L.HEADER.HEIGHT) - 1)) sides |= L.BOTTOM;
  return sides;
}
