// The interpreter: the turns of the bots in a band.

import { look } from '../../../genetics/grid/kernel/actions';
import { energyOf, growOlder, organsOf, pay } from '../../../genetics/grid/kernel/body';
import { recordOf } from '../../../genetics/grid/kernel/grid';
import {
  batchEnd,
  batchStart,
  beginTurn,
  geneAt,
  nextBatch,
  openBand,
  SMALL_ACTION,
  SPENT_WALK,
  stepOf,
} from '../../../genetics/grid/kernel/turn-queue';
import { setting } from '../../../genetics/kernel/thread';
import { Advance, Gene, MAIN_ACTION_GENES } from '../commands';
import * as L from '../layout';
import { bite, breed, grow, move, photosynthesise } from './actions';
import { die } from './body';
import { runOrgans } from './organs';

// @inline
function endTurn(head: i32, walk: i32): void {
  const age = growOlder(head, walk & L.POINTER_BITS);
  const upkeep = setting(L.PARAM.upkeep) + setting(L.PARAM.organUpkeep) * popcnt(organsOf(head));
  if (pay(head, upkeep) === 0) die(head, L.STARVED);
  else if (age >= (setting(L.HEADER.OLDEST) as u32)) die(head, L.GREW_OLD);
}

function takeTurn(entry: i32): void {
  let head = load<i32>(entry);
  store<u8>(recordOf(head), 0, L.BITE_MARK);
  const mainActions = organsOf(head) === 0 ? 1 : runOrgans(head);
  const genotype = load<i32>(entry, L.ENTRY.GENOTYPE);
  let walk = load<i32>(entry, L.ENTRY.WALK);
  let main = 0;

  while (walk < SPENT_WALK) {
    const gene = geneAt(genotype, walk);
    if (stepOf(gene) !== 0) {
      walk += stepOf(gene);
      continue;
    }
    const direction = geneAt(genotype, walk + 1) & 7;
    let advance = Advance.rest.done;
    if (gene === Gene.grow) {
      advance = grow(head, direction, (walk + 1) & L.POINTER_BITS);
    } else if (gene === Gene.look) {
      advance = look(head, direction);
    } else if (gene === Gene.photosynthesise) {
      photosynthesise(head, head, L.HEADER.HEAD_LIGHT);
      advance = Advance.photosynthesise.done;
    } else if (gene === Gene.bite) {
      advance = bite(head, head, direction);
    } else if (gene === Gene.breed) {
      advance = breed(head, direction, entry, main);
    } else if (gene === Gene.move) {
      const target = move(head, direction);
      advance = target === head ? Advance.move.blocked : Advance.move.moved;
      head = target;
    }
    const isMain = ((MAIN_ACTION_GENES >>> (gene as u64)) as i32) & 1;
    walk += advance + (1 - isMain) * SMALL_ACTION;
    main += isMain;
    if (main === mainActions || energyOf(head) === 0) break;
  }
  endTurn(head, walk);
}

/** Most turns are one of four commands, by a bot without organs. They need none of `takeTurn`'s loops. */
// @inline
function takeTurnWithoutOrgans(entry: i32, head: i32): void {
  const genotype = load<i32>(entry, L.ENTRY.GENOTYPE);
  const walk = load<i32>(entry, L.ENTRY.WALK);
  const gene = load<i32>(entry, L.ENTRY.GENE);
  store<u8>(recordOf(head), 0, L.BITE_MARK);
  let advance = Advance.photosynthesise.done;
  if (gene === Gene.photosynthesise) photosynthesise(head, head, L.HEADER.HEAD_LIGHT);
  else if (gene === Gene.breed) advance = breed(head, geneAt(genotype, walk + 1) & 7, entry, 0);
  else if (gene === Gene.bite) advance = bite(head, head, geneAt(genotype, walk + 1) & 7);
  else if (gene === Gene.grow) advance = grow(head, geneAt(genotype, walk + 1) & 7, (walk + 1) & L.POINTER_BITS);
  else {
    takeTurn(entry);
    return;
  }
  endTurn(head, walk + advance);
}

function runBatch(first: i32, end: i32): void {
  for (let entry = first; entry < end; entry += L.ENTRY_BYTES) {
    const head = load<i32>(entry);
    if (!beginTurn(head, L.SIGHT)) continue;
    if (organsOf(head) === 0) takeTurnWithoutOrgans(entry, head);
    else takeTurn(entry);
  }
}

export function runBand(firstRow: i32, rows: i32): void {
  openBand(firstRow, rows);
  while (nextBatch()) runBatch(batchStart(), batchEnd());
}
