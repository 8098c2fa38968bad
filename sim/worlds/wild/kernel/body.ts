// A bot's trade, organs, stem and death. A bot is referred to by the cell of its head.
import {
  attachOrgan,
  detachOrgan,
  energyOf,
  gain,
  genotypeOf,
  organsOf,
  recordDeath,
  simpleOrganKind,
} from '../../../genetics/grid/kernel/body';
import { beside, directionsWith, kindAt, neighbours, placeFood, recordOf } from '../../../genetics/grid/kernel/grid';
import { LEAF, MUSCLE, SIMPLE_ORGAN_KINDS, SPIKE } from '../../../genetics/grid/rules';
import { count, setting } from '../../../genetics/kernel/thread';
import * as L from '../layout';
import { FIRST_GRAZER, FIRST_HUNTER, TRADE_GENE } from '../traits';

// @inline
export function isPlant(head: i32): bool {
  return (kindAt(head) & L.ANIMAL) === 0;
}

// @inline
export function isSoft(kind: i32): bool {
  return (kind & L.SOFT) === L.SOFT;
}

// @inline
export function poseOf(head: i32): i32 {
  return load<u8>(recordOf(head), L.POSE);
}

// @inline
export function setPose(head: i32, pose: i32): void {
  store<u8>(recordOf(head), pose, L.POSE);
}

// @inline
export function face(head: i32, direction: i32): void {
  setPose(head, (poseOf(head) & ~L.FACING_BITS) | direction);
}

// @inline
function countTrade(kind: i32, amount: i32): void {
  count(kind === L.HUNTER ? L.COUNTER.hunters : kind === L.GRAZER ? L.COUNTER.grazers : L.COUNTER.plants, amount);
}

/** For a bot that has just been placed. */
// @inline
export function takeUpTrade(head: i32): void {
  const gene: i32 = load<u8>(genotypeOf(head) + TRADE_GENE);
  const kind = gene < FIRST_GRAZER ? L.GRASS : gene < FIRST_HUNTER ? L.GRAZER : L.HUNTER;
  store<u8>(head, kind);
  countTrade(kind, 1);
}

export function makeWood(plant: i32): void {
  count(L.COUNTER.wood, i32(kindAt(plant) !== L.WOOD));
  store<u8>(plant, L.WOOD);
  setPose(plant, poseOf(plant) | L.IS_WOOD);
}

// @inline
function countOrgan(kind: i32, amount: i32): void {
  count(kind === LEAF ? L.COUNTER.leaves : kind === MUSCLE ? L.COUNTER.muscles : L.COUNTER.spikes, amount);
}

/** A bit for each direction that holds a leaf which gains light. An animal has none. */
// @inline
function leavesOf(head: i32): i32 {
  return isPlant(head) ? load<u8>(recordOf(head), L.LEAVES) : 0;
}

/** For muscles and spikes. */
// @inline
export function countOrgans(head: i32, kind: i32): i32 {
  let found = 0;
  for (let left = organsOf(head) & ~leavesOf(head); left !== 0; left &= left - 1) {
    found += i32(simpleOrganKind(beside(head, ctz(left))) === kind);
  }
  return found;
}

/** Returns the organ's cell. */
export function placeOrgan(head: i32, direction: i32, genotype: i32, firstGene: i32): i32 {
  const kind = ((load<u8>(genotype + firstGene) as u32) % SIMPLE_ORGAN_KINDS) as i32;
  const organ = attachOrgan(head, direction, genotype, firstGene);
  countOrgan(kind, 1);
  if (!isPlant(head) || kind === SPIKE) return organ;
  store<u8>(organ, L.SOFT | direction);
  store<u8>(recordOf(head), leavesOf(head) | (i32(kind === LEAF) << direction), L.LEAVES);
  return organ;
}

// @inline
function dropOrgan(head: i32, direction: i32, organ: i32): void {
  const leaves = leavesOf(head);
  if ((leaves >> direction) & 1) {
    store<u8>(recordOf(head), leaves ^ (1 << direction), L.LEAVES);
    count(L.COUNTER.leaves, -1);
  } else {
    countOrgan(simpleOrganKind(organ), -1);
  }
  detachOrgan(head, direction, organ);
  store<u8>(organ, L.EMPTY);
}

/** Removes the organ on a cell, and cuts its bot's energy to the lower cap. */
export function removeOrgan(organ: i32): void {
  const direction = kindAt(organ) & 7;
  const head = beside(organ, direction ^ 4);
  dropOrgan(head, direction, organ);
  gain(head, 0);
}

function cutStemsTo(parent: i32): void {
  for (let left = directionsWith(neighbours(parent), 0xff, L.WOOD); left !== 0; left &= left - 1) {
    const bud = beside(parent, ctz(left));
    const pose = poseOf(bud);
    if ((pose & L.STEM_BITS) === (L.HAS_STEM | ((ctz(left) ^ 4) << L.STEM_SHIFT))) setPose(bud, pose & ~L.STEM_BITS);
  }
}

export function die(head: i32, cause: i32): void {
  const kind = kindAt(head);
  for (let left = organsOf(head); left !== 0; left &= left - 1) dropOrgan(head, ctz(left), beside(head, ctz(left)));
  if (kind === L.WOOD) {
    cutStemsTo(head);
    count(L.COUNTER.wood, -1);
  }
  countTrade(kind, -1);
  recordDeath(head, cause);
  placeFood(head, kind & L.ANIMAL && cause !== L.ERASED ? energyOf(head) >> 1 : 0, setting(L.HEADER.TICK) + 1);
}
