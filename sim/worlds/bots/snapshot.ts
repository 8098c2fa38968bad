// The stored form of a grid: a chunk with the last tick's events, the layout's version and the number of genotypes;
// the chunks of the descent; and a chunk of columns for each run of rows.
// The first layout has no version and no descent. There a genotype is written where its first bot is.

import {
  ByteReader,
  ByteWriter,
  type Columns,
  checkPossible,
  columnWriters,
  joinColumns,
  nextChunk,
  splitColumns,
} from '../../core/bytes.ts';
import type { Families } from '../../genetics/descent/families.ts';
import { type FamilyHistory, newFamilyHistory } from '../../genetics/descent/family-history.ts';
import { checkGenes, restoreFamilyHistory, restoreGenotypes, saveDescent } from '../../genetics/descent/snapshot.ts';
import type { Tree } from '../../genetics/descent/tree.ts';
import { Holds, holdsOf } from './contents.ts';
import type { BotsSetup } from './geometry.ts';
import { type Grid, ORGAN_DIRECTIONS } from './grid.ts';
import { BOTS_FIRSTS } from './habits.ts';
import * as L from './layout.ts';
import { organLength } from './params.ts';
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
] as const;
type Column = (typeof COLUMNS)[number];

/** The event statistics that start every snapshot. The list never changes: any other is stored with its name. */
const FIRST_EVENTS: readonly string[] = [
  'births',
  'deaths',
  'moves',
  'energyFromSun',
  'energyFromBites',
  'energyFromFood',
];
const CELLS_PER_CHUNK = 65_536;
export const SNAPSHOT_LAYOUT = 2;
const NEW_GENOTYPE = 0;
const PARENT_ORIGIN_BYTES = 8;

function* rowRuns({ width, height }: BotsSetup): Generator<[first: number, end: number]> {
  const rows = Math.floor(CELLS_PER_CHUNK / width);
  for (let first = 0; first < height; first += rows) yield [first, Math.min(first + rows, height)];
}

class GridWriter {
  readonly out: Columns<Column, ByteWriter> = columnWriters(COLUMNS);
  private lastNumber = 0;

  constructor(
    private readonly grid: Grid,
    private readonly setup: BotsSetup,
    /** Of the genotypes, by slot. */
    private readonly numbers: Uint32Array,
  ) {}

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
    out.looks.u8(grid.u8(head, L.BITES_SHARE));
    out.looks.u8(grid.u8(head, L.FOOD_SHARE));
    for (const direction of ORGAN_DIRECTIONS[grid.u8(head, L.ORGANS)]) {
      const organ = grid.kernel.beside(head, direction);
      out.organState.u8(grid.pointer(organ));
      out.organState.u8(grid.u8(organ, L.BITE_MARK));
      for (let index = 0; index < organLength(this.setup.params); index++)
        out.organGenes.u8(grid.organGene(organ, index));
    }
  }
}

export function* saveGrid(grid: Grid, families: Families, setup: BotsSetup): Generator<Uint8Array> {
  const numbers = new Uint32Array(grid.slots);
  const ordered = families.tree.putInOrder(families.founders, numbers);
  const chunk = new ByteWriter();
  grid.counters.saveEvents(chunk, FIRST_EVENTS);
  chunk.u32(SNAPSHOT_LAYOUT);
  chunk.u32(ordered.length);
  grid.counters.saveOtherEvents(chunk, FIRST_EVENTS);
  yield chunk.take();
  yield* saveDescent(families, ordered, numbers);
  const writer = new GridWriter(grid, setup, numbers);
  for (const [first, end] of rowRuns(setup)) {
    for (let y = first; y < end; y++) writer.writeRow(y);
    yield joinColumns(writer.out, chunk);
  }
}

type GenotypeReader = (from: Columns<Column, ByteReader>) => number;

function genotypesByNumber(genotypes: readonly number[], tree: Tree): GenotypeReader {
  let number = 0;
  return (from) => {
    number = (number + from.genotype.u32()) >>> 0;
    checkPossible(number >= 1 && number <= genotypes.length && !tree.isExtinct(genotypes[number - 1]));
    return genotypes[number - 1];
  };
}

/** Their ancestors were not kept, so each is a root. */
function genotypesOfFirstLayout(grid: Grid): GenotypeReader {
  const known: number[] = [];
  return (from) => {
    const number = from.genotype.u32();
    checkPossible(number <= known.length);
    if (number !== NEW_GENOTYPE) return known[number - 1];
    const genotype = grid.kernel.allocate();
    grid.bytes.set(checkGenes(from.genes.bytes(GENES)), genotype);
    grid.kernel.enrol(genotype, from.lineage.u32(), from.lineage.u32(), 0, 0);
    from.lineage.bytes(PARENT_ORIGIN_BYTES);
    known.push(genotype);
    return genotype;
  };
}

function readBot(
  grid: Grid,
  setup: BotsSetup,
  from: Columns<Column, ByteReader>,
  head: number,
  genotype: number,
): void {
  const energy = from.energy.u16();
  const pointer = from.pointer.u8();
  checkPossible(energy > 0 && pointer < GENES);
  grid.kernel.addBot(head, genotype, energy, setup.tick);
  setBotState(grid, head, from.age.u32(), pointer, from.looks.u8());
  for (const field of [L.BITE_MARK, L.BITES_SHARE, L.FOOD_SHARE]) grid.setU8(head, field, from.looks.u8());
  for (const direction of ORGAN_DIRECTIONS[from.organs.u8()]) {
    const genes = checkGenes(from.organGenes.bytes(organLength(setup.params)));
    const organPointer = from.organState.u8();
    checkPossible(organPointer < genes.length && grid.bytes[grid.kernel.beside(head, direction)] === L.EMPTY);
    grid.setU8(addOrgan(grid, head, direction, organPointer, genes), L.BITE_MARK, from.organState.u8());
  }
}

function restoreCells(grid: Grid, setup: BotsSetup, chunks: Iterator<Uint8Array>, readGenotype: GenotypeReader): void {
  for (const [first, end] of rowRuns(setup)) {
    const from = splitColumns(COLUMNS, nextChunk(chunks));
    for (let y = first; y < end; y++) {
      for (let cell = grid.cellAt(0, y), last = cell + setup.width; cell < last; cell++) {
        const holds = from.holds.u8();
        if (holds === Holds.nothing) continue;
        checkPossible(holds <= Holds.bot && grid.bytes[cell] === L.EMPTY);
        if (holds === Holds.wall) grid.bytes[cell] = L.WALL;
        else if (holds === Holds.food)
          grid.kernel.placeFood(cell, from.foodEnergy.u16(), setup.tick - from.foodAge.u32());
        else readBot(grid, setup, from, cell, readGenotype(from));
      }
    }
  }
}

/** Release 0.1.0 kept both layouts side by side in one file. The first is the one that has no number. */
export function layoutOf(firstChunk: Uint8Array): number {
  const heading = new ByteReader(firstChunk);
  heading.bytes(FIRST_EVENTS.length * Float64Array.BYTES_PER_ELEMENT);
  return heading.isAtEnd ? 1 : heading.u32();
}

export function restoreGrid(
  grid: Grid,
  tree: Tree,
  setup: BotsSetup,
  chunks: Iterator<Uint8Array>,
  layout: number,
): FamilyHistory {
  const heading = new ByteReader(nextChunk(chunks));
  grid.counters.restoreEvents(heading, FIRST_EVENTS);
  if (layout === 1) {
    restoreCells(grid, setup, chunks, genotypesOfFirstLayout(grid));
    // The first layout did not store which firsts had happened, so in a running world none is announced.
    const told = Object.fromEntries(BOTS_FIRSTS.filter(() => setup.tick > 0).map(({ name }) => [name, setup.tick]));
    return { ...newFamilyHistory(setup.tick, grid.population), told };
  }
  checkPossible(heading.u32() === layout);
  const genotypes = restoreGenotypes(tree, heading.u32(), chunks);
  grid.counters.restoreOtherEvents(heading);
  const history = restoreFamilyHistory(genotypes, nextChunk(chunks));
  restoreCells(grid, setup, chunks, genotypesByNumber(genotypes, tree));
  checkPossible(genotypes.every((genotype) => tree.isExtinct(genotype) || tree.holdersOf(genotype) > 0));
  return history;
}
