// One tick of one tile under an isotropic rule. A row costs more than under a plain rule, so with two states, rest is
// tracked row by row.
import * as L from '../layout';
import { FIRST_AGE_PLANE, maskOf, populationsAt, restlessRowsAt, rowAt, rowsIn, setting, unrestAt } from './places';
import { ageTile, CHANGED } from './tile';

/** Made for the rule by isotropic/compile.ts. It reads from 8 bytes before the row above, and fills `to` up to `end`. */
declare function nextRows(from: i32, rowBytes: i32, to: i32, end: i32): void;

let scratch = 0;

export function attach(thread: i32): void {
  scratch = L.HEADER.SCRATCH + thread * L.SCRATCH_BYTES;
}

// @inline
function restlessRowsOf(unrests: i32, records: i32, tile: i32): i32 {
  const unrest = load<u8>(unrests + tile) as i32;
  return select<i32>(-1, load<i32>(records + tile * L.RESTLESS.BYTES), unrest === L.UNSETTLED) & -min(unrest, 1);
}

/** The rows of a band that have not come to rest, in a tile's columns or the one on either side. */
// @inline
function restlessRowsNear(now: i32, band: i32, tile: i32): i32 {
  const last = setting(L.HEADER.TILES_ACROSS) - 1;
  const unrests = unrestAt(now, band);
  const records = restlessRowsAt(now, band);
  const west = restlessRowsOf(unrests, records + L.RESTLESS.EAST_EDGE, tile === 0 ? last : tile - 1);
  const east = restlessRowsOf(unrests, records + L.RESTLESS.WEST_EDGE, tile === last ? 0 : tile + 1);
  return west | east | restlessRowsOf(unrests, records + L.RESTLESS.ROWS, tile);
}

/** Fills the thread's scratch. */
// @inline
function workOut(from: i32, rows: i32): void {
  const rowBytes = setting(L.HEADER.ROW_BYTES);
  nextRows(from - rowBytes - 8, rowBytes, scratch, scratch + rows * L.VECTOR_BYTES);
}

/** `due` has a bit for each row that may change. */
// @inline
function stepRows(now: i32, band: i32, tile: i32, due: i32): i32 {
  const next = now ^ 1;
  const rowBytes = setting(L.HEADER.ROW_BYTES);
  const from = rowAt(now, band * L.TILE_HEIGHT) + tile * L.VECTOR_BYTES;
  const to = rowAt(next, band * L.TILE_HEIGHT) + tile * L.VECTOR_BYTES;
  const mask = maskOf(tile);
  const lowMask = i64x2.extract_lane(mask, 0);
  const highMask = i64x2.extract_lane(mask, 1);
  // The target holds the generation before last, and its count.
  let population = load<u16>(populationsAt(next, band) + 2 * tile) as i64;
  let restless = load<u8>(unrestAt(now, band) + tile) === L.UNSETTLED ? due : 0;
  let west = restless;
  let east = restless;
  // Each turn takes the first stretch of rows that is left.
  for (let left = due; left !== 0; left &= left + (left & -left)) {
    const first = ctz(left);
    const rows = ctz(~(left >>> first));
    workOut(from + first * rowBytes, rows);
    let changes = i32x4.splat(0);
    let changedRows = 0;
    let target = to + (first + rows) * rowBytes;
    for (let at = scratch + rows * L.VECTOR_BYTES, start = scratch; at !== start; ) {
      at -= L.VECTOR_BYTES;
      target -= rowBytes;
      population += popcnt(load<i64>(at) & lowMask) + popcnt(load<i64>(at, 8) & highMask);
      population -= popcnt(load<i64>(target) & lowMask) + popcnt(load<i64>(target, 8) & highMask);
      const cells = v128.load(at);
      const changed = v128.and(v128.xor(cells, v128.load(target)), mask);
      v128.store(target, v128.and(cells, mask));
      changes = v128.or(changes, changed);
      changedRows = 2 * changedRows + (v128.any_true(changed) as i32);
    }
    changedRows <<= first;
    restless |= changedRows;
    west |= changedRows & -(i32x4.extract_lane(changes, 0) & 1);
    east |= changedRows & (i32x4.extract_lane(changes, 3) >> 31);
  }
  const record = restlessRowsAt(next, band) + tile * L.RESTLESS.BYTES;
  store<i32>(record, restless, L.RESTLESS.ROWS);
  store<i32>(record, west, L.RESTLESS.WEST_EDGE);
  // The last tile's edge may lie in any of its columns.
  store<i32>(record, tile === setting(L.HEADER.TILES_ACROSS) - 1 ? restless : east, L.RESTLESS.EAST_EDGE);
  return (population as i32) + (restless !== 0 ? CHANGED : 0);
}

/** Returns its new population, plus CHANGED unless it has come to rest. */
export function stepIsotropicTile(now: i32, band: i32, bandAbove: i32, bandBelow: i32, tile: i32): i32 {
  const height = rowsIn(band);
  if (setting(L.HEADER.AGE_PLANES) > 0) {
    const x = tile * L.VECTOR_BYTES;
    const y = band * L.TILE_HEIGHT;
    workOut(rowAt(now, y) + x, height);
    return ageTile(
      rowAt(now, y) + x,
      rowAt(now ^ 1, y) + x,
      rowAt(FIRST_AGE_PLANE, y) + x,
      height,
      maskOf(tile),
      scratch,
    );
  }
  const level = restlessRowsNear(now, band, tile);
  const top = (restlessRowsNear(now, bandAbove, tile) >>> (rowsIn(bandAbove) - 1)) & 1;
  const bottom = (restlessRowsNear(now, bandBelow, tile) & 1) << (height - 1);
  const due = (level | (level << 1) | (level >>> 1) | top | bottom) & (-1 >>> (32 - height));
  return due === 0 ? load<u16>(populationsAt(now ^ 1, band) + 2 * tile) : stepRows(now, band, tile, due);
}
