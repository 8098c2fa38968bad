// The bots that are about to take their turns, each with its leading jumps already made. Nothing that another bot
// does can change a bot's genes or pointer, so this can be done ahead for many at once, with no branch to mispredict
// and with their cache misses overlapping.

import { scratch, setting } from '../../kernel/thread';
import * as L from '../layout';
import * as R from '../rules';
import { dueIn, genotypeOf } from './body';
import { findKinds, isHead, kindAt, recordOf, rowStart } from './grid';

/** It divides the limit on small actions. */
const JUMPS_PER_ROUND = 2;

/** 1 or 0. `jumps` is the address of a bit for each gene that is a jump. */
// @inline
export function isJump(jumps: i32, gene: i32): i32 {
  return ((load<u64>(jumps) >>> (gene as u64)) as i32) & 1;
}

// @inline
export function advanced(cursor: i32, steps: i32): i32 {
  return (cursor & ~L.POINTER_BITS) | ((cursor + steps) & L.POINTER_BITS);
}

// @inline
function enqueue(entry: i32, head: i32, y: i32): void {
  store<i32>(entry, head, L.ENTRY.HEAD);
  store<i32>(entry, genotypeOf(head) | (load<u8>(recordOf(head), L.POINTER) & L.POINTER_BITS), L.ENTRY.CURSOR);
  store<u16>(entry, y, L.ENTRY.ROW);
}

/** Adds the heads of a row in scan order, and returns the new end of the queue. */
function enqueueRow(first: i32, y: i32, start: i32): i32 {
  const width = setting(L.HEADER.WIDTH);
  let end = start;
  if (setting(L.HEADER.COLUMN_STEP) > 0) {
    for (let x = 0; x < width; x += 64) {
      for (
        let heads = findKinds(first + x, width - x, L.ORGAN, L.HEAD);
        heads !== 0;
        heads &= heads - 1, end += L.ENTRY.BYTES
      ) {
        enqueue(end, first + x + (ctz(heads) as i32), y);
      }
    }
  } else {
    for (let x = (width - 1) & ~63; x >= 0; x -= 64) {
      for (let heads = findKinds(first + x, width - x, L.ORGAN, L.HEAD); heads !== 0; end += L.ENTRY.BYTES) {
        const last = 63 - clz(heads);
        enqueue(end, first + x + (last as i32), y);
        heads ^= 1 << last;
      }
    }
  }
  return end;
}

/** Makes the next JUMPS_PER_ROUND jumps for an entry, as far as it has any, and says whether more follow: 1 or 0. */
// @inline
function jumpOn(entry: i32, jumpsBefore: i32): i32 {
  let cursor = load<i32>(entry, L.ENTRY.CURSOR);
  let jumps = jumpsBefore;
  let gene: i32 = load<u8>(cursor);
  for (let step = 0; step < JUMPS_PER_ROUND; step++) {
    const jumped = isJump(L.HEADER.BOT_JUMPS, gene);
    cursor = advanced(cursor, gene & -jumped);
    jumps += jumped;
    gene = load<u8>(cursor);
  }
  store<i32>(entry, cursor, L.ENTRY.CURSOR);
  store<u16>(entry, jumps | (gene << 8), L.ENTRY.JUMPS);
  return isJump(L.HEADER.BOT_JUMPS, gene);
}

/** Makes the leading jumps of all entries, in rounds. Each round takes only the entries that have more. */
function makeJumps(queue: i32, end: i32): void {
  // This only prefetches the genes: in a loop this short, many cache misses are under way at once.
  for (let entry = queue; entry < end; entry += L.ENTRY.BYTES)
    store<u8>(entry, load<u8>(load<i32>(entry, L.ENTRY.CURSOR)), L.ENTRY.GENE);
  // This prefetches the records of the next row, which these bots will bite and breed into.
  const ahead = setting(L.HEADER.ROW_STEP) * setting(L.HEADER.ROW_BYTES);
  for (let entry = queue; entry < end; entry += L.ENTRY.BYTES) {
    store<u8>(entry, load<u8>(recordOf(load<i32>(entry, L.ENTRY.HEAD) + ahead)), L.ENTRY.JUMPS);
  }
  const jumping = scratch() + L.SCRATCH.JUMPING;
  let last = jumping;
  for (let entry = queue; entry < end; entry += L.ENTRY.BYTES) {
    store<i32>(last, entry);
    last += jumpOn(entry, 0) << 2;
  }
  for (let jumps = JUMPS_PER_ROUND; jumps < R.MAX_SMALL_ACTIONS && last > jumping; jumps += JUMPS_PER_ROUND) {
    const before = last;
    last = jumping;
    for (let at = jumping; at < before; at += 4) {
      const entry = load<i32>(at);
      store<i32>(last, entry);
      last += jumpOn(entry, jumps) << 2;
    }
  }
}

let queueEnd: i32 = 0;

// @inline
export function firstEntry(): i32 {
  return scratch() + L.SCRATCH.QUEUE;
}

// @inline
export function endOfEntries(): i32 {
  return queueEnd;
}

/** Queues the next rows of a band, from its row `from` on, and returns the first row that is left. */
export function fillQueue(firstRow: i32, rows: i32, from: i32): i32 {
  const height = setting(L.HEADER.HEIGHT);
  const queue = firstEntry();
  let end = queue;
  let row = from;
  for (; row < rows && end - queue < L.QUEUE_BATCH * L.ENTRY.BYTES; row++) {
    const y = (firstRow + height + row * setting(L.HEADER.ROW_STEP)) % height;
    const start = end;
    end = enqueueRow(rowStart(y), y, start);
    store<u16>(y << 1, (end - start) / L.ENTRY.BYTES, L.HEADER.ROW_POPULATION);
  }
  makeJumps(queue, end);
  queueEnd = end;
  return row;
}

/** A queued bot may have died since, and another may have come to its cell by a move or a birth in this tick. */
// @inline
export function isDue(head: i32): bool {
  const turnBit = (load<u8>(recordOf(head), L.POINTER) as i32) & L.TURN_BIT;
  return isHead(kindAt(head)) && turnBit === dueIn(setting(L.HEADER.TICK));
}

/** Where a main action's random numbers are drawn. It follows from the cell in which the bot began its turn. */
// @inline
export function randomPlaceOf(entry: i32, mainActionsBefore: i32): i32 {
  const y: i32 = load<u16>(entry, L.ENTRY.ROW);
  const index = y * setting(L.HEADER.WIDTH) + load<i32>(entry, L.ENTRY.HEAD) - rowStart(y);
  return index * R.PLACES_PER_CELL + mainActionsBefore;
}
