// The interpreter: the turns of the bots in a band.
import { look } from '../../../genetics/grid/kernel/actions';
import { energyOf, genotypeOf, growOlder, organsOf, pay } from '../../../genetics/grid/kernel/body';
import { firstEmptyDirection, kindAt, recordOf } from '../../../genetics/grid/kernel/grid';
import { lightAt } from '../../../genetics/grid/kernel/light';
import { recordSurroundings } from '../../../genetics/grid/kernel/surroundings';
import {
  advanced,
  endOfEntries,
  fillQueue,
  firstEntry,
  isDue,
  isJump,
  randomPlaceOf,
} from '../../../genetics/grid/kernel/turn-queue';
import { MAX_MAIN_ACTIONS, MAX_SMALL_ACTIONS, MUSCLE } from '../../../genetics/grid/rules';
import { count, setting } from '../../../genetics/kernel/thread';
import { Advance, Gene, MAIN_ACTION_GENES } from '../commands';
import * as L from '../layout';
import { FEEL_LEVELS, REACH } from '../rules';
import { bearYoung, bite, move } from './animals';
import { countOrgans, die, face, leavesOf, placeOrgan, poseOf } from './body';
import { bud, lightOnLeaves, poolWithParent, sowSeed, takeLight } from './plants';
import { seek } from './seek';

/** The organ's one gene comes on top of each advance in the table. */
// @inline
function grow(head: i32, first: i32, position: i32): i32 {
  const direction = firstEmptyDirection(head, first);
  if (direction < 0 || energyOf(head) <= setting(L.PARAM.organCost)) return 1 + Advance.grow.failed;
  pay(head, setting(L.PARAM.organCost));
  placeOrgan(head, direction, genotypeOf(head), position);
  return 1 + Advance.grow.grown;
}

// @inline
function endTurn(head: i32, pointer: i32, isPlant: bool): void {
  const age = growOlder(head, pointer);
  const upkeep = isPlant
    ? setting(L.PARAM.upkeep) + setting(L.PARAM.woodUpkeep) * i32(kindAt(head) === L.WOOD)
    : setting(L.PARAM.animalUpkeep);
  pay(head, upkeep + setting(L.PARAM.organUpkeep) * popcnt(organsOf(head)));
  if (energyOf(head) === 0) die(head, L.STARVED);
  else if (age >= (setting(isPlant ? L.HEADER.OLDEST : L.HEADER.OLDEST_ANIMAL) as u32)) die(head, L.GREW_OLD);
}

/** It is inlined once for plants and once for animals, so each has only its own branches to predict. */
// @inline
function takeTurn(entry: i32, isPlant: bool): void {
  let head = load<i32>(entry, L.ENTRY.HEAD);
  let cursor = load<i32>(entry, L.ENTRY.CURSOR);
  let gene: i32 = load<u8>(entry, L.ENTRY.GENE);
  let small: i32 = load<u8>(entry, L.ENTRY.JUMPS);
  let main = 0;
  const mainActions = min(1 + countOrgans(head, MUSCLE), MAX_MAIN_ACTIONS);
  if (isPlant) {
    takeLight(head, lightOnLeaves(head, leavesOf(head)));
    if (poseOf(head) & L.HAS_STEM) poolWithParent(head);
  } else {
    store<u8>(recordOf(head), 0, L.BITE_MARK);
    store<u8>(recordOf(head), 0, L.STRIDE);
  }

  // Jumps have been made before each pass, so `gene` is a command.
  while (small < MAX_SMALL_ACTIONS) {
    const operandAt = advanced(cursor, 1);
    const operand: i32 = load<u8>(operandAt);
    const direction = (poseOf(head) + operand) & 7;
    let advance = Advance.rest.done;
    if (gene === Gene.feel) {
      advance =
        energyOf(head) * FEEL_LEVELS >= operand * setting(L.PARAM.maxEnergy) ? Advance.feel.yes : Advance.feel.no;
    } else if (gene === Gene.grow) {
      advance = grow(head, direction, operandAt & L.POINTER_BITS);
    } else if (gene === Gene.bud) {
      advance = isPlant ? bud(head, direction, load<u8>(advanced(cursor, 2))) : Advance.bud.failed;
    } else if (gene === Gene.breed) {
      if (energyOf(head) < 2 * setting(L.PARAM.birthCost)) advance = Advance.breed.failed;
      else if (isPlant) advance = sowSeed(head, direction, randomPlaceOf(entry, main));
      else advance = bearYoung(head, direction, randomPlaceOf(entry, main));
    } else if (gene === Gene.seek) {
      advance = seek(head, operand & 3);
    } else if (gene === Gene.bite) {
      advance = isPlant ? Advance.bite.nothing : bite(head, direction);
    } else if (gene === Gene.move) {
      const target = isPlant ? head : move(head, direction);
      advance = target === head ? Advance.move.blocked : Advance.move.moved;
      head = target;
    } else if (gene === Gene.turn) {
      face(head, direction);
      advance = Advance.turn.done;
    } else if (gene === Gene.photosynthesise) {
      if (isPlant) takeLight(head, lightAt(head, setting(L.PARAM.headLight)));
      advance = Advance.photosynthesise.done;
    } else if (gene === Gene.look) {
      advance = look(head, direction);
    }
    const isMain = ((MAIN_ACTION_GENES >>> (gene as u64)) as i32) & 1;
    cursor = advanced(cursor, advance);
    main += isMain;
    if (main === mainActions || energyOf(head) === 0) break;
    small += 1 - isMain;
    gene = load<u8>(cursor);
    for (; isJump(L.HEADER.BOT_JUMPS, gene) && small < MAX_SMALL_ACTIONS; small++) {
      cursor = advanced(cursor, gene);
      gene = load<u8>(cursor);
    }
  }
  endTurn(head, cursor & L.POINTER_BITS, isPlant);
}

export function runBand(firstRow: i32, rows: i32): void {
  let turns = 0;
  for (let row = 0; row < rows; ) {
    row = fillQueue(firstRow, rows, row);
    for (let entry = firstEntry(), end = endOfEntries(); entry < end; entry += L.ENTRY.BYTES) {
      const head = load<i32>(entry, L.ENTRY.HEAD);
      if (!isDue(head)) continue;
      if (head === setting(L.HEADER.FOLLOWED)) recordSurroundings(head, REACH);
      if (kindAt(head) & L.ANIMAL) takeTurn(entry, false);
      else takeTurn(entry, true);
      turns++;
    }
  }
  count(L.COUNTER.turns, turns);
}
