// What the user's hand does to the grid, between ticks.
import * as L from '../layout';
import { GENES } from '../rules';
import { die, genotypeOf, organsOf } from './body';
import { mutate } from './genotypes';
import { beside, headOf, kindAt, recordOf, removeFood } from './grid';
import { noteGain, noteLoss, noteNewcomer, settle } from './ledger';
import { allocate } from './pool';
import { count } from './thread';

/** Empties a cell. A bot with any part on it goes whole, and leaves no corpse. */
export function clearCell(cell: i32): void {
  const kind = kindAt(cell);
  if (kind & L.FOOD) {
    removeFood(cell);
  } else if (kind & L.BODY) {
    const head = headOf(cell, kind);
    const organs = organsOf(head);
    die(head, L.ERASED);
    settle();
    // The statistics are those of the last tick, and it did not die in that.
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
  noteNewcomer(genotype);
  noteGain(genotype);
  noteLoss(former);
  settle();
}
