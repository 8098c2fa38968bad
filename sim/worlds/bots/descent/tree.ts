// The tree of genotypes in the engine's memory. A genotype is the address of its genes.
import type { Forebear } from '../../../core/story.ts';
import type { Grid } from '../grid.ts';
import * as L from '../layout.ts';
import { GENES } from '../rules.ts';

/** Pruning waits until the ancestors have doubled, and grown by this many more. */
const LEAST_GROWTH = 512;

export class Tree {
  private readonly lineages: number;
  private readonly standings: number;
  private readonly families: number;
  /** No fewer than there are. */
  private ancestors = 0;
  private ancestorsWhenPruned = 0;

  constructor(readonly grid: Grid) {
    [this.lineages, this.standings, this.families] = [L.HEADER.LINEAGES, L.HEADER.STANDINGS, L.HEADER.FAMILIES].map(
      (at) => grid.get(at),
    );
  }

  private lineageAt(genotype: number): number {
    return this.lineages + this.grid.slotOf(genotype) * L.LINEAGE.BYTES;
  }

  /** 0 for a root. */
  parentOf(genotype: number): number {
    return this.grid.get(this.lineageAt(genotype) + L.LINEAGE.PARENT);
  }

  holdersOf(genotype: number): number {
    return this.grid.get(this.grid.notesOf(genotype) + L.NOTES.HOLDERS);
  }

  isExtinct(genotype: number): boolean {
    return (this.grid.bytes[this.standings + this.grid.slotOf(genotype)] & L.EXTINCT) !== 0;
  }

  /** The first tick without it. */
  diedAt(genotype: number): number | null {
    return this.isExtinct(genotype) ? this.grid.get(this.grid.notesOf(genotype) + L.DIED_AT) : null;
  }

  /** The byte that stands for its family. */
  labelOf(genotype: number): number {
    return this.grid.bytes[this.families + this.grid.slotOf(genotype)];
  }

  originOf(genotype: number): Omit<Forebear, 'genome'> {
    const { grid } = this;
    const at = grid.kernel.lineageOf(genotype);
    return {
      place: grid.get(at + L.LINEAGE.PLACE),
      born: grid.get(at + L.LINEAGE.BORN),
      depth: grid.get(at + L.LINEAGE.DEPTH),
    };
  }

  describe(genotype: number): Forebear {
    return { ...this.originOf(genotype), genome: Array.from(this.grid.bytes.subarray(genotype, genotype + GENES)) };
  }

  private mark(genotype: number, bits: number): void {
    const at = this.standings + this.grid.slotOf(genotype);
    if (this.grid.bytes[at] === 0) this.ancestors++;
    this.grid.bytes[at] |= bits;
  }

  /** Its descendants get the label from `handDownFamilies`. */
  pin(genotype: number, label: number): void {
    this.mark(genotype, L.PINNED);
    this.grid.bytes[this.families + this.grid.slotOf(genotype)] = label;
  }

  unpin(genotype: number): void {
    this.mark(genotype, L.ANCESTOR);
    this.grid.bytes[this.standings + this.grid.slotOf(genotype)] &= ~L.PINNED;
  }

  /** Enters a genotype whose genes are in place, after its parent. */
  restore(
    genotype: number,
    { place, born, depth }: Omit<Forebear, 'genome'>,
    parent: number,
    diedAt: number | null,
  ): void {
    const { grid } = this;
    if (parent) this.mark(parent, L.ANCESTOR);
    if (diedAt === null) {
      grid.kernel.enrol(genotype, place, born, parent, depth);
      return;
    }
    const at = this.lineageAt(genotype);
    grid.set(at + L.LINEAGE.PLACE, place);
    grid.set(at + L.LINEAGE.BORN, born);
    grid.set(at + L.LINEAGE.PARENT, parent);
    grid.set(at + L.LINEAGE.DEPTH, depth);
    grid.set(grid.notesOf(genotype) + L.DIED_AT, diedAt);
    this.mark(genotype, L.EXTINCT);
  }

  prune(): void {
    const { grid } = this;
    if (this.ancestors + grid.counters.take(L.COUNTER.newAncestors) > 0) this.ancestors = grid.kernel.prune();
    this.ancestorsWhenPruned = this.ancestors;
  }

  /** Sees to it that a tick cannot run out of slots. */
  makeRoom(threads: number): void {
    const { grid, ancestorsWhenPruned } = this;
    this.ancestors += grid.counters.take(L.COUNTER.newAncestors);
    const isShort = grid.ancestorSlots - this.ancestors < grid.counters.sum(L.COUNTER.population);
    const growth = this.ancestors - ancestorsWhenPruned;
    if (growth > ancestorsWhenPruned + LEAST_GROWTH || (isShort && growth > ancestorsWhenPruned / 8)) this.prune();
    const room = Math.max(0, grid.ancestorSlots - this.ancestors);
    // One bot makes one ancestor at most.
    grid.set(
      L.HEADER.ANCESTOR_ALLOWANCE,
      room >= grid.counters.sum(L.COUNTER.population) ? room : Math.floor(room / threads),
    );
  }

  /**
   * Gives each genotype of the pruned tree a number from 1, parents first, in an order that is the same in any replay.
   * `numbers` is by slot, and starts as zeros. Returns the genotypes in that order.
   */
  putInOrder(pinned: readonly number[], numbers: Uint32Array): number[] {
    const { grid } = this;
    const [ordered, line]: number[][] = [[], []];
    const visit = (genotype: number): void => {
      for (let each = genotype; each && numbers[grid.slotOf(each)] === 0; each = this.parentOf(each)) line.push(each);
      for (let each = line.pop(); each; each = line.pop()) numbers[grid.slotOf(each)] = ordered.push(each);
    };
    this.prune();
    pinned.forEach(visit);
    grid.forEachHead((head) => visit(grid.u32(head, L.GENOTYPE)));
    return ordered;
  }
}
