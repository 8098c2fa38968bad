// The parts of commands that are alike in every world on the grid.

import { draw } from '../../../core/kernel/random';
import { ACCOUNT } from '../../accounts/layout';
import { differences, mutate } from '../../kernel/genotypes';
import { queueGain, queueNewGenotype } from '../../kernel/holders';
import { count, scratch, setting } from '../../kernel/thread';
import { pedigreeOnBirth, pedigreeOnMove } from '../../strains/kernel/pedigree';
import { Advance } from '../commands';
import * as L from '../layout';
import { GENES } from '../rules';
import { tally } from './accounts';
import { energyOf, genotypeOf, organsOf, pay, placeBot } from './body';
import { noteChild, relocateSuccessor } from './followed';
import { beside, headOf, kindAt, recordOf } from './grid';

/** Returns how far the pointer moves. */
// @inline
export function look(head: i32, direction: i32): i32 {
  const cell = beside(head, direction);
  const kind = kindAt(cell);
  if ((kind & L.BODY) === 0)
    return kind === L.EMPTY ? Advance.look.empty : kind & L.FOOD ? Advance.look.food : Advance.look.wall;
  const other = headOf(cell, kind);
  if (other === head) return Advance.look.self;
  return differences(genotypeOf(head), genotypeOf(other)) <= setting(L.PARAM.kinDistance)
    ? Advance.look.kin
    : Advance.look.stranger;
}

// @inline
export function isFreeFor(head: i32, cell: i32): bool {
  const kind = kindAt(cell);
  return kind === L.EMPTY || ((kind & L.BODY) !== 0 && headOf(cell, kind) === head);
}

/** Makes a move, and pays for it. Every cell that the body needs must be free for it. */
// @inline
export function shiftBody(head: i32, target: i32): void {
  const organs = organsOf(head);
  const kind = kindAt(head);
  // All parts are lifted before any is put down, since they may land on each other's cells.
  const lifted = scratch() + L.SCRATCH.MOVING_BODY;
  const headRecord = v128.load(recordOf(head));
  store<u8>(head, L.EMPTY);
  for (let left = organs; left !== 0; left &= left - 1) {
    const organ = beside(head, ctz(left));
    v128.store(lifted + (ctz(left) << L.RECORD_SHIFT), v128.load(recordOf(organ)));
    store<u8>(organ, L.EMPTY);
  }
  store<u8>(target, kind);
  v128.store(recordOf(target), headRecord);
  pedigreeOnMove(head, target);
  for (let left = organs; left !== 0; left &= left - 1) {
    const organ = beside(target, ctz(left));
    v128.store(recordOf(organ), v128.load(lifted + (ctz(left) << L.RECORD_SHIFT)));
    store<u8>(organ, L.ORGAN | ctz(left));
  }

  if (head === setting(L.HEADER.FOLLOWED)) store<i32>(L.HEADER.FOLLOWED, target);
  relocateSuccessor(head, target);
  pay(target, setting(L.PARAM.moveCost) * (1 + popcnt(organs)));
  store<u8>(recordOf(target), load<u8>(recordOf(target), L.BITE_MARK) | L.WALKED, L.BITE_MARK);
  count(L.COUNTER.moves, 1);
}

/** The parent pays `cost`, and gives up half of the rest. Returns what the new bot gets. */
// @inline
export function shareEnergy(head: i32, cost: i32): i32 {
  const rest = energyOf(head) - cost;
  const gift = min(rest >> 1, setting(L.PARAM.maxEnergy));
  store<u16>(recordOf(head), rest - gift, L.ENERGY);
  return gift;
}

/** The most that a mutation turns a hue, in 256ths of the circle. */
const HUE_NUDGE = 6;

// @inline
export function giveBirth(head: i32, child: i32, randomPlace: i32): void {
  const gift = shareEnergy(head, setting(L.PARAM.birthCost));
  let genotype = genotypeOf(head);
  let hue: i32 = load<u8>(recordOf(head), L.HUE);
  if (draw(L.HEADER.MUTATING_STREAM, randomPlace) >>> 1 < (setting(L.PARAM.mutationRate) as u32)) {
    const bits = draw(L.HEADER.MUTATION_STREAM, randomPlace);
    const position = (bits & (GENES - 1)) as i32;
    const gene = ((bits >>> 6) & (GENES - 1)) as i32;
    if ((load<u8>(genotype + position) as i32) !== gene) {
      genotype = mutate(genotype, position, gene, randomPlace);
      queueNewGenotype(genotype);
      hue += (((bits >>> 12) as i32) % (2 * HUE_NUDGE + 1)) - HUE_NUDGE;
    }
  }
  queueGain(genotype);
  placeBot(child, genotype, gift, setting(L.HEADER.TICK) + 1);
  store<u8>(recordOf(child), hue, L.HUE);
  noteChild(head, child);
  pedigreeOnBirth(head, child);
  count(L.COUNTER.births, 1);
  tally(head, ACCOUNT.births, 1);
}
