// The bots that are about to take their turns. Nothing that another bot does can change a bot's genes or pointer, so the
// jumps before its first command are made ahead, for a batch at once, with no branch to mispredict.

import { count, scratch, setting } from '../../kernel/thread';
import * as L from '../layout';
import * as R from '../rules';
import { genotypeOf } from './body';
import { kindAt, recordOf, rowOf, rowStart } from './grid';
import { listBackwards, listForwards } from './heads';
import { recordSurroundings } from './surroundings';

/** It divides the limit on small actions. Three in four bots reach a command in the first round. */
const STEPS_PER_ROUND = 4;
/** A turn counts its other small actions with its walk's jumps. */
export const SMALL_ACTION = 1 << L.JUMPS_SHIFT;
/** From this value on, a walk allows no more commands. */
export const SPENT_WALK = R.MAX_SMALL_ACTIONS * SMALL_ACTION;

// @inline
export function geneAt(genotype: i32, walk: i32): i32 {
  return load<u8>(genotype + (walk & L.POINTER_BITS));
}

/** What a gene adds to a walk: 0 for a command. */
// @inline
export function stepOf(gene: i32): i32 {
  return load<i32>(gene << 2, L.HEADER.WALK_STEPS);
}

let bandStart: i32 = 0;
let bandRows: i32 = 0;
let rowsQueued: i32 = 0;
// Entries.
let queueEnd: i32 = 0;
let first: i32 = 0;
let end: i32 = 0;

/** Queues the band's next rows, in place of what the queue held. */
function fillQueue(): void {
  const width = setting(L.HEADER.WIDTH);
  const height = setting(L.HEADER.HEIGHT);
  const queue = scratch() + L.SCRATCH.QUEUE;
  let tail = queue;
  for (; rowsQueued < bandRows && tail - queue < L.QUEUED_BOTS * L.ENTRY_BYTES; rowsQueued++) {
    const y = (bandStart + height + rowsQueued * setting(L.HEADER.ROW_STEP)) % height;
    const start = tail;
    tail =
      setting(L.HEADER.COLUMN_STEP) > 0
        ? listForwards(rowStart(y), width, start)
        : listBackwards(rowStart(y), width, start);
    store<u16>(y << 1, (tail - start) / L.ENTRY_BYTES, L.HEADER.ROW_POPULATION);
  }
  // In a loop this short, many cache misses are under way at once.
  for (let entry = queue; entry < tail; entry += L.ENTRY_BYTES) {
    const head = load<i32>(entry);
    store<i32>(entry, genotypeOf(head), L.ENTRY.GENOTYPE);
    store<i32>(entry, load<u8>(recordOf(head), L.POINTER), L.ENTRY.WALK);
  }
  count(L.COUNTER.turns, (tail - queue) / L.ENTRY_BYTES);
  end = queue;
  queueEnd = tail;
}

/** Takes a round's steps, of which only those on jumps lead on. Returns 1 if the last was a jump, or else 0. */
// @inline
function walkOn(entry: i32): u64 {
  const genotype = load<i32>(entry, L.ENTRY.GENOTYPE);
  let walk = load<i32>(entry, L.ENTRY.WALK);
  walk += stepOf(geneAt(genotype, walk));
  walk += stepOf(geneAt(genotype, walk));
  walk += stepOf(geneAt(genotype, walk));
  const gene = geneAt(genotype, walk);
  const step = stepOf(gene);
  store<i32>(entry, walk + step, L.ENTRY.WALK);
  store<i32>(entry, gene, L.ENTRY.GENE);
  return (step >>> L.JUMPS_SHIFT) as u32 as u64;
}

/** Makes the leading jumps of a batch, in rounds. Each round takes only the entries that have more. */
function makeJumps(from: i32, to: i32): void {
  // WebAssembly cannot prefetch, but it keeps a read that nothing uses, since that might trap.
  for (let entry = from; entry < to; entry += L.ENTRY_BYTES) load<u8>(load<i32>(entry, L.ENTRY.GENOTYPE));
  // A bit for each entry, the last one lowest.
  let jumping: u64 = 0;
  for (let entry = from; entry < to; entry += L.ENTRY_BYTES) jumping = 2 * jumping + walkOn(entry);
  const last = to - L.ENTRY_BYTES;
  for (let steps = STEPS_PER_ROUND; steps < R.MAX_SMALL_ACTIONS; steps += STEPS_PER_ROUND) {
    let left = jumping;
    for (jumping = 0; left !== 0; left &= left - 1) {
      const entry = last - (ctz(left) as i32) * L.ENTRY_BYTES;
      jumping |= walkOn(entry) << ctz(left);
    }
  }
}

export function openBand(firstRow: i32, rows: i32): void {
  bandStart = firstRow;
  bandRows = rows;
  rowsQueued = 0;
  end = queueEnd;
}

/** Readies the band's next batch, and says whether there is one. */
export function nextBatch(): bool {
  if (end === queueEnd) fillQueue();
  first = end;
  end = min(first + L.BATCH * L.ENTRY_BYTES, queueEnd);
  makeJumps(first, end);
  return first < end;
}

// @inline
export function batchStart(): i32 {
  return first;
}

// @inline
export function batchEnd(): i32 {
  return end;
}

/** A queued bot may have died since, and another may have come to its cell by a move or a birth in this tick. */
// @inline
function isDue(head: i32): bool {
  const turnBit = (load<u8>(recordOf(head), L.POINTER) as i32) & L.TURN_BIT;
  return ((kindAt(head) & L.ORGAN) | turnBit) === setting(L.HEADER.DUE_HEAD);
}

/** Says whether a queued bot takes its turn. `sight` is how far a turn can depend on other cells. */
// @inline
export function beginTurn(head: i32, sight: i32): bool {
  if (!isDue(head)) {
    // Each entry was counted as a turn when it was queued.
    count(L.COUNTER.turns, -1);
    return false;
  }
  if (head === setting(L.HEADER.FOLLOWED)) recordSurroundings(head, sight);
  return true;
}

/** Where a main action's random numbers are drawn, for a bot that began its turn on (x, y). */
// @inline
export function randomPlaceAt(x: i32, y: i32, mainActionsBefore: i32): i32 {
  return (y * setting(L.HEADER.WIDTH) + x) * R.PLACES_PER_CELL + mainActionsBefore;
}

// @inline
export function randomPlaceOf(entry: i32, mainActionsBefore: i32): i32 {
  const start = load<i32>(entry);
  const y = rowOf(start);
  return randomPlaceAt(start - rowStart(y), y, mainActionsBefore);
}
