// Slots for genes, with a bit for each that is in use. The lowest free ones go first, so that once the founders of a
// new world have died, the living lie close together.
import * as L from '../descent/layout';
import { GENES } from '../genome';
import { scratch, setting } from './thread';

// @inline
export function slotOf(genotype: i32): i32 {
  return (genotype - setting(L.HEADER.FIRST_GENOTYPE)) >>> 6;
}

/** Takes all the free slots in the next word that has any. The search starts over in each tick. */
function takeSpares(): void {
  const isNewTick = load<i32>(scratch(), L.SCRATCH.SPARES_TICK) !== setting(L.HEADER.TICK);
  let word = isNewTick ? 0 : load<i32>(scratch(), L.SCRATCH.SPARES_WORD);
  let spares: u64 = 0;
  for (; spares === 0; word++) {
    if (word === setting(L.HEADER.POOL_WORDS)) word = 0;
    const address = setting(L.HEADER.POOL_BITS) + word * 8;
    if (~load<u64>(address) !== 0) spares = ~atomic.xchg<u64>(address, ~(0 as u64));
  }
  store<u64>(scratch(), spares, L.SCRATCH.SPARES);
  store<i32>(scratch(), word, L.SCRATCH.SPARES_WORD);
  store<i32>(scratch(), setting(L.HEADER.TICK), L.SCRATCH.SPARES_TICK);
}

/** A slot for 64 genes, which is not in the census. */
export function allocate(): i32 {
  if (load<u64>(scratch(), L.SCRATCH.SPARES) === 0) takeSpares();
  const spares = load<u64>(scratch(), L.SCRATCH.SPARES);
  store<u64>(scratch(), spares & (spares - 1), L.SCRATCH.SPARES);
  const slot = (load<i32>(scratch(), L.SCRATCH.SPARES_WORD) - 1) * L.SLOTS_PER_WORD + (ctz(spares) as i32);
  return setting(L.HEADER.FIRST_GENOTYPE) + slot * GENES;
}

export function free(genotype: i32): void {
  const slot = slotOf(genotype);
  const bit = (1 as u64) << (slot as u64);
  // A slot in the word that this thread has taken becomes one of its spares again.
  if (slot >>> 6 === load<i32>(scratch(), L.SCRATCH.SPARES_WORD) - 1)
    store<u64>(scratch(), load<u64>(scratch(), L.SCRATCH.SPARES) | bit, L.SCRATCH.SPARES);
  else atomic.and<u64>(setting(L.HEADER.POOL_BITS) + (slot >>> 6) * 8, ~bit);
}
