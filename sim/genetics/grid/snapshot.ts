// The stored form of a grid: a chunk that the world lays out, the chunks of the descent, and a chunk of columns for
// each run of rows.

import {
  type ByteReader,
  ByteWriter,
  type Columns,
  checkPossible,
  columnWriters,
  joinColumns,
  nextChunk,
  splitColumns,
} from '../../core/bytes.ts';
import type { Families } from '../descent/families.ts';
import type { FamilyHistory } from '../descent/family-history.ts';
import { checkGenes, restoreFamilyHistory, restoreGenotypes, saveDescent } from '../descent/snapshot.ts';
import type { Tree } from '../descent/tree.ts';
import { LAST_GENERATION, MOST_YOUNG } from '../strains/layout.ts';
import { Holds, holdsOf } from './contents.ts';
import type { GridSetup } from './geometry.ts';
import { type Grid, ORGAN_DIRECTIONS } from './grid.ts';
import * as L from './layout.ts';
import { addOrgan, setBotState } from './populate.ts';
import { GENES } from './rules.ts';

const COLUMNS = [
  'holds',
  'foodEnergy',
  'foodAge',
  'genotype',
  'genes',
  'lineage',
  'energy',
  'age',
  'pointer',
  'organs',
  'looks',
  'organState',
  'organGenes',
  // Release 0.1.0 lacks these two.
  'generation',
  'young',
] as const;
/** For a world in which a strain has been named. */
const COLUMNS_WITH_STRAINS = [...COLUMNS, 'strain'] as const;
type Column = (typeof COLUMNS_WITH_STRAINS)[number];

const CELLS_PER_CHUNK = 65_536;

function* rowRuns({ width, height }: GridSetup): Generator<[first: number, end: number]> {
  const rows = Math.floor(CELLS_PER_CHUNK / width);
  for (let first = 0; first < height; first += rows) yield [first, Math.min(first + rows, height)];
}

class GridWriter {
  readonly out: Columns<(typeof COLUMNS)[number], ByteWriter> & { readonly strain?: ByteWriter };
  private lastNumber = 0;

  constructor(
    private readonly grid: Grid,
    private readonly setup: GridSetup,
    /** Of the genotypes, by slot. */
    private readonly numbers: Uint32Array,
  ) {
    this.out = columnWriters(grid.strains.size > 0 ? COLUMNS_WITH_STRAINS : COLUMNS);
  }

  writeRow(y: number): void {
    const { grid, out } = this;
    for (let cell = grid.cellAt(0, y), end = cell + this.setup.width; cell < end; cell++) {
      const holds = holdsOf(grid.bytes[cell]);
      out.holds.u8(holds);
      if (holds === Holds.bot) this.writeBot(cell);
      if (holds !== Holds.food) continue;
      out.foodEnergy.u16(grid.u16(cell, L.ENERGY));
      out.foodAge.u32(grid.foodAge(cell, this.setup.tick));
    }
  }

  private writeBot(head: number): void {
    const { grid, out } = this;
    // Numbers are handed out in this same order, so the step from the last is mostly small.
    const number = this.numbers[grid.slotOf(grid.u32(head, L.GENOTYPE))];
    out.genotype.u32(number - this.lastNumber);
    this.lastNumber = number;
    out.energy.u16(grid.u16(head, L.ENERGY));
    out.age.u32(grid.u32(head, L.AGE));
    out.pointer.u8(grid.pointer(head));
    out.organs.u8(grid.u8(head, L.ORGANS));
    out.looks.u8(grid.u8(head, L.HUE));
    out.looks.u8(grid.u8(head, L.BITE_MARK));
    out.looks.u16(grid.u16(head, L.OWN));
    out.generation.u32(grid.generationOf(head));
    out.young.u16(grid.youngOf(head));
    out.strain?.u8(grid.strains.labelAt(head));
    for (const direction of ORGAN_DIRECTIONS[grid.u8(head, L.ORGANS)]) {
      const organ = grid.kernel.beside(head, direction);
      out.organState.u8(grid.pointer(organ));
      out.organState.u8(grid.u8(organ, L.BITE_MARK));
      for (let index = 0; index < grid.organLength; index++) out.organGenes.u8(grid.organGene(organ, index));
    }
  }
}

export function* saveGrid(
  grid: Grid,
  families: Families,
  setup: GridSetup,
  writeHeading: (out: ByteWriter, genotypes: number) => void,
): Generator<Uint8Array> {
  families.accounts.collect();
  const numbers = new Uint32Array(grid.slots);
  const ordered = families.tree.putInOrder(families.founders, numbers);
  const chunk = new ByteWriter();
  writeHeading(chunk, ordered.length);
  yield chunk.take();
  yield* saveDescent(families, ordered, numbers, grid.strains.save());
  const writer = new GridWriter(grid, setup, numbers);
  for (const [first, end] of rowRuns(setup)) {
    for (let y = first; y < end; y++) writer.writeRow(y);
    yield joinColumns(writer.out, chunk);
  }
}

export type GenotypeReader = (from: Columns<Column, ByteReader>) => number;

function genotypesByNumber(genotypes: readonly number[], tree: Tree): GenotypeReader {
  let number = 0;
  return (from) => {
    number = (number + from.genotype.u32()) >>> 0;
    checkPossible(number >= 1 && number <= genotypes.length && !tree.isExtinct(genotypes[number - 1]));
    return genotypes[number - 1];
  };
}

function readPedigree(grid: Grid, from: Columns<Column, ByteReader>, head: number): void {
  if (!from.generation.isAtEnd) {
    const generation = from.generation.u32();
    const young = from.young.u16();
    checkPossible(generation <= LAST_GENERATION && young <= MOST_YOUNG);
    grid.setPedigree(head, generation, young);
  }
  if (grid.strains.size > 0) grid.strains.restoreMember(head, from.strain.u8());
}

function readBot(
  grid: Grid,
  setup: GridSetup,
  from: Columns<Column, ByteReader>,
  head: number,
  genotype: number,
): void {
  const energy = from.energy.u16();
  const pointer = from.pointer.u8();
  checkPossible(energy > 0 && pointer < GENES);
  grid.kernel.addBot(head, genotype, energy, setup.tick);
  setBotState(grid, head, from.age.u32(), pointer, from.looks.u8());
  grid.setU8(head, L.BITE_MARK, from.looks.u8());
  grid.setOwnWord(head, from.looks.u16());
  readPedigree(grid, from, head);
  for (const direction of ORGAN_DIRECTIONS[from.organs.u8()]) {
    const genes = checkGenes(from.organGenes.bytes(grid.organLength));
    const organPointer = from.organState.u8();
    checkPossible(organPointer < genes.length && grid.bytes[grid.kernel.beside(head, direction)] === L.EMPTY);
    grid.setU8(addOrgan(grid, head, direction, organPointer, genes), L.BITE_MARK, from.organState.u8());
  }
}

export function restoreCells(
  grid: Grid,
  setup: GridSetup,
  chunks: Iterator<Uint8Array>,
  readGenotype: GenotypeReader,
): void {
  for (const [first, end] of rowRuns(setup)) {
    const from = splitColumns(COLUMNS_WITH_STRAINS, nextChunk(chunks));
    for (let y = first; y < end; y++) {
      for (let cell = grid.cellAt(0, y), last = cell + setup.width; cell < last; cell++) {
        const holds = from.holds.u8();
        if (holds === Holds.nothing) continue;
        checkPossible(holds <= Holds.water && grid.bytes[cell] === L.EMPTY);
        if (holds === Holds.wall) grid.bytes[cell] = L.WALL;
        else if (holds === Holds.water) grid.bytes[cell] = L.WATER;
        else if (holds === Holds.food)
          grid.kernel.placeFood(cell, from.foodEnergy.u16(), setup.tick - from.foodAge.u32());
        else readBot(grid, setup, from, cell, readGenotype(from));
      }
    }
  }
}

/** Reads the chunks after the first. `count` is the number of genotypes, which that one held. */
export function restoreGrid(
  grid: Grid,
  tree: Tree,
  setup: GridSetup,
  chunks: Iterator<Uint8Array>,
  count: number,
): FamilyHistory {
  const genotypes = restoreGenotypes(tree, count, chunks);
  const json = JSON.parse(new TextDecoder().decode(nextChunk(chunks)));
  const history = restoreFamilyHistory(genotypes, json);
  grid.strains.restore(json.strains);
  restoreCells(grid, setup, chunks, genotypesByNumber(genotypes, tree));
  checkPossible(genotypes.every((genotype) => tree.isExtinct(genotype) || tree.holdersOf(genotype) > 0));
  return history;
}
