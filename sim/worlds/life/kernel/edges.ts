// What a band's new cells mean at the edges of the grid.
import * as L from '../layout';
import { populationsAt, recordAt, rowAt, rowsIn, setting, unrestAt } from './places';

function copyRow(generation: i32, from: i32, to: i32): void {
  const source = rowAt(generation, from) - 8;
  const target = rowAt(generation, to) - 8;
  for (let at = 0; at < setting(L.HEADER.ROW_BYTES); at += L.VECTOR_BYTES)
    v128.store(target + at, v128.load(source + at));
}

function joinAcross(generation: i32, band: i32): void {
  const width = setting(L.HEADER.WIDTH);
  const rowBytes = setting(L.HEADER.ROW_BYTES);
  const last = width - 1;
  let row = rowAt(generation, band * L.TILE_HEIGHT);
  for (const end = row + rowsIn(band) * rowBytes; row < end; row += rowBytes) {
    store<u8>(row - 1, ((load<u8>(row + (last >> 3)) as i32) >> (last & 7)) << 7);
    const past = row + (width >> 3);
    const kept = (load<u8>(past) as i32) & ((1 << (width & 7)) - 1);
    store<u8>(past, kept | (((load<u8>(row) as i32) & 1) << (width & 7)));
  }
}

/** Copies the band's outermost cells to just outside the far side. */
export function joinEdges(generation: i32, band: i32): void {
  if (setting(L.HEADER.JOINS_ACROSS)) joinAcross(generation, band);
  if (!setting(L.HEADER.JOINS_DOWN)) return;
  const height = setting(L.HEADER.HEIGHT);
  if (band === 0) copyRow(generation, 0, height);
  if (band === setting(L.HEADER.BANDS) - 1) copyRow(generation, height - 1, -1);
}

/** Sets a cell just outside a shifted torus. */
function joinCell(generation: i32, x: i32, y: i32): void {
  const width = setting(L.HEADER.WIDTH);
  const height = setting(L.HEADER.HEIGHT);
  const lapsAcross = x < 0 ? -1 : x / width;
  const lapsDown = y < 0 ? -1 : y / height;
  const column = (x + lapsDown * setting(L.HEADER.SHIFT_X) + 2 * width) % width;
  const row = (y + lapsAcross * setting(L.HEADER.SHIFT_Y) + 2 * height) % height;
  const cell = ((load<u8>(rowAt(generation, row) + (column >> 3)) as i32) >> (column & 7)) & 1;
  const at = rowAt(generation, y) + (x >> 3);
  store<u8>(at, ((load<u8>(at) as i32) & ~(1 << (x & 7))) | (cell << (x & 7)));
}

/** Needs all bands to be done. The outermost tiles never rest, since their neighbours are not the tiles opposite. */
export function joinShiftedEdges(generation: i32): void {
  const width = setting(L.HEADER.WIDTH);
  const height = setting(L.HEADER.HEIGHT);
  for (let x = -1; x <= width; x++) {
    joinCell(generation, x, -1);
    joinCell(generation, x, height);
  }
  for (let y = 0; y < height; y++) {
    joinCell(generation, -1, y);
    joinCell(generation, width, y);
  }
  const tiles = setting(L.HEADER.TILES_ACROSS);
  for (let band = 0, last = setting(L.HEADER.BANDS) - 1; band <= last; band++) {
    const step = band === 0 || band === last ? 1 : max(1, tiles - 1);
    for (let tile = 0; tile < tiles; tile += step) store<u8>(unrestAt(generation, band) + tile, L.UNSETTLED);
    const record = recordAt(generation, band);
    store<u16>(record, max(1, load<u16>(record, L.BAND.RESTLESS_TILES) as i32), L.BAND.RESTLESS_TILES);
  }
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

/** The open sides of the grid on which the band has a live cell. */
export function touchedSides(generation: i32, band: i32): i32 {
  let sides = 0;
  if (hasLifeInColumn(generation, band, 0)) sides |= L.LEFT;
  if (hasLifeInColumn(generation, band, setting(L.HEADER.WIDTH) - 1)) sides |= L.RIGHT;
  if (band === 0 && hasLifeInRow(generation, 0)) sides |= L.TOP;
  if (band === setting(L.HEADER.BANDS) - 1 && hasLifeInRow(generation, setting(L.HEADER.HEIGHT) - 1)) sides |= L.BOTTOM;
  return sides & setting(L.HEADER.OPEN_SIDES);
}
