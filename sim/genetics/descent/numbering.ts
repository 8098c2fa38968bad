// Numbers the genotypes of the pruned tree from 1, parents first, in an order that is the same in any replay.
import type { Tree } from './tree.ts';

/** A resizable buffer gives its pages back as it shrinks. Any other would wait for the garbage collector. */
function releasableWords(length: number): Uint32Array<ArrayBuffer> {
  const bytes = length * Uint32Array.BYTES_PER_ELEMENT;
  return new Uint32Array(new ArrayBuffer(bytes, { maxByteLength: bytes }), 0, length);
}

export class Numbering {
  count = 0;
  private readonly bySlot: Uint32Array<ArrayBuffer>;
  private readonly inOrder: Uint32Array<ArrayBuffer>;

  /** The tree must just have been pruned. The pinned genotypes get the first numbers. */
  constructor(
    private readonly tree: Tree,
    pinned: readonly number[],
  ) {
    const { count, end } = tree.memory.slotsInUse();
    this.bySlot = releasableWords(end);
    this.inOrder = releasableWords(count);
    for (const genotype of pinned) this.add(genotype);
  }

  /** Numbers the genotypes of the living, in their order, and their ancestors. */
  *addLiving(): Generator<void> {
    const { creatures } = this.tree;
    yield* creatures.forEachHeadInParts((head) => this.add(creatures.genotypeOf(head)));
  }

  private add(genotype: number): void {
    const { tree } = this;
    let line = 0;
    for (let each = genotype; each && this.numberOf(each) === 0; each = tree.parentOf(each)) line++;
    this.count += line;
    for (let each = genotype, number = this.count; line > 0; each = tree.parentOf(each), number--, line--) {
      this.bySlot[tree.memory.slotOf(each)] = number;
      this.inOrder[number - 1] = each;
    }
  }

  numberOf(genotype: number): number {
    return this.bySlot[this.tree.memory.slotOf(genotype)];
  }

  genotypeOf(number: number): number {
    return this.inOrder[number - 1];
  }

  /** Frees its memory at once. */
  release(): void {
    this.bySlot.buffer.resize(0);
    this.inOrder.buffer.resize(0);
  }
}
