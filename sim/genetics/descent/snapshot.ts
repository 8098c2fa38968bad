// The stored form of the descent: chunks of genotypes, parents first and each by how it differs from its parent, and
// then the family history, with the strains if any are named.
import {
  type ByteReader,
  ByteWriter,
  type Columns,
  checkPossible,
  joinColumns,
  nextChunk,
  splitColumns,
} from '../../core/bytes.ts';
import { GENES } from '../genome.ts';
import { FAMILY_HISTORY, type FamilyHistory, withFounders } from './family-history.ts';
import { LINEAGE } from './layout.ts';
import type { Numbering } from './numbering.ts';
import type { Tree } from './tree.ts';

const COLUMNS = ['parent', 'place', 'born', 'depth', 'isExtinct', 'lifetime', 'changes', 'positions', 'genes'] as const;
const GENOTYPES_PER_CHUNK = 32_768;
const GENOTYPES_PER_STEP = 2048;

/** One serves all worlds, so that a snapshot leaves no garbage. */
class GenotypeWriter {
  private readonly parent = new Uint32Array(GENOTYPES_PER_CHUNK);
  private readonly place = new Uint32Array(GENOTYPES_PER_CHUNK);
  private readonly born = new Uint32Array(GENOTYPES_PER_CHUNK);
  private readonly depth = new Uint32Array(GENOTYPES_PER_CHUNK);
  private readonly isExtinct = new Uint8Array(GENOTYPES_PER_CHUNK);
  private readonly lifetime = new ByteWriter();
  private readonly changes = new ByteWriter();
  private readonly positions = new ByteWriter();
  private readonly genes = new ByteWriter();

  /** Of `count` genotypes, from the number `first` on. */
  chunkOf(tree: Tree, numbering: Numbering, first: number, count: number): Uint8Array {
    const { view, kernel } = tree.memory;
    for (let index = 0; index < count; index++) {
      const genotype = numbering.genotypeOf(first + index);
      const lineage = kernel.lineageOf(genotype);
      const parent = view.getUint32(lineage + LINEAGE.PARENT, true);
      const born = view.getUint32(lineage + LINEAGE.BORN, true);
      const diedAt = tree.diedAt(genotype);
      this.parent[index] = parent && first + index - numbering.numberOf(parent);
      this.place[index] = view.getUint32(lineage + LINEAGE.PLACE, true);
      this.born[index] = born;
      this.depth[index] = view.getUint32(lineage + LINEAGE.DEPTH, true);
      this.isExtinct[index] = diedAt === null ? 0 : 1;
      if (diedAt !== null) this.lifetime.u32(diedAt - born);
      if (parent) this.writeChanges(view, genotype, parent);
      else this.writeGenes(view, genotype);
    }
    return joinColumns(COLUMNS, {
      parent: this.parent.subarray(0, count),
      place: this.place.subarray(0, count),
      born: this.born.subarray(0, count),
      depth: this.depth.subarray(0, count),
      isExtinct: this.isExtinct.subarray(0, count),
      lifetime: this.lifetime.take(),
      changes: this.changes.take(),
      positions: this.positions.take(),
      genes: this.genes.take(),
    });
  }

  private writeGenes(view: DataView, genotype: number): void {
    const { genes } = this;
    genes.length = copyGenes(view, genotype, genes.roomFor(GENES), genes.length);
  }

  private writeChanges(view: DataView, genotype: number, parent: number): void {
    const { positions, genes } = this;
    const before = genes.length;
    const toPositions = positions.roomFor(GENES);
    const toGenes = genes.roomFor(GENES);
    for (let word = 0; word < GENES; word += 4) {
      const own = view.getInt32(genotype + word, true);
      for (let changed = own ^ view.getInt32(parent + word, true); changed !== 0; ) {
        // The lowest byte that differs.
        const shift = (31 - Math.clz32(changed & -changed)) & ~7;
        toPositions.setUint8(positions.length++, word + (shift >> 3));
        toGenes.setUint8(genes.length++, own >> shift);
        changed &= ~(0xff << shift);
      }
    }
    this.changes.u8(genes.length - before);
  }
}

let writer: GenotypeWriter | undefined;

/** Returns where the copy ends. For so few bytes this is much quicker than making a view to copy from. */
export function copyGenes(source: DataView, genotype: number, target: DataView, at: number): number {
  for (let word = 0; word < GENES; word += 4) target.setInt32(at + word, source.getInt32(genotype + word, true), true);
  return at + GENES;
}

/** As `Chunks`. */
export function* genotypeChunks(tree: Tree, numbering: Numbering): Generator<Uint8Array | number> {
  writer ??= new GenotypeWriter();
  for (let done = 0; done < numbering.count; done += GENOTYPES_PER_CHUNK) {
    yield done / numbering.count;
    yield writer.chunkOf(tree, numbering, done + 1, Math.min(GENOTYPES_PER_CHUNK, numbering.count - done));
  }
}

export function historyChunk(history: FamilyHistory, numbering: Numbering, strains: object | undefined): Uint8Array {
  const families = history.families.map((family) => withFounders(family, (founder) => numbering.numberOf(founder)));
  return new TextEncoder().encode(JSON.stringify({ ...history, families, strains }));
}

export function checkGenes(genes: Uint8Array): Uint8Array {
  let bits = 0;
  for (const gene of genes) bits |= gene;
  checkPossible(bits < GENES);
  return genes;
}

type GenotypeColumns = Columns<(typeof COLUMNS)[number], ByteReader>;

function readGenotype(tree: Tree, from: GenotypeColumns, parent: number, isExtinct: boolean): number {
  const { memory } = tree;
  const genotype = memory.kernel.allocate();
  if (parent) {
    copyGenes(memory.view, parent, memory.view, genotype);
    for (let left = from.changes.u8(); left > 0; left--) {
      const position = from.positions.u8();
      const gene = from.genes.u8();
      checkPossible((position | gene) < GENES);
      memory.bytes[genotype + position] = gene;
    }
  } else {
    memory.bytes.set(checkGenes(from.genes.bytes(GENES)), genotype);
  }
  const origin = { place: from.place.u32(), born: from.born.u32(), depth: from.depth.u32() };
  tree.restore(genotype, origin, parent, isExtinct ? origin.born + from.lifetime.u32() : null);
  return genotype;
}

/** Returns the genotypes in their stored order. */
export function* restoreGenotypes(
  tree: Tree,
  count: number,
  chunks: Iterator<Uint8Array>,
): Generator<void, Uint32Array> {
  const { memory } = tree;
  checkPossible(count <= memory.slots);
  const known = new Uint32Array(count);
  let living = 0;
  let extinct = 0;
  for (let index = 0; index < count; ) {
    const from = splitColumns(COLUMNS, nextChunk(chunks));
    for (const end = Math.min(count, index + GENOTYPES_PER_CHUNK); index < end; index++) {
      if (index % GENOTYPES_PER_STEP === 0) yield;
      const back = from.parent.u32();
      const isExtinct = from.isExtinct.u8() !== 0;
      checkPossible(back <= index && (isExtinct ? ++extinct <= memory.ancestorSlots : ++living <= memory.cells));
      known[index] = readGenotype(tree, from, back && known[index - back], isExtinct);
    }
  }
  tree.endRestoring();
  return known;
}

/** Call it once the creatures are restored. A living genotype must have a holder. */
export function* checkHolders(tree: Tree, genotypes: Uint32Array): Generator<void> {
  for (let first = 0; first < genotypes.length; first += GENOTYPES_PER_CHUNK) {
    const part = genotypes.subarray(first, first + GENOTYPES_PER_CHUNK);
    checkPossible(part.every((genotype) => tree.isExtinct(genotype) || tree.holdersOf(genotype) > 0));
    yield;
  }
}

export function restoreFamilyHistory(genotypes: Uint32Array, json: unknown): FamilyHistory {
  const history = FAMILY_HISTORY.parse(json);
  checkPossible(history.samples.length > 0);
  history.families = history.families.map((family) =>
    withFounders(family, (number) => {
      checkPossible(number >= 1 && number <= genotypes.length);
      return genotypes[number - 1];
    }),
  );
  return history;
}
