// A run of a grid's rows as a snapshot's chunk. A column has a value for each cell, food, bot or organ, in reading order.
import { ByteWriter, joinColumns } from '../../core/bytes.ts';
import type { Numbering } from '../descent/numbering.ts';
import { HOLDS_BY_KIND, Holds, writeOrganGenes } from './contents.ts';
import type { GridSetup } from './geometry.ts';
import { type Grid, ORGAN_DIRECTIONS } from './grid.ts';
import * as L from './layout.ts';
import { DIRECTIONS } from './rules.ts';

export const COLUMNS = [
  'holds',
  'foodEnergy',
  'foodAge',
  'genotype',
  // Only the first layout of the bots has anything in these two.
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
  // Only a world in which a strain has been named has this one.
  'strain',
] as const;

const CELLS_PER_CHUNK = 65_536;
const NOTHING = new Uint8Array(0);

export function* rowRuns({ width, height }: GridSetup): Generator<[first: number, end: number]> {
  const rows = Math.floor(CELLS_PER_CHUNK / width);
  for (let first = 0; first < height; first += rows) yield [first, Math.min(first + rows, height)];
}

/** One serves all worlds, so that a snapshot leaves no garbage. Each loop is short enough for V8 to inline its calls. */
class CellWriter {
  private cells = 0;
  private foods = 0;
  private bots = 0;
  private readonly foodCells = new Int32Array(CELLS_PER_CHUNK);
  private readonly heads = new Int32Array(CELLS_PER_CHUNK);
  private readonly holds = new Uint8Array(CELLS_PER_CHUNK);
  private readonly foodEnergy = new Uint16Array(CELLS_PER_CHUNK);
  private readonly foodAge = new Uint32Array(CELLS_PER_CHUNK);
  private readonly genotype = new Uint32Array(CELLS_PER_CHUNK);
  private readonly energy = new Uint16Array(CELLS_PER_CHUNK);
  private readonly age = new Uint32Array(CELLS_PER_CHUNK);
  private readonly pointer = new Uint8Array(CELLS_PER_CHUNK);
  private readonly organs = new Uint8Array(CELLS_PER_CHUNK);
  private readonly looks = new Uint32Array(CELLS_PER_CHUNK);
  private readonly generation = new Uint32Array(CELLS_PER_CHUNK);
  private readonly young = new Uint16Array(CELLS_PER_CHUNK);
  private readonly strain = new Uint8Array(CELLS_PER_CHUNK);
  private readonly organState = new ByteWriter();
  private readonly organGenes = new ByteWriter();

  /** Lists the heads and the food without a branch, which the processor would mostly guess wrong. */
  scanRow(kinds: Uint8Array, first: number, end: number): void {
    const { holds, heads, foodCells } = this;
    let { cells, foods, bots } = this;
    for (let cell = first; cell < end; cell++) {
      const held = HOLDS_BY_KIND[kinds[cell]];
      holds[cells++] = held;
      heads[bots] = cell;
      bots += Number(held === Holds.bot);
      foodCells[foods] = cell;
      foods += Number(held === Holds.food);
    }
    Object.assign(this, { cells, foods, bots });
  }

  /** Numbers are handed out in this same order, so the step from the last is mostly small. Returns the last. */
  writeGenotypes(grid: Grid, numbering: Numbering, before: number): number {
    let last = before;
    for (let bot = 0; bot < this.bots; bot++) {
      const number = numbering.numberOf(grid.genotypeOf(this.heads[bot]));
      this.genotype[bot] = number - last;
      last = number;
    }
    return last;
  }

  private writeFood(grid: Grid, tick: number): void {
    for (let food = 0; food < this.foods; food++) {
      this.foodEnergy[food] = grid.u16(this.foodCells[food], L.ENERGY);
      this.foodAge[food] = grid.foodAge(this.foodCells[food], tick);
    }
  }

  private writeHeads(grid: Grid): void {
    for (let bot = 0; bot < this.bots; bot++) {
      const head = this.heads[bot];
      this.energy[bot] = grid.u16(head, L.ENERGY);
      this.age[bot] = grid.u32(head, L.AGE);
      this.pointer[bot] = grid.pointer(head);
      this.organs[bot] = grid.u8(head, L.ORGANS);
      this.looks[bot] = grid.u8(head, L.HUE) | (grid.u8(head, L.BITE_MARK) << 8) | (grid.u16(head, L.OWN) << 16);
      this.generation[bot] = grid.generationOf(head);
      this.young[bot] = grid.youngOf(head);
      this.strain[bot] = grid.strains.labelAt(head);
    }
  }

  private writeOrgans(grid: Grid): void {
    const { organState, organGenes } = this;
    const { organLength } = grid;
    for (let bot = 0; bot < this.bots; bot++) {
      if (this.organs[bot] === 0) continue;
      const toState = organState.roomFor(DIRECTIONS * 2);
      const toGenes = organGenes.roomFor(DIRECTIONS * organLength);
      for (const direction of ORGAN_DIRECTIONS[this.organs[bot]]) {
        const organ = grid.beside(this.heads[bot], direction);
        toState.setUint8(organState.length++, grid.pointer(organ));
        toState.setUint8(organState.length++, grid.u8(organ, L.BITE_MARK));
        organGenes.length = writeOrganGenes(grid, organ, organLength, toGenes, organGenes.length);
      }
    }
  }

  /** The chunk of the rows that were scanned. */
  take(grid: Grid, tick: number): Uint8Array {
    const { cells, foods, bots } = this;
    this.writeFood(grid, tick);
    this.writeHeads(grid);
    this.writeOrgans(grid);
    Object.assign(this, { cells: 0, foods: 0, bots: 0 });
    return joinColumns(grid.strains.size > 0 ? COLUMNS : COLUMNS.slice(0, -1), {
      holds: this.holds.subarray(0, cells),
      foodEnergy: this.foodEnergy.subarray(0, foods),
      foodAge: this.foodAge.subarray(0, foods),
      genotype: this.genotype.subarray(0, bots),
      genes: NOTHING,
      lineage: NOTHING,
      energy: this.energy.subarray(0, bots),
      age: this.age.subarray(0, bots),
      pointer: this.pointer.subarray(0, bots),
      organs: this.organs.subarray(0, bots),
      looks: this.looks.subarray(0, bots),
      organState: this.organState.take(),
      organGenes: this.organGenes.take(),
      generation: this.generation.subarray(0, bots),
      young: this.young.subarray(0, bots),
      strain: this.strain.subarray(0, bots),
    });
  }
}

let writer: CellWriter | undefined;

/** As `Chunks`. */
export function* cellChunks(grid: Grid, setup: GridSetup, numbering: Numbering): Generator<Uint8Array | number> {
  writer ??= new CellWriter();
  let lastNumber = 0;
  for (const [first, end] of rowRuns(setup)) {
    for (let y = first; y < end; y++) writer.scanRow(grid.bytes, grid.cellAt(0, y), grid.cellAt(setup.width, y));
    lastNumber = writer.writeGenotypes(grid, numbering, lastNumber);
    yield writer.take(grid, setup.tick);
    yield end / setup.height;
  }
}
