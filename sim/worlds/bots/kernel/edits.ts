// What the brushes do to the grid, between ticks.

import { mutate } from '../../../genetics/kernel/genotypes';
import { applyQueued, queueGain, queueLoss, queueNewGenotype } from '../../../genetics/kernel/holders';
import { allocate } from '../../../genetics/kernel/pool';
import { count } from '../../../genetics/kernel/thread';
import * as L from '../layout';
import { GENES } from '../rules';
import { die, genotypeOf, organsOf } from './body';
import { beside, headOf, kindAt, recordOf, removeFood } from './grid';

/** Empties a cell. A bot with any part on it goes whole, and leaves no corpse. */
export function clearCell(cell: i32): void {
  const kind = kindAt(cell);
  if (kind & L.FOOD) {
    removeFood(cell);
  } else if (kind & L.BODY) {
    const head = headOf(cell, kind);
    const organs = organsOf(head);
    die(head, L.ERASED);
    applyQueued();
    // The statistics describe the last tick, so an erased bot is not counted as a death.
    count(L.COUNTER.deaths, -1);
    clearCell(head);
    for (let left = organs; left !== 0; left &= left - 1) clearCell(beside(head, ctz(left)));
  } else {
    store<u8>(cell, L.EMPTY);
  }
}

/** Gives a living bot a new genotype. Its organs keep the genes that they have. */
export function changeGene(head: i32, position: i32, gene: i32, place: i32): void {
  const former = genotypeOf(head);
  for (let left = organsOf(head); left !== 0; left &= left - 1) {
    const organ = beside(head, ctz(left));
    if (genotypeOf(organ) !== former) continue;
    const copy = allocate();
    for (let offset = 0; offset < GENES; offset += 16) v128.store(copy + offset, v128.load(former + offset));
    store<i32>(recordOf(organ), copy, L.GENOTYPE);
  }
  const genotype = mutate(former, position, gene, place);
  store<i32>(recordOf(head), genotype, L.GENOTYPE);
  queueNewGenotype(genotype);
  queueGain(genotype);
  queueLoss(former);
  applyQueued();
}
