// The stored form of a grid: a chunk with the last tick's events, then a chunk of columns for each run of rows.
// A genotype is written where its first bot is, and later bots name it by its number in that order.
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
import { Holds, holdsOf } from './contents.ts';
import type { BotsSetup } from './geometry.ts';
import { type Grid, ORGAN_DIRECTIONS } from './grid.ts';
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

const EVENTS: readonly number[] = [L.BIRTHS, L.DEATHS, L.MOVES, L.FROM_SUN, L.FROM_BITES, L.FROM_FOOD];
const CELLS_PER_CHUNK = 65_536;
/** The origin and the parent's origin. */
const LINEAGE_WORDS = 4;
const NEW_GENOTYPE = 0;

function* rowRuns({ width, height }: BotsSetup): Generator<[first: number, end: number]> {
  const rows = Math.floor(CELLS_PER_CHUNK / width);
  for (let first = 0; first < height; first += rows) yield [first, Math.min(first + rows, height)];
}

class GridWriter {
  readonly out: Columns<Column, ByteWriter> = columnWriters(COLUMNS);
  /** By slot; from 1. */
  private readonly numbers: Uint32Array;
  private genotypes = 0;

  constructor(
    private readonly grid: Grid,
    private readonly setup: BotsSetup,
  ) {
    this.numbers = new Uint32Array(grid.slots);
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
    const genotype = grid.u32(head, L.GENOTYPE);
    const slot = grid.slotOf(genotype);
    out.genotype.u32(this.numbers[slot]);
    if (this.numbers[slot] === NEW_GENOTYPE) {
      this.numbers[slot] = ++this.genotypes;
      out.genes.words(grid.view, genotype, GENES / 4);
      out.lineage.words(grid.view, grid.kernel.lineageOf(genotype), LINEAGE_WORDS);
    }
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

export function* saveGrid(grid: Grid, setup: BotsSetup): Generator<Uint8Array> {
  const chunk = new ByteWriter();
  for (const counter of EVENTS) chunk.f64(grid.counter(counter));
  yield chunk.take();
  const writer = new GridWriter(grid, setup);
  for (const [first, end] of rowRuns(setup)) {
    for (let y = first; y < end; y++) writer.writeRow(y);
    yield joinColumns(writer.out, chunk);
  }
}

function readGenes(column: ByteReader, count: number): Uint8Array {
  const genes = column.bytes(count);
  let bits = 0;
  for (const gene of genes) bits |= gene;
  checkPossible(bits < GENES);
  return genes;
}

function readGenotype(grid: Grid, from: Columns<Column, ByteReader>, known: number[]): number {
  const number = from.genotype.u32();
  checkPossible(number <= known.length);
  if (number !== NEW_GENOTYPE) return known[number - 1];
  const genotype = grid.kernel.allocate();
  grid.bytes.set(readGenes(from.genes, GENES), genotype);
  grid.kernel.enrol(genotype, from.lineage.u32(), from.lineage.u32(), from.lineage.u32(), from.lineage.u32());
  known.push(genotype);
  return genotype;
}

function readBot(
  grid: Grid,
  setup: BotsSetup,
  from: Columns<Column, ByteReader>,
  head: number,
  genotype: number,
): void {
  const [energy, pointer] = [from.energy.u16(), from.pointer.u8()];
  checkPossible(energy > 0 && pointer < GENES);
  grid.kernel.addBot(head, genotype, energy, setup.tick);
  setBotState(grid, head, from.age.u32(), pointer, from.looks.u8());
  for (const field of [L.BITE_MARK, L.BITES_SHARE, L.FOOD_SHARE]) grid.setU8(head, field, from.looks.u8());
  for (const direction of ORGAN_DIRECTIONS[from.organs.u8()]) {
    const genes = readGenes(from.organGenes, organLength(setup.params));
    const organPointer = from.organState.u8();
    checkPossible(organPointer < genes.length && grid.bytes[grid.kernel.beside(head, direction)] === L.EMPTY);
    grid.setU8(addOrgan(grid, head, direction, organPointer, genes), L.BITE_MARK, from.organState.u8());
  }
}

export function restoreGrid(grid: Grid, setup: BotsSetup, chunks: Iterator<Uint8Array>): void {
  const events = new ByteReader(nextChunk(chunks));
  for (const counter of EVENTS) {
    const value = events.f64();
    checkPossible(Number.isSafeInteger(value));
    grid.setCounter(counter, value);
  }
  const genotypes: number[] = [];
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
        else readBot(grid, setup, from, cell, readGenotype(grid, from, genotypes));
      }
    }
  }
}
