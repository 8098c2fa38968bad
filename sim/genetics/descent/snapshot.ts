// The stored form of the descent: chunks of genotypes, parents first and each by how it differs from its parent, and
// then the family history, with the strains if any are named.
import { ByteWriter, checkPossible, columnWriters, joinColumns, nextChunk, splitColumns } from '../../core/bytes.ts';
import { GENES } from '../genome.ts';
import type { Families } from './families.ts';
import { FAMILY_HISTORY, type FamilyHistory, withFounders } from './family-history.ts';
import type { Tree } from './tree.ts';

const COLUMNS = ['parent', 'place', 'born', 'depth', 'isExtinct', 'lifetime', 'changes', 'positions', 'genes'] as const;
const GENOTYPES_PER_CHUNK = 32_768;

export function* saveDescent(
  { tree, history }: Families,
  ordered: readonly number[],
  numbers: Uint32Array,
  strains: object | undefined,
): Generator<Uint8Array> {
  const { memory } = tree;
  const out = columnWriters(COLUMNS);
  const chunk = new ByteWriter();
  for (let index = 0; index < ordered.length; index++) {
    const genotype = ordered[index];
    const parent = tree.parentOf(genotype);
    const diedAt = tree.diedAt(genotype);
    const { place, born, depth } = tree.originOf(genotype);
    out.parent.u32(parent && index + 1 - numbers[memory.slotOf(parent)]);
    out.place.u32(place);
    out.born.u32(born);
    out.depth.u32(depth);
    out.isExtinct.u8(Number(diedAt !== null));
    if (diedAt !== null) out.lifetime.u32(diedAt - born);
    if (parent) {
      const before = out.genes.length;
      for (let word = 0; word < GENES; word += 4) {
        if (memory.get(genotype + word) === memory.get(parent + word)) continue;
        for (let position = word; position < word + 4; position++) {
          if (memory.bytes[genotype + position] === memory.bytes[parent + position]) continue;
          out.positions.u8(position);
          out.genes.u8(memory.bytes[genotype + position]);
        }
      }
      out.changes.u8(out.genes.length - before);
    } else {
      out.genes.words(memory.view, genotype, GENES / 4);
    }
    if ((index + 1) % GENOTYPES_PER_CHUNK === 0 || index + 1 === ordered.length) yield joinColumns(out, chunk);
  }
  const families = history.families.map((family) => withFounders(family, (founder) => numbers[memory.slotOf(founder)]));
  yield new TextEncoder().encode(JSON.stringify({ ...history, families, strains }));
}

export function checkGenes(genes: Uint8Array): Uint8Array {
  let bits = 0;
  for (const gene of genes) bits |= gene;
  checkPossible(bits < GENES);
  return genes;
}

/** Returns the genotypes in their stored order. */
export function restoreGenotypes(tree: Tree, count: number, chunks: Iterator<Uint8Array>): number[] {
  const { memory } = tree;
  const known: number[] = [];
  let living = 0;
  let extinct = 0;
  while (known.length < count) {
    const from = splitColumns(COLUMNS, nextChunk(chunks));
    for (const end = Math.min(count, known.length + GENOTYPES_PER_CHUNK); known.length < end; ) {
      const back = from.parent.u32();
      const isExtinct = from.isExtinct.u8() !== 0;
      checkPossible(back <= known.length && (isExtinct ? ++extinct <= memory.ancestorSlots : ++living <= memory.cells));
      const genotype = memory.kernel.allocate();
      const parent = back && known[known.length - back];
      if (parent) {
        memory.bytes.copyWithin(genotype, parent, parent + GENES);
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
      known.push(genotype);
    }
  }
  return known;
}

export function restoreFamilyHistory(genotypes: readonly number[], json: unknown): FamilyHistory {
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
