// Hands on each bot's generation, offspring and strain, and counts the strains.
import { HEADER, SCRATCH } from '../../descent/layout';
import { count, setting } from '../../kernel/thread';
import * as L from '../layout';

// @inline
function pedigreeAt(head: i32): i32 {
  return setting(HEADER.PEDIGREES_BIAS) + head * L.PEDIGREE_BYTES;
}

// @inline
function generationOf(head: i32): i32 {
  return load<i32>(pedigreeAt(head)) >>> L.YOUNG_BITS;
}

// @inline
export function youngOf(head: i32): i32 {
  return load<i32>(pedigreeAt(head)) & L.MOST_YOUNG;
}

// @inline
function hasStrains(): bool {
  return setting(HEADER.HAS_STRAINS) !== 0;
}

// @inline
function labelAt(head: i32): i32 {
  return setting(HEADER.STRAINS_BIAS) + head;
}

/** Adds a bot to its strain's counters, or with -1 members takes it off them. */
// @inline
function tally(head: i32, members: i32, births: i32): void {
  const label: i32 = load<u8>(labelAt(head));
  if (label === L.NO_STRAIN) return;
  const counters = SCRATCH.STRAINS + label * L.TALLY.BYTES;
  count(counters + L.TALLY.MEMBERS, members);
  count(counters + L.TALLY.GENERATIONS, members * generationOf(head));
  count(counters + L.TALLY.BIRTHS, births);
}

// @inline
function handOn(parent: i32, child: i32, births: i32): void {
  store<i32>(pedigreeAt(child), min(generationOf(parent) + births, L.LAST_GENERATION) << L.YOUNG_BITS);
  if (!hasStrains()) return;
  store<u8>(labelAt(child), load<u8>(labelAt(parent)));
  tally(child, 1, births);
}

// @inline
export function pedigreeOnBirth(parent: i32, child: i32): void {
  const pedigree = load<i32>(pedigreeAt(parent));
  store<i32>(pedigreeAt(parent), pedigree + i32((pedigree & L.MOST_YOUNG) !== L.MOST_YOUNG));
  handOn(parent, child, 1);
}

// @inline
export function pedigreeOnBud(parent: i32, bud: i32): void {
  handOn(parent, bud, 0);
}

// @inline
export function pedigreeOnMove(head: i32, target: i32): void {
  store<i32>(pedigreeAt(target), load<i32>(pedigreeAt(head)));
  if (hasStrains()) store<u8>(labelAt(target), load<u8>(labelAt(head)));
}

// @inline
export function pedigreeOnDeath(head: i32): void {
  if (hasStrains()) tally(head, -1, 0);
}
