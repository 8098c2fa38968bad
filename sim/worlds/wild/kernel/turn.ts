// The interpreter: the turns of the bots in a band.
import { look } from '../../../genetics/grid/kernel/actions';
import { energyOf, genotypeOf, growOlder, organsOf, pay } from '../../../genetics/grid/kernel/body';
import { emptyDirectionsIf, firstClockwise, kindAt, recordOf } from '../../../genetics/grid/kernel/grid';
import { lightAt } from '../../../genetics/grid/kernel/light';
import {
  batchEnd,
  batchStart,
  beginTurn,
  geneAt,
  nextBatch,
  openBand,
  randomPlaceOf,
  SMALL_ACTION,
  SPENT_WALK,
  stepOf,
} from '../../../genetics/grid/kernel/turn-queue';
import { MAX_MAIN_ACTIONS, MUSCLE } from '../../../genetics/grid/rules';
import { setting } from '../../../genetics/kernel/thread';
import { Advance, Gene, MAIN_ACTION_GENES } from '../commands';
import * as L from '../layout';
import { FEEL_LEVELS, REACH, SEEK_OPERANDS } from '../rules';
import { bearYoung, bite, move } from './animals';
import { countOrgans, die, face, placeOrgan, poseOf } from './body';
import { bud, lightOnLeaves, poolWithParent, sowSeed, takeLight } from './plants';
import { readRings, seek } from './seek';

/** The organ's one gene comes on top of each advance in the table. */
// @inline
function grow(head: i32, first: i32, position: i32): i32 {
  const places = emptyDirectionsIf(head, energyOf(head) > setting(L.PARAM.organCost));
  if (places === 0) return 1 + Advance.grow.failed;
  pay(head, setting(L.PARAM.organCost));
  placeOrgan(head, firstClockwise(places, first), genotypeOf(head), position);
  return 1 + Advance.grow.grown;
}

// @inline
function endTurn(head: i32, pointer: i32, isPlant: bool): void {
  const age = growOlder(head, pointer);
  const upkeep = isPlant
    ? setting(L.PARAM.upkeep) + setting(L.PARAM.woodUpkeep) * (kindAt(head) - L.GRASS)
    : setting(L.PARAM.animalUpkeep);
  if (pay(head, upkeep + setting(L.PARAM.organUpkeep) * popcnt(organsOf(head))) === 0) die(head, L.STARVED);
  else if (age >= (setting(isPlant ? L.HEADER.OLDEST : L.HEADER.OLDEST_ANIMAL) as u32)) die(head, L.GREW_OLD);
}

/** A command that uses up an action. Returns how far the pointer moves, for all but a move. */
// @inline
function act(entry: i32, head: i32, walk: i32, gene: i32, direction: i32, main: i32, isPlant: bool): i32 {
  if (!isPlant && gene === Gene.bite) return bite(head, direction);
  if (gene === Gene.breed) {
    if (energyOf(head) < 2 * setting(L.PARAM.birthCost)) return Advance.breed.failed;
    return isPlant ? sowSeed(head, direction, main) : bearYoung(head, direction, randomPlaceOf(entry, main));
  }
  if (gene === Gene.grow) return grow(head, direction, (walk + 1) & L.POINTER_BITS);
  if (gene === Gene.bud) return isPlant ? bud(head, direction, geneAt(genotypeOf(head), walk + 2)) : Advance.bud.failed;
  if (gene === Gene.bite) return Advance.bite.nothing;
  if (gene === Gene.move) return Advance.move.blocked;
  if (gene !== Gene.photosynthesise) return Advance.rest.done;
  if (isPlant) takeLight(head, lightAt(head, L.HEADER.HEAD_LIGHT));
  return Advance.photosynthesise.done;
}

/** It is inlined once for plants and once for animals, so each has only its own branches to predict. */
// @inline
function takeTurn(entry: i32, start: i32, isPlant: bool): void {
  let head = start;
  const leaves: i32 = isPlant ? load<u8>(recordOf(head), L.LEAVES) : 0;
  const mainActions = organsOf(head) === leaves ? 1 : min(1 + countOrgans(head, MUSCLE), MAX_MAIN_ACTIONS);
  if (isPlant) {
    takeLight(head, lightOnLeaves(head, leaves));
    if (poseOf(head) & L.HAS_STEM) poolWithParent(head);
  } else {
    store<u8>(recordOf(head), 0, L.BITE_MARK);
    store<u8>(recordOf(head), 0, L.STRIDE);
  }

  const genotype = load<i32>(entry, L.ENTRY.GENOTYPE);
  let walk = load<i32>(entry, L.ENTRY.WALK);
  let gene = load<i32>(entry, L.ENTRY.GENE);
  let main = 0;
  let hasRings = false;
  while (walk < SPENT_WALK) {
    const operand = geneAt(genotype, walk + 1);
    const direction = (poseOf(head) + operand) & 7;
    if (gene === Gene.feel) {
      const isFed = energyOf(head) * FEEL_LEVELS >= operand * setting(L.PARAM.maxEnergy);
      walk += select<i32>(Advance.feel.yes + SMALL_ACTION, Advance.feel.no + SMALL_ACTION, isFed);
    } else if ((MAIN_ACTION_GENES >>> (gene as u64)) & 1) {
      if (!isPlant && gene === Gene.move) {
        const target = move(head, direction);
        walk += target === head ? Advance.move.blocked : Advance.move.moved;
        head = target;
      } else walk += act(entry, head, walk, gene, direction, main, isPlant);
      if (++main === mainActions || energyOf(head) === 0) break;
      hasRings = false;
    } else if (gene === Gene.seek) {
      if (!hasRings) readRings(head);
      hasRings = true;
      walk += seek(head, operand & (SEEK_OPERANDS - 1)) + SMALL_ACTION;
    } else if (gene === Gene.turn) {
      face(head, direction);
      walk += Advance.turn.done + SMALL_ACTION;
    } else if (gene === Gene.look) {
      walk += look(head, direction) + SMALL_ACTION;
    }
    // One jump is as likely as none, so it is made without a branch.
    if (walk < SPENT_WALK) walk += stepOf(geneAt(genotype, walk));
    gene = geneAt(genotype, walk);
  }
  endTurn(head, walk & L.POINTER_BITS, isPlant);
}

function takeAnimalTurn(entry: i32, head: i32): void {
  takeTurn(entry, head, false);
}

function runBatch(first: i32, end: i32): void {
  for (let entry = first; entry < end; entry += L.ENTRY_BYTES) {
    const head = load<i32>(entry);
    if (!beginTurn(head, REACH)) continue;
    if (kindAt(head) & L.ANIMAL) takeAnimalTurn(entry, head);
    else takeTurn(entry, head, true);
  }
}

export function runBand(firstRow: i32, rows: i32): void {
  openBand(firstRow, rows);
  while (nextBatch()) runBatch(batchStart(), batchEnd());
}
