// The stored form of a grid: a chunk that the world lays out, the chunks of the descent, and a chunk of columns for
// each run of rows.

import { type ByteReader, ByteWriter, type Columns, checkPossible, nextChunk, splitColumns } from '../../core/bytes.ts';
import type { Accounts } from '../accounts/accounts.ts';
import { type FamilyHistory, foundersOf } from '../descent/family-history.ts';
import { Numbering } from '../descent/numbering.ts';
import {
  checkGenes,
  checkHolders,
  genotypeChunks,
  historyChunk,
  restoreFamilyHistory,
  restoreGenotypes,
} from '../descent/snapshot.ts';
import type { Tree } from '../descent/tree.ts';
import { LAST_GENERATION, MOST_YOUNG } from '../strains/layout.ts';
import { COLUMNS, cellChunks, rowRuns } from './cell-columns.ts';
import { Holds } from './contents.ts';
import type { GridSetup } from './geometry.ts';
import { type Grid, ORGAN_DIRECTIONS } from './grid.ts';
import * as L from './layout.ts';
import { addOrgan, setBotState } from './populate.ts';
import { GENES } from './rules.ts';

type Column = (typeof COLUMNS)[number];

/** Of a world's `Families`. A copy has no accounts to collect. */
export interface SavedFamilies {
  readonly tree: Tree;
  readonly history: FamilyHistory;
  readonly accounts?: Accounts;
}

/** As `Chunks`. */
export function* saveGrid(
  grid: Grid,
  { tree, history, accounts }: SavedFamilies,
  setup: GridSetup,
  writeHeading: (out: ByteWriter, genotypes: number) => void,
): Generator<Uint8Array | number> {
  accounts?.collect();
  for (const _ of tree.pruneInParts()) yield 0;
  const numbering = new Numbering(tree, history.families.flatMap(foundersOf));
  try {
    for (const _ of numbering.addLiving()) yield 0;
    const heading = new ByteWriter();
    writeHeading(heading, numbering.count);
    yield heading.take();
    // A genotype takes about as long as four cells.
    const split = numbering.count / (numbering.count + grid.cells / 4);
    for (const chunk of genotypeChunks(tree, numbering)) yield typeof chunk === 'number' ? chunk * split : chunk;
    yield historyChunk(history, numbering, grid.strains.save());
    for (const chunk of cellChunks(grid, setup, numbering))
      yield typeof chunk === 'number' ? split + chunk * (1 - split) : chunk;
  } finally {
    numbering.release();
  }
}

export type GenotypeReader = (from: Columns<Column, ByteReader>) => number;

function genotypesByNumber(genotypes: Uint32Array, tree: Tree): GenotypeReader {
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

function readRow(
  grid: Grid,
  setup: GridSetup,
  from: Columns<Column, ByteReader>,
  y: number,
  readGenotype: GenotypeReader,
): void {
  for (let cell = grid.cellAt(0, y), end = cell + setup.width; cell < end; cell++) {
    const holds = from.holds.u8();
    if (holds === Holds.nothing) continue;
    checkPossible(holds <= Holds.water && grid.bytes[cell] === L.EMPTY);
    if (holds === Holds.wall) grid.bytes[cell] = L.WALL;
    else if (holds === Holds.water) grid.bytes[cell] = L.WATER;
    else if (holds === Holds.food) grid.kernel.placeFood(cell, from.foodEnergy.u16(), setup.tick - from.foodAge.u32());
    else readBot(grid, setup, from, cell, readGenotype(from));
  }
}

export function* restoreCells(
  grid: Grid,
  setup: GridSetup,
  chunks: Iterator<Uint8Array>,
  readGenotype: GenotypeReader,
): Generator<void> {
  for (const [first, end] of rowRuns(setup)) {
    const from = splitColumns(COLUMNS, nextChunk(chunks));
    for (let y = first; y < end; y++) {
      readRow(grid, setup, from, y, readGenotype);
      yield;
    }
  }
}

/** Reads the chunks after the first. `count` is the number of genotypes, which that one held. */
export function* restoreGrid(
  grid: Grid,
  tree: Tree,
  setup: GridSetup,
  chunks: Iterator<Uint8Array>,
  count: number,
): Generator<void, FamilyHistory> {
  const genotypes = yield* restoreGenotypes(tree, count, chunks);
  const json = JSON.parse(new TextDecoder().decode(nextChunk(chunks)));
  const history = restoreFamilyHistory(genotypes, json);
  grid.strains.restore(json.strains);
  yield* restoreCells(grid, setup, chunks, genotypesByNumber(genotypes, tree));
  yield* checkHolders(tree, genotypes);
  return history;
}
