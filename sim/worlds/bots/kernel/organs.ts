// The turns of a bot's organs.
import { organGene, organsOf, simpleOrganKind } from '../../../genetics/grid/kernel/body';
import { beside, recordOf } from '../../../genetics/grid/kernel/grid';
import * as R from '../../../genetics/grid/rules';
import { setting } from '../../../genetics/kernel/thread';
import { OrganAdvance, OrganGene } from '../commands';
import * as L from '../layout';
import { MAX_ORGAN_JUMPS, POINTS_PER_ACTION } from '../rules';
import { bite, photosynthesise } from './actions';

// @inline
function wrapInOrgan(pointer: i32): i32 {
  return load<u8>(pointer, L.HEADER.ORGAN_WRAP);
}

// @inline
function isJump(gene: i32): bool {
  return ((load<u64>(L.HEADER.ORGAN_JUMPS) >>> (gene as u64)) & 1) !== 0;
}

/** Returns the action points that it adds. */
// @inline
function runComplexOrgan(head: i32, organ: i32): i32 {
  const record = recordOf(organ);
  let pointer: i32 = load<u8>(record, L.POINTER);
  let gene = organGene(organ, pointer);
  store<u8>(record, 0, L.BITE_MARK);
  for (let jumps = 1; isJump(gene); jumps++) {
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
    photosynthesise(head, organ, L.HEADER.ORGAN_LIGHT);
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
  if (kind === R.LEAF) photosynthesise(head, organ, L.HEADER.ORGAN_LIGHT);
  return kind === R.MUSCLE ? POINTS_PER_ACTION : 0;
}

/** Returns the main actions that the bot has in this turn. */
// @inline
export function runOrgans(head: i32): i32 {
  let points = POINTS_PER_ACTION;
  // An organ may absorb one that has yet to act.
  for (let waiting = organsOf(head); waiting !== 0; waiting &= (waiting - 1) & organsOf(head)) {
    const organ = beside(head, ctz(waiting));
    points +=
      setting(L.PARAM.organs) !== L.CHOICE.organs.simple ? runComplexOrgan(head, organ) : runSimpleOrgan(head, organ);
  }
  return min(((points as u32) / POINTS_PER_ACTION) as i32, R.MAX_MAIN_ACTIONS);
}
