// One tick of one tile under an isotropic rule: the rule by counts, but for the cells whose neighbourhood is an exception.
// A row costs more here than under a plain rule, so rest is kept track of row by row.
import * as L from '../layout';
import { FIRST_AGE_PLANE, maskOf, populationsAt, restlessRowsAt, rowAt, rowsIn, setting, unrestAt } from './places';
import { CHANGED, countTile, eastOf, restlessRows, stepWithExceptions, westOf } from './tile';

let scratch = 0;

export function attach(thread: i32): void {
  scratch = L.HEADER.SCRATCH + thread * L.SCRATCH_BYTES;
}

/** `a` lies opposite `c`, and `b` opposite `d`. */
// @inline
function storeKindsOfFour(at: i32, a: v128, b: v128, c: v128, d: v128): void {
  const single = v128.xor(a, c);
  const otherSingle = v128.xor(b, d);
  const pair = v128.and(a, c);
  const otherPair = v128.and(b, d);
  const odd = v128.xor(single, otherSingle);
  const anySingle = v128.or(single, otherSingle);
  const anyPair = v128.or(pair, otherPair);
  v128.store(at, v128.not(v128.or(anySingle, anyPair)));
  v128.store(at, v128.andnot(odd, anyPair), 16);
  v128.store(at, v128.and(single, otherSingle), 32);
  v128.store(at, v128.and(odd, anyPair), 48);
  v128.store(at, v128.and(pair, otherPair), 64);
  v128.store(at, v128.andnot(v128.xor(pair, otherPair), anySingle), 80);
}

// @inline
function storeContacts(at: i32, n: v128, ne: v128, e: v128, se: v128, s: v128, sw: v128, w: v128, nw: v128): void {
  const upperWest = v128.and(nw, w);
  const upperEast = v128.and(ne, e);
  const lowerWest = v128.and(sw, w);
  const lowerEast = v128.and(se, e);
  const oddAbove = v128.xor(v128.and(n, v128.xor(nw, ne)), v128.xor(upperWest, upperEast));
  const oddBelow = v128.xor(v128.and(s, v128.xor(sw, se)), v128.xor(lowerWest, lowerEast));
  const odd = v128.xor(oddAbove, oddBelow);
  const tripleAbove = v128.and(n, v128.or(v128.and(nw, ne), v128.or(upperWest, upperEast)));
  const tripleBelow = v128.and(s, v128.or(v128.and(sw, se), v128.or(lowerWest, lowerEast)));
  const tripleBeside = v128.or(v128.and(upperWest, lowerWest), v128.and(upperEast, lowerEast));
  const triple = v128.or(v128.or(tripleAbove, tripleBelow), tripleBeside);
  v128.store(at, v128.not(v128.or(odd, triple)));
  v128.store(at, v128.andnot(odd, triple), 16);
  v128.store(at, v128.andnot(triple, odd), 32);
  v128.store(at, v128.and(odd, triple), 48);
}

function storeFeatures(from: i32, rows: i32): void {
  const rowBytes = setting(L.HEADER.ROW_BYTES);
  let n = v128.load(from - rowBytes);
  let nw = westOf(n, from - rowBytes);
  let ne = eastOf(n, from - rowBytes);
  let alive = v128.load(from);
  let w = westOf(alive, from);
  let e = eastOf(alive, from);
  let below = from;
  for (let at = scratch, end = at + rows * L.SCRATCH_ROW_BYTES; at < end; at += L.SCRATCH_ROW_BYTES) {
    below += rowBytes;
    const s = v128.load(below);
    const sw = westOf(s, below);
    const se = eastOf(s, below);
    storeKindsOfFour(at + L.FEATURE.SIDES * L.VECTOR_BYTES, n, e, s, w);
    storeKindsOfFour(at + L.FEATURE.CORNERS * L.VECTOR_BYTES, ne, se, sw, nw);
    storeContacts(at + L.FEATURE.CONTACT * L.VECTOR_BYTES, n, ne, e, se, s, sw, w, nw);
    v128.store(at + L.FEATURE.STATE * L.VECTOR_BYTES, v128.not(alive));
    v128.store(at + L.FEATURE.STATE * L.VECTOR_BYTES, alive, 16);
    v128.store(at + L.FEATURE.IS_EXCEPTION * L.VECTOR_BYTES, i32x4.splat(0));
    n = alive;
    nw = w;
    ne = e;
    alive = s;
    w = sw;
    e = se;
  }
}

// @inline
function featureOffset(exception: i32, group: i32): i32 {
  return (load<u8>(L.HEADER.EXCEPTIONS + 4 * exception + group) as i32) * L.VECTOR_BYTES;
}

function markExceptions(rows: i32): void {
  const end = scratch + rows * L.SCRATCH_ROW_BYTES;
  for (let exception = 0; exception < setting(L.HEADER.EXCEPTION_COUNT); exception++) {
    const sides = featureOffset(exception, 0);
    const corners = featureOffset(exception, 1);
    const contact = featureOffset(exception, 2);
    const state = featureOffset(exception, 3);
    for (let at = scratch; at < end; at += L.SCRATCH_ROW_BYTES) {
      const counted = v128.and(v128.load(at + sides), v128.load(at + corners));
      const found = v128.and(counted, v128.and(v128.load(at + contact), v128.load(at + state)));
      const marks = at + L.FEATURE.IS_EXCEPTION * L.VECTOR_BYTES;
      v128.store(marks, v128.or(v128.load(marks), found));
    }
  }
}

// @inline
function restlessRowsOf(now: i32, band: i32, tile: i32): i32 {
  const unrest = load<u8>(unrestAt(now, band) + tile) as i32;
  return select<i32>(-1, load<i32>(restlessRowsAt(now, band) + 4 * tile), unrest === L.UNSETTLED) & -min(unrest, 1);
}

// @inline
function restlessRowsNear(now: i32, band: i32, tile: i32): i32 {
  const last = setting(L.HEADER.TILES_ACROSS) - 1;
  const west = restlessRowsOf(now, band, tile === 0 ? last : tile - 1);
  return west | restlessRowsOf(now, band, tile) | restlessRowsOf(now, band, tile === last ? 0 : tile + 1);
}

/** Returns its new population, plus CHANGED unless it has come to rest. */
export function stepIsotropicTile(now: i32, band: i32, bandAbove: i32, bandBelow: i32, tile: i32): i32 {
  const next = now ^ 1;
  const height = rowsIn(band);
  const all = -1 >>> (32 - height);
  const level = restlessRowsNear(now, band, tile);
  const top = (restlessRowsNear(now, bandAbove, tile) >>> (rowsIn(bandAbove) - 1)) & 1;
  const bottom = (restlessRowsNear(now, bandBelow, tile) & 1) << (height - 1);
  const due = (level | (level << 1) | (level >>> 1) | top | bottom) & all;
  if (due === 0) return load<u16>(populationsAt(next, band) + 2 * tile);

  const x = tile * L.VECTOR_BYTES;
  const marks = scratch + L.FEATURE.IS_EXCEPTION * L.VECTOR_BYTES;
  let restless = load<u8>(unrestAt(now, band) + tile) === L.UNSETTLED ? all : 0;
  let population = 0;
  // Each turn takes the first stretch of rows that is left.
  for (let left = due; left !== 0; left &= left + (left & -left)) {
    const first = ctz(left);
    const rows = ctz(~(left >>> first));
    const y = band * L.TILE_HEIGHT + first;
    const from = rowAt(now, y) + x;
    storeFeatures(from, rows);
    markExceptions(rows);
    population = stepWithExceptions(from, rowAt(next, y) + x, rowAt(FIRST_AGE_PLANE, y) + x, rows, maskOf(tile), marks);
    restless |= restlessRows << first;
  }
  store<i32>(restlessRowsAt(next, band) + 4 * tile, restless);
  return (due === all ? population : countTile(next, band, tile)) + (restless !== 0 ? CHANGED : 0);
}
