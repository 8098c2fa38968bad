// A bot's energy and parts, from birth to death. A bot is referred to by the cell of its head.

import { queueLoss } from '../../kernel/holders';
import { free } from '../../kernel/pool';
import { count, setting } from '../../kernel/thread';
import { pedigreeOnDeath } from '../../strains/kernel/pedigree';
import * as L from '../layout';
import { GENES, SIMPLE_ORGAN_KINDS } from '../rules';
import { tallyDeath } from './accounts';
import { relocateSuccessor } from './followed';
import { beside, recordOf } from './grid';

// @inline
export function energyOf(head: i32): i32 {
  return load<u16>(recordOf(head), L.ENERGY);
}

// @inline
export function organsOf(head: i32): i32 {
  return load<u8>(recordOf(head), L.ORGANS);
}

// @inline
export function genotypeOf(part: i32): i32 {
  return load<i32>(recordOf(part), L.GENOTYPE);
}

// @inline
export function organGene(organ: i32, index: i32): i32 {
  return load<u8>(genotypeOf(organ) + ((load<u8>(recordOf(organ), L.FIRST_GENE) + index) & (GENES - 1)));
}

// @inline
export function simpleOrganKind(organ: i32): i32 {
  return ((organGene(organ, 0) as u32) % SIMPLE_ORGAN_KINDS) as i32;
}

/** It is cut to the bot's cap. */
// @inline
export function setEnergy(head: i32, energy: i32): void {
  store<u16>(recordOf(head), min(energy, load<i32>(organsOf(head) << 2, L.HEADER.CAPS)), L.ENERGY);
}

// @inline
export function gain(head: i32, amount: i32): void {
  setEnergy(head, energyOf(head) + amount);
}

/** Returns what is left. A debt is stored as 0, which loses nothing, since a bot with no energy does no more and dies. */
// @inline
export function pay(head: i32, cost: i32): i32 {
  const left = max(energyOf(head) - cost, 0);
  store<u16>(recordOf(head), left, L.ENERGY);
  return left;
}

/** The turn bit of a bot that is due in the given tick. */
// @inline
function dueIn(tick: i32): i32 {
  return (tick & 1) * L.TURN_BIT;
}

/** The caller adds it to its genotype's holders. */
// @inline
export function placeBot(head: i32, genotype: i32, energy: i32, firstTick: i32): void {
  const record = recordOf(head);
  store<u8>(head, L.HEAD);
  v128.store(record, i32x4.splat(0));
  store<u16>(record, energy, L.ENERGY);
  store<u8>(record, dueIn(firstTick), L.POINTER);
  store<i32>(record, genotype, L.GENOTYPE);
  count(L.COUNTER.population, 1);
}

/** Where `genotype` is not the bot's own, the organ owns it and frees it. Returns the organ's cell. */
// @inline
export function attachOrgan(head: i32, direction: i32, genotype: i32, firstGene: i32): i32 {
  const organ = beside(head, direction);
  store<u8>(organ, L.ORGAN | direction);
  v128.store(recordOf(organ), i32x4.splat(0));
  store<u8>(recordOf(organ), firstGene, L.FIRST_GENE);
  store<i32>(recordOf(organ), genotype, L.GENOTYPE);
  store<u8>(recordOf(head), organsOf(head) | (1 << direction), L.ORGANS);
  return organ;
}

/** The caller fills or empties the organ's cell. */
// @inline
export function detachOrgan(head: i32, direction: i32, organ: i32): void {
  if (genotypeOf(organ) !== genotypeOf(head)) free(genotypeOf(organ));
  store<u8>(recordOf(head), organsOf(head) & ~(1 << direction), L.ORGANS);
}

/** The caller deals with the bot's cells. An erased bot is counted apart, since the statistics describe the last tick. */
// @inline
export function recordDeath(head: i32, cause: i32): void {
  if (head === setting(L.HEADER.FOLLOWED)) {
    store<i32>(L.HEADER.FOLLOWED, 0);
    store<i32>(L.HEADER.GRAVE, head);
    store<i32>(L.HEADER.AGE_AT_DEATH, load<i32>(recordOf(head), L.AGE));
    store<i32>(L.HEADER.CAUSE_OF_DEATH, cause);
  }
  relocateSuccessor(head, 0);
  tallyDeath(head, cause);
  queueLoss(genotypeOf(head));
  pedigreeOnDeath(head);
  count(L.COUNTER.population, -1);
  count(cause === L.ERASED ? L.COUNTER.erased : L.COUNTER.deaths, 1);
}

/** Ends a bot's turn, and returns its new age. */
// @inline
export function growOlder(head: i32, pointer: i32): u32 {
  const record = recordOf(head);
  const age = load<u32>(record, L.AGE) + 1;
  store<u8>(record, pointer | setting(L.HEADER.NEXT_TURN_BIT), L.POINTER);
  store<u32>(record, age, L.AGE);
  return age;
}
