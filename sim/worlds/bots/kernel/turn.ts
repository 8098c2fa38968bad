// The interpreter: the turns of the bots in a band.

import { look } from '../../../genetics/grid/kernel/actions';
import { energyOf, growOlder, organGene, organsOf, pay, simpleOrganKind } from '../../../genetics/grid/kernel/body';
import { beside, recordOf } from '../../../genetics/grid/kernel/grid';
import { recordSurroundings } from '../../../genetics/grid/kernel/surroundings';
import { advanced, endOfEntries, fillQueue, firstEntry, isDue, isJump } from '../../../genetics/grid/kernel/turn-queue';
import * as R from '../../../genetics/grid/rules';
import { count, setting } from '../../../genetics/kernel/thread';
import { Advance, Gene, MAIN_ACTION_GENES, OrganAdvance, OrganGene } from '../commands';
import * as L from '../layout';
import { MAX_ORGAN_JUMPS, POINTS_PER_ACTION } from '../rules';
import { bite, breed, grow, move, photosynthesise } from './actions';
import { die } from './body';

// @inline
function wrapInOrgan(pointer: i32): i32 {
  return load<u8>(pointer, L.HEADER.ORGAN_WRAP);
}

/** Returns the action points that it adds. */
// @inline
function runComplexOrgan(head: i32, organ: i32): i32 {
  const record = recordOf(organ);
  let pointer: i32 = load<u8>(record, L.POINTER);
  let gene = organGene(organ, pointer);
  store<u8>(record, 0, L.BITE_MARK);
  for (let jumps = 1; isJump(L.HEADER.ORGAN_JUMPS, gene); jumps++) {
    pointer = wrapInOrgan(pointer + gene);
    if (jumps === MAX_ORGAN_JUMPS) {
      store<u8>(record, pointer, L.POINTER);
      return 0;
    }
    gene = organGene(organ, pointer);
  }
  let advance = OrganAdvance.rest.done;
  let points = 0;
  if (gene === OrganGene.photosynthesise) {
    photosynthesise(head, organ, setting(L.PARAM.organLight));
    advance = OrganAdvance.photosynthesise.done;
  } else if (gene === OrganGene.bite) {
    advance = bite(head, organ, organGene(organ, wrapInOrgan(pointer + 1)) & 7);
  } else if (gene === OrganGene.boost) {
    points = setting(L.PARAM.organBoost);
    advance = OrganAdvance.boost.done;
  }
  // An organ that has just been absorbed writes to the record of an empty cell, which nothing reads.
  store<u8>(record, wrapInOrgan(pointer + advance), L.POINTER);
  return points;
}

// @inline
function runSimpleOrgan(head: i32, organ: i32): i32 {
  const kind = simpleOrganKind(organ);
  if (kind === R.LEAF) photosynthesise(head, organ, setting(L.PARAM.organLight));
  return kind === R.MUSCLE ? POINTS_PER_ACTION : 0;
}

/** Returns the main actions that the bot has in this turn. */
// @inline
function runOrgans(head: i32): i32 {
  let points = POINTS_PER_ACTION;
  // An organ may absorb one that has yet to act.
  for (let waiting = organsOf(head); waiting !== 0; waiting &= (waiting - 1) & organsOf(head)) {
    const organ = beside(head, ctz(waiting));
    points +=
      setting(L.PARAM.organs) !== L.CHOICE.organs.simple ? runComplexOrgan(head, organ) : runSimpleOrgan(head, organ);
  }
  return min(((points as u32) / POINTS_PER_ACTION) as i32, R.MAX_MAIN_ACTIONS);
}

// @inline
function endTurn(head: i32, pointer: i32): void {
  const age = growOlder(head, pointer);
  pay(head, setting(L.PARAM.upkeep) + setting(L.PARAM.organUpkeep) * popcnt(organsOf(head)));
  if (energyOf(head) === 0) die(head, L.STARVED);
  else if (age >= (setting(L.HEADER.OLDEST) as u32)) die(head, L.GREW_OLD);
}

// @inline
function takeTurn(entry: i32): void {
  let head = load<i32>(entry, L.ENTRY.HEAD);
  let cursor = load<i32>(entry, L.ENTRY.CURSOR);
  let gene: i32 = load<u8>(entry, L.ENTRY.GENE);
  let small: i32 = load<u8>(entry, L.ENTRY.JUMPS);
  let main = 0;
  store<u8>(recordOf(head), 0, L.BITE_MARK);
  const mainActions = organsOf(head) === 0 ? 1 : runOrgans(head);

  // Jumps have been made before each pass, so `gene` is a command.
  while (small < R.MAX_SMALL_ACTIONS) {
    const operandAt = advanced(cursor, 1);
    const direction = (load<u8>(operandAt) as i32) & 7;
    let advance = Advance.rest.done;
    if (gene === Gene.photosynthesise) {
      photosynthesise(head, head, 100);
      advance = Advance.photosynthesise.done;
    } else if (gene === Gene.bite) {
      advance = bite(head, head, direction);
    } else if (gene === Gene.breed) {
      advance = breed(head, direction, entry, main);
    } else if (gene === Gene.grow) {
      advance = grow(head, direction, operandAt & L.POINTER_BITS);
    } else if (gene === Gene.move) {
      const target = move(head, direction);
      advance = target === head ? Advance.move.blocked : Advance.move.moved;
      head = target;
    } else if (gene === Gene.look) {
      advance = look(head, direction);
    }
    const isMain = ((MAIN_ACTION_GENES >>> (gene as u64)) as i32) & 1;
    cursor = advanced(cursor, advance);
    main += isMain;
    if (main === mainActions || energyOf(head) === 0) break;
    small += 1 - isMain;
    gene = load<u8>(cursor);
    for (; isJump(L.HEADER.BOT_JUMPS, gene) && small < R.MAX_SMALL_ACTIONS; small++) {
      cursor = advanced(cursor, gene);
      gene = load<u8>(cursor);
    }
  }
  endTurn(head, cursor & L.POINTER_BITS);
}

export function runBand(firstRow: i32, rows: i32): void {
  let turns = 0;
  for (let row = 0; row < rows; ) {
    row = fillQueue(firstRow, rows, row);
    for (let entry = firstEntry(), end = endOfEntries(); entry < end; entry += L.ENTRY.BYTES) {
      const head = load<i32>(entry, L.ENTRY.HEAD);
      if (!isDue(head)) continue;
      if (head === setting(L.HEADER.FOLLOWED)) recordSurroundings(head, L.SIGHT);
      takeTurn(entry);
      turns++;
    }
  }
  count(L.COUNTER.turns, turns);
}
