// Finds the heads in a stretch of cells. Each list is of words, and each function returns where its list ends.

import { LABELS } from '../../accounts/layout';
import { familyAt } from '../../kernel/lineage';
import { scratch } from '../../kernel/thread';
import * as L from '../layout';
import { genotypeOf } from './body';
import { kindAt, lanesWithin } from './grid';

// @inline
function headsInSixteen(cell: i32, firstOrganKind: v128): u64 {
  // As signed bytes, the kinds of heads are the lowest.
  return i8x16.bitmask(i8x16.lt_s(v128.load(cell), firstOrganKind)) as u32 as u64;
}

/** A bit for each head among the `left` cells, 64 at most, that remain. */
// @inline
function findHeads(cell: i32, left: i32): u64 {
  const limit = v128.load8_splat(L.HEADER.FIRST_ORGAN_KIND);
  const low = headsInSixteen(cell, limit) | (headsInSixteen(cell + 16, limit) << 16);
  const high = headsInSixteen(cell + 32, limit) | (headsInSixteen(cell + 48, limit) << 16);
  return (low | (high << 32)) & lanesWithin(left);
}

export function listForwards(first: i32, cells: i32, list: i32): i32 {
  let end = list;
  for (let x = 0; x < cells; x += 64) {
    for (let heads = findHeads(first + x, cells - x); heads !== 0; heads &= heads - 1, end += 4)
      store<i32>(end, first + x + (ctz(heads) as i32));
  }
  return end;
}

export function listBackwards(first: i32, cells: i32, list: i32): i32 {
  let end = list;
  for (let x = (cells - 1) & ~63; x >= 0; x -= 64) {
    let heads = findHeads(first + x, cells - x);
    end += (popcnt(heads) as i32) << 2;
    for (let at = end - 4; heads !== 0; heads &= heads - 1, at -= 4) store<i32>(at, first + x + (ctz(heads) as i32));
  }
  return end;
}

/** For the main thread, between tasks: the address of the list that `listHeads` fills. */
export function headList(): i32 {
  return scratch() + L.SCRATCH.QUEUE;
}

/** Lists the heads among up to MAX_SIDE cells, and returns how many there are. */
export function listHeads(first: i32, cells: i32): i32 {
  return (listForwards(first, cells, headList()) - headList()) >> 2;
}

/** Likewise, but in place of each head stands its trade times LABELS, plus the label that its genotype has inherited. */
export function listLabels(first: i32, cells: i32): i32 {
  const end = listForwards(first, cells, headList());
  for (let at = headList(); at < end; at += 4) {
    const head = load<i32>(at);
    store<i32>(at, ((kindAt(head) & L.TRADE_BITS) >> 1) * LABELS + load<u8>(familyAt(genotypeOf(head))));
  }
  return (end - headList()) >> 2;
}
