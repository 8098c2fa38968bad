// Births and deaths wait here before they are counted against their genotypes. Each would stall on a cache miss or
// two; in a batch the misses overlap. A thread settles its ledger before its task ends, and gains before losses, so
// no genotype is retired while a bot has it.
import * as L from '../layout';
import { bucketOf, enterCensus, hold, notesOf, release, retire } from './genotypes';
import { scratch } from './thread';

// Each list is its length, then its genotypes.
const NEWCOMERS = L.SCRATCH.NEWCOMERS;
const GAINS = L.SCRATCH.GAINS;
const LOSSES = L.SCRATCH.LOSSES;
const FETCHED = L.SCRATCH.FETCHED;

// @inline
function append(list: i32, genotype: i32): void {
  const length = load<i32>(scratch() + list) + 1;
  store<i32>(scratch() + list, length);
  store<i32>(scratch() + list + 4 * length, genotype);
  if (length === L.LEDGER_LENGTH) settle();
}

// @inline
export function noteNewcomer(genotype: i32): void {
  append(NEWCOMERS, genotype);
}

// @inline
export function noteGain(genotype: i32): void {
  append(GAINS, genotype);
}

// @inline
export function noteLoss(genotype: i32): void {
  append(LOSSES, genotype);
}

/** Empties a list, and returns the end of what it held. */
// @inline
function take(list: i32): i32 {
  const length = load<i32>(list);
  store<i32>(list, 0);
  return list + 4 + 4 * length;
}

// WebAssembly cannot prefetch, so these read what will be needed, and keep a sum so that the reads stay.

function fetchNotes(first: i32, end: i32): void {
  let sum = 0;
  for (let at = first; at < end; at += 4) sum += load<i32>(notesOf(load<i32>(at)));
  store<i32>(scratch() + FETCHED, sum);
}

function fetchChains(first: i32, end: i32): void {
  let sum = 0;
  for (let at = first; at < end; at += 4) {
    const genotype = load<i32>(at);
    const chain = load<i32>(bucketOf(genotype)) & ~1;
    const other = select<i32>(chain, genotype, chain !== 0);
    sum += load<i32>(other) + load<i32>(notesOf(other));
  }
  store<i32>(scratch() + FETCHED, sum);
}

export function settle(): void {
  const newcomers = scratch() + NEWCOMERS + 4;
  const newcomersEnd = take(newcomers - 4);
  fetchChains(newcomers, newcomersEnd);
  for (let at = newcomers; at < newcomersEnd; at += 4) enterCensus(load<i32>(at));

  const gains = scratch() + GAINS + 4;
  const gainsEnd = take(gains - 4);
  fetchNotes(gains, gainsEnd);
  for (let at = gains; at < gainsEnd; at += 4) hold(load<i32>(at));

  const losses = scratch() + LOSSES + 4;
  const lossesEnd = take(losses - 4);
  fetchNotes(losses, lossesEnd);
  // Those that lost their last holder are gathered at the front of the same list.
  let extinctEnd = losses;
  for (let at = losses; at < lossesEnd; at += 4) {
    const genotype = load<i32>(at);
    store<i32>(extinctEnd, genotype);
    extinctEnd += i32(release(genotype)) << 2;
  }
  fetchChains(losses, extinctEnd);
  for (let at = losses; at < extinctEnd; at += 4) retire(load<i32>(at));
}
