// Cells farther off than a neighbour: where they lie across the edges, and a hunter's territory.
import { findKinds, kindAt, rowOf, rowStart } from '../../../genetics/grid/kernel/grid';
import { scratch, setting } from '../../../genetics/kernel/thread';
import * as L from '../layout';

/** A coordinate on a side of this length, or -1 past an edge that does not join. It is at most one side out. */
// @inline
function wrapped(at: i32, length: i32, joins: bool): i32 {
  if ((at as u32) < (length as u32)) return at;
  return joins ? (at < 0 ? at + length : at - length) : -1;
}

// @inline
function columnAt(x: i32): i32 {
  return wrapped(x, setting(L.HEADER.WIDTH), setting(L.PARAM.edges) !== L.CHOICE.edges.box);
}

// @inline
function rowAt(y: i32): i32 {
  return wrapped(y, setting(L.HEADER.HEIGHT), setting(L.PARAM.edges) === L.CHOICE.edges.torus);
}

// @inline
export function isNearEdge(x: i32, y: i32, reach: i32): bool {
  return (
    ((x - reach) |
      (y - reach) |
      (setting(L.HEADER.WIDTH) - 1 - reach - x) |
      (setting(L.HEADER.HEIGHT) - 1 - reach - y)) <
    0
  );
}

/** The cell at a place that may lie across an edge, or 0 past one that does not join. */
// @inline
export function cellAt(x: i32, y: i32): i32 {
  if (!isNearEdge(x, y, 0)) return rowStart(y) + x;
  return (columnAt(x) | rowAt(y)) < 0 ? 0 : rowStart(rowAt(y)) + columnAt(x);
}

/**
 * Copies the kinds within `reach` of a cell, up to 7, into rows of PATCH_ROW_BYTES, as if no edge that joins were there. At
 * other edges stands the wall, and behind it anything. Returns the copy of the cell that is `reach` west of this one.
 */
export function copyPatch(x: i32, y: i32, reach: i32): i32 {
  const width = setting(L.HEADER.WIDTH);
  const across = columnAt(-1) < 0 ? 0 : width;
  const lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  const isWest = i8x16.lt_s(lanes, i8x16.splat(max(reach - x, 0) as i8));
  const isEast = i8x16.ge_s(lanes, i8x16.splat(min(width - x + reach, 16) as i8));
  const middle = scratch() + L.SCRATCH.PATCH + reach * L.PATCH_ROW_BYTES;
  const height = setting(L.HEADER.HEIGHT);
  const joinsRows = rowAt(-1) >= 0;
  const rowBytes = setting(L.HEADER.ROW_BYTES);
  const corner = rowStart(0) + x - reach;
  for (let row = y - reach, at = middle - reach * L.PATCH_ROW_BYTES; row <= y + reach; row++, at += L.PATCH_ROW_BYTES) {
    // Row -1 is all wall where the rows do not join.
    const west = corner + wrapped(row, height, joinsRows) * rowBytes;
    const kinds = v128.bitselect(v128.load(west + across), v128.load(west), isWest);
    v128.store(at, v128.bitselect(v128.load(west - across), kinds, isEast));
  }
  return middle;
}

/** The kinds within two steps of a cell, in five rows of eight lanes, as bits: those that equal `kind` under the mask. */
// @inline
export function cellsRound(x: i32, y: i32, mask: i32, kind: i32): u64 {
  const isCopied = isNearEdge(x, y, 2);
  const west = isCopied ? copyPatch(x, y, 2) : rowStart(y) + x - 2;
  const rowBytes = isCopied ? L.PATCH_ROW_BYTES : setting(L.HEADER.ROW_BYTES);
  const masks = i8x16.splat(mask as i8);
  const kinds = i8x16.splat(kind as i8);
  const north = v128.load64_lane(west - rowBytes, v128.load64_zero(west - 2 * rowBytes), 1);
  const middle = v128.load64_lane(west + rowBytes, v128.load64_zero(west), 1);
  const south = v128.load64_zero(west + 2 * rowBytes);
  return (
    (i8x16.bitmask(i8x16.eq(v128.and(north, masks), kinds)) as u32 as u64) |
    ((i8x16.bitmask(i8x16.eq(v128.and(middle, masks), kinds)) as u32 as u64) << 16) |
    ((i8x16.bitmask(i8x16.eq(v128.and(south, masks), kinds)) as u32 as u64) << 32)
  );
}

/** Whether another hunter's head lies in a hunter's territory. */
export function hasRival(head: i32): bool {
  const reach = setting(L.PARAM.territory);
  const y = rowOf(head);
  const x = head - rowStart(y);
  const isClearOfSides = x >= reach && x + reach < setting(L.HEADER.WIDTH);
  for (let down = -reach; down <= reach; down++) {
    const row = rowAt(y + down);
    if (row < 0) continue;
    if (isClearOfSides) {
      if (popcnt(findKinds(rowStart(row) + x - reach, 2 * reach + 1, 0xff, L.HUNTER)) > u64(row === y)) return true;
      continue;
    }
    for (let across = -reach; across <= reach; across++) {
      const column = columnAt(x + across);
      if (column >= 0 && kindAt(rowStart(row) + column) === L.HUNTER && rowStart(row) + column !== head) return true;
    }
  }
  return false;
}
