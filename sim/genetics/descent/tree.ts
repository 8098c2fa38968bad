// The tree of genotypes in a kernel's memory. A genotype is the address of its genes.
import type { GenotypeFacts } from '../../core/descent.ts';
import { finish } from '../../core/steps.ts';
import type { Creatures } from './creatures.ts';
import * as L from './layout.ts';
import type { GeneticMemory } from './memory.ts';

/** Pruning waits until the ancestors have doubled, and grown by this many more. */
const LEAST_GROWTH = 512;
const SLOTS_PER_PART = 512 * L.SLOTS_PER_WORD;

export class Tree {
  /** For a tracer, which reads what is about to be dropped. */
  beforePruning: (() => void) | null = null;
  private readonly lineages: number;
  private readonly statuses: number;
  private readonly familiesBias: number;
  private readonly tradeByLabel = new Uint8Array(L.UNKNOWN_FAMILY + 1);
  /** An upper bound on the number of ancestors. */
  private ancestors = 0;
  private ancestorsWhenPruned = 0;
  /** The pruning under way, which whoever prunes next must carry on. */
  private pruning: Generator<void> | null = null;

  constructor(
    readonly memory: GeneticMemory,
    readonly creatures: Creatures,
  ) {
    this.lineages = memory.get(L.HEADER.LINEAGES);
    this.statuses = memory.get(L.HEADER.STATUSES);
    this.familiesBias = memory.get(L.HEADER.FAMILIES_BIAS) | 0;
  }

  private lineageAt(genotype: number): number {
    return this.lineages + this.memory.slotOf(genotype) * L.LINEAGE.BYTES;
  }

  private familyAt(genotype: number): number {
    return this.familiesBias + (genotype >>> 6);
  }

  /** 0 for a root. */
  parentOf(genotype: number): number {
    return this.memory.get(this.lineageAt(genotype) + L.LINEAGE.PARENT);
  }

  holdersOf(genotype: number): number {
    return this.memory.get(this.memory.notesOf(genotype) + L.NOTES.HOLDERS);
  }

  isExtinct(genotype: number): boolean {
    return (this.memory.bytes[this.statuses + this.memory.slotOf(genotype)] & L.EXTINCT) !== 0;
  }

  /** The first tick at which no creature had it, or null if it is alive. */
  diedAt(genotype: number): number | null {
    return this.isExtinct(genotype) ? this.memory.get(this.memory.notesOf(genotype) + L.DIED_AT) : null;
  }

  /** The label of its nearest pinned ancestor, or its own if it is pinned. */
  inheritedLabel(genotype: number): number {
    return this.memory.bytes[this.familyAt(genotype)];
  }

  /** A mutant of another trade is in no family, until it founds one. Without trades, all have trade 0. */
  labelWithin(trade: number, inherited: number): number {
    return trade === this.tradeByLabel[inherited] ? inherited : L.NO_FAMILY;
  }

  /** The byte that stands for its family. */
  labelOf(genotype: number): number {
    return this.labelWithin(this.creatures.trades?.ofGenotype(genotype) ?? 0, this.inheritedLabel(genotype));
  }

  /** The family label of a creature's genotype. */
  labelAt(head: number): number {
    const { creatures } = this;
    return this.labelWithin(creatures.trades?.ofHead(head) ?? 0, this.inheritedLabel(creatures.genotypeOf(head)));
  }

  /** Whether its line has died out. The tree must just have been pruned. */
  isDeadEnd(genotype: number): boolean {
    return (this.memory.bytes[this.statuses + this.memory.slotOf(genotype)] & (L.EXTINCT | L.ANCESTOR)) === L.EXTINCT;
  }

  originOf(genotype: number): Omit<GenotypeFacts, 'genome'> {
    const { memory } = this;
    const at = memory.kernel.lineageOf(genotype);
    return {
      place: memory.get(at + L.LINEAGE.PLACE),
      born: memory.get(at + L.LINEAGE.BORN),
      depth: memory.get(at + L.LINEAGE.DEPTH),
    };
  }

  describe(genotype: number): GenotypeFacts {
    return { ...this.originOf(genotype), genome: this.memory.genesOf(genotype) };
  }

  private mark(genotype: number, bits: number): void {
    const at = this.statuses + this.memory.slotOf(genotype);
    if (this.memory.bytes[at] === 0) this.ancestors++;
    this.memory.bytes[at] |= bits;
  }

  /** Its descendants get the label from `handDownFamilies`. */
  pin(genotype: number, label: number): void {
    this.mark(genotype, L.PINNED);
    this.tradeByLabel[label] = this.creatures.trades?.ofGenotype(genotype) ?? 0;
    this.memory.bytes[this.familyAt(genotype)] = label;
  }

  unpin(genotype: number): void {
    this.mark(genotype, L.ANCESTOR);
    this.memory.bytes[this.statuses + this.memory.slotOf(genotype)] &= ~L.PINNED;
  }

  /** Enters a genotype whose genes are in place, after its parent. */
  restore(
    genotype: number,
    { place, born, depth }: Omit<GenotypeFacts, 'genome'>,
    parent: number,
    diedAt: number | null,
  ): void {
    const { memory } = this;
    if (parent) this.mark(parent, L.ANCESTOR);
    if (diedAt === null) {
      memory.kernel.enrol(genotype, place, born, parent, depth);
      return;
    }
    const at = this.lineageAt(genotype);
    memory.set(at + L.LINEAGE.PLACE, place);
    memory.set(at + L.LINEAGE.BORN, born);
    memory.set(at + L.LINEAGE.PARENT, parent);
    memory.set(at + L.LINEAGE.DEPTH, depth);
    memory.set(memory.notesOf(genotype) + L.DIED_AT, diedAt);
    this.mark(genotype, L.EXTINCT);
  }

  /** Call it once all genotypes are restored. They were pruned when they were stored. */
  endRestoring(): void {
    this.ancestorsWhenPruned = this.ancestors;
  }

  prune(): void {
    finish(this.pruneInParts());
  }

  /** Between its parts the tree can be read, but not changed. If it is broken off, it does the rest at once. */
  *pruneInParts(): Generator<void> {
    this.pruning ??= this.pruningPasses();
    const { pruning } = this;
    try {
      while (!pruning.next().done) yield;
    } finally {
      finish(pruning);
    }
  }

  private *pruningPasses(): Generator<void> {
    const { kernel, counters } = this.memory;
    this.beforePruning?.();
    if (this.ancestors + counters.take(L.SCRATCH.NEW_ANCESTORS) > 0) {
      yield* this.overSlots(kernel.markBranches);
      yield* this.overSlots(kernel.bypassPrunable);
      this.ancestors = 0;
      yield* this.overSlots((first, end) => {
        this.ancestors += kernel.dropPrunable(first, end);
      });
    }
    this.ancestorsWhenPruned = this.ancestors;
    this.pruning = null;
  }

  private *overSlots(pass: (first: number, end: number) => void): Generator<void> {
    const { slots } = this.memory;
    for (let first = 0; first < slots; first += SLOTS_PER_PART) {
      if (first > 0) yield;
      pass(first, Math.min(slots, first + SLOTS_PER_PART));
    }
  }

  /** Call it before each tick. It prunes when that is due, and limits new ancestors so that the slots cannot run out. */
  makeRoom(threads: number): void {
    const { memory, ancestorsWhenPruned } = this;
    const { population } = this.creatures;
    this.ancestors += memory.counters.take(L.SCRATCH.NEW_ANCESTORS);
    const isShort = memory.ancestorSlots - this.ancestors < population;
    const growth = this.ancestors - ancestorsWhenPruned;
    if (growth > ancestorsWhenPruned + LEAST_GROWTH || (isShort && growth > ancestorsWhenPruned / 8)) this.prune();
    const room = Math.max(0, memory.ancestorSlots - this.ancestors);
    // One creature makes one ancestor at most.
    memory.set(L.HEADER.ANCESTOR_ALLOWANCE, room >= population ? room : Math.floor(room / threads));
  }

  /** Only for a benchmark. It cannot be turned on again. */
  stopTracking(): void {
    this.memory.set(L.HEADER.ANCESTOR_ALLOWANCE, L.UNTRACKED);
  }
}
