// What the main thread does to the grid, between ticks.
import { copyGenes, mutate } from '../../kernel/genotypes';
import { applyQueued, queueGain, queueLoss, queueNewGenotype } from '../../kernel/holders';
import { allocate } from '../../kernel/pool';
import { setting } from '../../kernel/thread';
import * as L from '../layout';
import { gain, genotypeOf, organsOf } from './body';
import { beside, isHead, kindAt, recordOf, rowStart } from './grid';

export function cutAllToCap(): void {
  for (let y = 0; y < setting(L.HEADER.HEIGHT); y++) {
    for (let cell = rowStart(y); cell < rowStart(y) + setting(L.HEADER.WIDTH); cell++)
      if (isHead(kindAt(cell))) gain(cell, 0);
  }
}

/** Gives a living bot a new genotype. Its organs keep the genes that they have. */
export function changeGene(head: i32, position: i32, gene: i32, place: i32): void {
  const former = genotypeOf(head);
  for (let left = organsOf(head); left !== 0; left &= left - 1) {
    const organ = beside(head, ctz(left));
    if (genotypeOf(organ) !== former) continue;
    const copy = allocate();
    copyGenes(copy, former);
    store<i32>(recordOf(organ), copy, L.GENOTYPE);
  }
  const genotype = mutate(former, position, gene, place);
  store<i32>(recordOf(head), genotype, L.GENOTYPE);
  queueNewGenotype(genotype);
  queueGain(genotype);
  queueLoss(former);
  applyQueued();
}
