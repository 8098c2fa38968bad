// A tick, band by band. A tile is skipped while it and its eight neighbours are as they were two ticks ago, since the
// other plane then holds its next generation already.
import * as L from '../layout';
import { joinEdges, joinShiftedEdges, touchedSides } from './edges';
import { stepIsotropicTile } from './isotropic';
import {
  FIRST_AGE_PLANE,
  maskOf,
  populationsAt,
  recordAt,
  restlessTiles,
  rowAt,
  rowsIn,
  setting,
  unrestAt,
} from './places';
import { CHANGED, countBits, stepAnyTile } from './tile';

export { attach } from './isotropic';

function finishBand(generation: i32, band: i32): void {
  const populations = populationsAt(generation, band);
  const unrest = unrestAt(generation, band);
  let population = 0;
  let restless = 0;
  for (let tile = 0, tiles = setting(L.HEADER.TILES_ACROSS); tile < tiles; tile++) {
    population += load<u16>(populations + 2 * tile);
    restless += load<u8>(unrest + tile) !== 0 ? 1 : 0;
  }
  joinEdges(generation, band);
  const record = recordAt(generation, band);
  store<i32>(record, population, L.BAND.POPULATION);
  store<u16>(record, restless, L.BAND.RESTLESS_TILES);
  store<u16>(record, setting(L.HEADER.OPEN_SIDES) ? touchedSides(generation, band) : 0, L.BAND.TOUCHED_SIDES);
}

// @inline
function unrestInColumn(above: i32, level: i32, below: i32, tile: i32): i32 {
  return load<u8>(above + tile) | load<u8>(level + tile) | load<u8>(below + tile);
}

/** Tiles count as neighbours across the grid's edges whatever the edges are. At worst a tile is computed needlessly. */
function stepBand(now: i32, band: i32, bandAbove: i32, bandBelow: i32): void {
  const next = now ^ 1;
  const tiles = setting(L.HEADER.TILES_ACROSS);
  const above = unrestAt(now, bandAbove);
  const level = unrestAt(now, band);
  const below = unrestAt(now, bandBelow);
  const top = band * L.TILE_HEIGHT;
  let west = unrestInColumn(above, level, below, tiles - 1);
  let here = unrestInColumn(above, level, below, 0);
  for (let tile = 0; tile < tiles; tile++) {
    const east = unrestInColumn(above, level, below, tile === tiles - 1 ? 0 : tile + 1);
    let unrest = 0;
    if (west | here | east) {
      const x = tile * L.VECTOR_BYTES;
      const ages = rowAt(FIRST_AGE_PLANE, top) + x;
      const result = setting(L.HEADER.IS_ISOTROPIC)
        ? stepIsotropicTile(now, band, bandAbove, bandBelow, tile)
        : stepAnyTile(rowAt(now, top) + x, rowAt(next, top) + x, ages, rowsIn(band), maskOf(tile));
      store<u16>(populationsAt(next, band) + 2 * tile, result);
      unrest = max(result / CHANGED, (load<u8>(level + tile) as i32) - 1);
    }
    store<u8>(unrestAt(next, band) + tile, unrest);
    west = here;
    here = east;
  }
  finishBand(next, band);
}

/** Works out `count` bands of the generation after `now`. */
export function runTask(now: i32, first: i32, count: i32): void {
  // Another thread may have grown the memory without this thread's view being updated yet.
  if (memory.size() < setting(L.HEADER.PAGES)) memory.grow(0);
  const last = setting(L.HEADER.BANDS) - 1;
  for (let band = first; band < first + count; band++) {
    const above = band === 0 ? last : band - 1;
    const below = band === last ? 0 : band + 1;
    const nearby = restlessTiles(now, above) | restlessTiles(now, band) | restlessTiles(now, below);
    // Tiles that were active a tick ago must also be visited, to mark them as at rest.
    if (nearby | restlessTiles(now ^ 1, band)) stepBand(now, band, above, below);
  }
}

function countTile(now: i32, band: i32, tile: i32): i32 {
  let population = 0;
  for (let y = band * L.TILE_HEIGHT, end = y + rowsIn(band); y < end; y++) {
    let cells = v128.load(rowAt(now, y) + tile * L.VECTOR_BYTES);
    for (let digit = 0; digit < setting(L.HEADER.AGE_PLANES); digit++) {
      cells = v128.or(cells, v128.load(rowAt(FIRST_AGE_PLANE + digit, y) + tile * L.VECTOR_BYTES));
    }
    population += countBits(v128.and(cells, maskOf(tile)));
  }
  return population;
}

/** Takes in the tiles of a band that were changed from outside. */
export function settleBand(now: i32, band: i32): void {
  const unrest = unrestAt(now, band);
  for (let tile = 0; tile < setting(L.HEADER.TILES_ACROSS); tile++) {
    if (load<u8>(unrest + tile) !== L.EDITED) continue;
    store<u16>(populationsAt(now, band) + 2 * tile, countTile(now, band, tile));
    store<u8>(unrest + tile, L.UNSETTLED);
  }
  finishBand(now, band);
}

export function sumBands(now: i32): void {
  if (setting(L.HEADER.SHIFT_X) | setting(L.HEADER.SHIFT_Y)) joinShiftedEdges(now);
  let population = 0;
  let restless = 0;
  let sides = 0;
  for (let record = recordAt(now, 0), end = recordAt(now, setting(L.HEADER.BANDS)); record < end; ) {
    population += load<i32>(record, L.BAND.POPULATION);
    restless += load<u16>(record, L.BAND.RESTLESS_TILES);
    sides |= load<u16>(record, L.BAND.TOUCHED_SIDES);
    record += L.BAND.BYTES;
  }
  store<i32>(L.HEADER.POPULATION, population);
  store<i32>(L.HEADER.RESTLESS_TILES, restless);
  store<i32>(L.HEADER.TOUCHED_SIDES, sides);
}
