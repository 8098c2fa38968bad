// Cells farther off than a neighbour: where they lie across the edges, and a hunter's territory.
import { findKinds, kindAt, rowOf, rowStart } from '../../../genetics/grid/kernel/grid';
import { setting } from '../../../genetics/kernel/thread';
import * as L from '../layout';

/** A coordinate on a side of this length, or -1 past an edge that does not join. It is at most one side out. */
// @inline
function wrapped(at: i32, length: i32, joins: bool): i32 {
  if ((at as u32) < (length as u32)) return at;
  return joins ? (at < 0 ? at + length : at - length) : -1;
}

// @inline
export function columnAt(x: i32): i32 {
  return wrapped(x, setting(L.HEADER.WIDTH), setting(L.PARAM.edges) !== L.CHOICE.edges.box);
}

// @inline
export function rowAt(y: i32): i32 {
  return wrapped(y, setting(L.HEADER.HEIGHT), setting(L.PARAM.edges) === L.CHOICE.edges.torus);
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
