// The interpreter: the turns of the bots in a band.
import * as L from '../layout';
import * as R from '../rules';
import { bite, breed, grow, look, move, photosynthesise } from './actions';
import { die, dueIn, energyOf, genotypeOf, organGene, organsOf, pay, simpleOrganKind } from './body';
import { beside, kindAt, lanesWithin, recordOf, rowStart } from './grid';
import { count, scratch, setting } from './thread';

// A bit for each gene that is a command.
const ORGAN_COMMANDS: u64 = (1 << R.REST) | (1 << R.BOOST) | (1 << R.BITE) | (1 << R.PHOTOSYNTHESISE);
const BOT_COMMANDS: u64 = ORGAN_COMMANDS | (1 << R.LOOK) | (1 << R.GROW) | (1 << R.BREED);

// @inline
function isJump(commands: u64, gene: i32): bool {
  return ((commands >>> (gene as u64)) & 1) === 0;
}

// @inline
function wrapInOrgan(pointer: i32): i32 {
  return load<u8>(pointer, L.ORGAN_WRAP);
}

/** Returns the action points that it adds. */
// @inline
function runComplexOrgan(head: i32, organ: i32): i32 {
  const record = recordOf(organ);
  let pointer: i32 = load<u8>(record, L.POINTER);
  let gene = organGene(organ, pointer);
  store<u8>(record, 0, L.BITE_MARK);
  for (let jumps = 1; isJump(ORGAN_COMMANDS, gene); jumps++) {
    pointer = wrapInOrgan(pointer + gene);
    if (jumps === R.MAX_ORGAN_JUMPS) {
      store<u8>(record, pointer, L.POINTER);
      return 0;
    }
    gene = organGene(organ, pointer);
  }
  let advance = 1;
  if (gene === R.PHOTOSYNTHESISE) photosynthesise(head, organ, setting(L.ORGAN_LIGHT));
  else if (gene === R.BITE) advance = bite(head, organ, organGene(organ, wrapInOrgan(pointer + 1)) & 7);
  // An organ that has just been absorbed writes to the record of an empty cell, which nothing reads.
  store<u8>(record, wrapInOrgan(pointer + advance), L.POINTER);
  return gene === R.BOOST ? setting(L.ORGAN_BOOST) : 0;
}

// @inline
function runSimpleOrgan(head: i32, organ: i32): i32 {
  const kind = simpleOrganKind(organ);
  if (kind === R.LEAF) photosynthesise(head, organ, setting(L.ORGAN_LIGHT));
  return kind === R.MUSCLE ? R.POINTS_PER_ACTION : 0;
}

/** Returns the main actions that the bot has in this turn. */
// @inline
function runOrgans(head: i32): i32 {
  let points = R.POINTS_PER_ACTION;
  // An organ may absorb one that has yet to act.
  for (let waiting = organsOf(head); waiting !== 0; waiting &= (waiting - 1) & organsOf(head)) {
    const organ = beside(head, ctz(waiting));
    points += setting(L.SIMPLE_ORGANS) === 0 ? runComplexOrgan(head, organ) : runSimpleOrgan(head, organ);
  }
  return min(((points as u32) / R.POINTS_PER_ACTION) as i32, R.MAX_MAIN_ACTIONS);
}

// @inline
function endTurn(head: i32, pointer: i32): void {
  const record = recordOf(head);
  const age = load<u32>(record, L.AGE) + 1;
  store<u8>(record, pointer | dueIn(setting(L.TICK) + 1), L.POINTER);
  store<u32>(record, age, L.AGE);
  pay(head, setting(L.UPKEEP) + setting(L.ORGAN_UPKEEP) * popcnt(organsOf(head)));
  if (energyOf(head) === 0) die(head, L.STARVED);
  else if (age >= (setting(L.OLDEST) as u32)) die(head, L.GREW_OLD);
}

// @inline
function takeTurn(start: i32, randomPlace: i32): void {
  let head = start;
  const genes = genotypeOf(head);
  let pointer = (load<u8>(recordOf(head), L.POINTER) as i32) & L.POINTER_BITS;
  store<u8>(recordOf(head), 0, L.BITE_MARK);
  const mainActions = organsOf(head) === 0 ? 1 : runOrgans(head);

  let main = 0;
  let small = 0;
  while (true) {
    const gene: i32 = load<u8>(genes + pointer);
    if (isJump(BOT_COMMANDS, gene)) {
      pointer = (pointer + gene) & L.POINTER_BITS;
      if (++small === R.MAX_SMALL_ACTIONS) break;
      continue;
    }
    const operandAt = (pointer + 1) & L.POINTER_BITS;
    const direction = (load<u8>(genes + operandAt) as i32) & 7;
    let advance = 1;
    if (gene === R.PHOTOSYNTHESISE) {
      photosynthesise(head, head, 100);
    } else if (gene === R.BITE) {
      advance = bite(head, head, direction);
    } else if (gene === R.BREED) {
      advance = breed(head, direction, randomPlace + main);
    } else if (gene === R.LOOK) {
      pointer = (pointer + look(head, direction)) & L.POINTER_BITS;
      if (++small === R.MAX_SMALL_ACTIONS) break;
      continue;
    } else if (gene === R.GROW) {
      advance = grow(head, direction, operandAt);
    } else if (gene === R.MOVE) {
      const target = move(head, direction);
      advance = target === head ? R.BLOCKED : R.MOVED;
      head = target;
    }
    pointer = (pointer + advance) & L.POINTER_BITS;
    if (++main === mainActions || energyOf(head) === 0) break;
  }
  endTurn(head, pointer);
}

/** Lists the heads in a row from west to east, and returns the end of the list. */
// @inline
function listHeads(first: i32, list: i32): i32 {
  const width = setting(L.WIDTH);
  let end = list;
  for (let x = 0; x < width; x += 16) {
    const kinds = v128.load(first + x);
    let heads = i8x16.bitmask(i8x16.eq(kinds, i8x16.splat(L.HEAD as i8))) & lanesWithin(width - x);
    for (; heads !== 0; heads &= heads - 1) {
      store<i32>(end, first + x + ctz(heads));
      end += 4;
    }
  }
  return end;
}

function runRow(y: i32): void {
  const first = rowStart(y);
  const list = scratch() + L.ROW_LIST;
  const end = listHeads(first, list);
  const heads = (end - list) >> 2;
  store<u16>(y << 1, heads, L.ROW_POPULATION);

  const due = dueIn(setting(L.TICK));
  const cellToIndex = y * setting(L.WIDTH) - first;
  const step = setting(L.COLUMN_STEP) * 4;
  let turns = 0;
  for (let left = heads, entry = step > 0 ? list : end - 4; left > 0; left--, entry += step) {
    const head = load<i32>(entry);
    // It may have died since it was listed, or have come here by a move or a birth in this tick.
    if (kindAt(head) !== L.HEAD || ((load<u8>(recordOf(head), L.POINTER) as i32) & L.TURN_BIT) !== due) continue;
    takeTurn(head, (head + cellToIndex) * R.PLACES_PER_CELL);
    turns++;
  }
  count(L.TURNS, turns);
}

export function runBand(firstRow: i32, rows: i32): void {
  const height = setting(L.HEIGHT);
  for (let row = 0; row < rows; row++) runRow((firstRow + height + row * setting(L.ROW_STEP)) % height);
}
