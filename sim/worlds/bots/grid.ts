// The engine's memory as the main thread sees it between ticks. layout.ts describes it.

import { kernelModule } from '../../core/built-files.ts';
import { Counters } from '../../core/counters.ts';
import { kernelMemory, roundUp } from '../../core/kernel-memory.ts';
import type { Kernel } from '../../core/task-board.ts';
import { instantiate, type KernelImage } from '../../core/thread-pool.ts';
import type { Point } from '../../core/world.ts';
import { type BotsSetup, onGrid, STEP_X, STEP_Y } from './geometry.ts';
import * as L from './layout.ts';
import { DIRECTIONS, GENES } from './rules.ts';
import { BOTS_STATS } from './stats.ts';

export interface BotsKernel extends Kernel {
  allocate(): number;
  free(genotype: number): void;
  findTwin(genotype: number): number;
  enrol(genotype: number, place: number, tick: number, parent: number, depth: number): void;
  enterCensus(genotype: number): void;
  lineageOf(genotype: number): number;
  differences(genotype: number, other: number): number;
  prune(): number;
  handDownFamilies(): void;
  addBot(head: number, genotype: number, energy: number, firstTick: number): void;
  placeOrgan(head: number, direction: number, genotype: number, firstGene: number): number;
  placeFood(cell: number, energy: number, freshAt: number): void;
  beside(cell: number, direction: number): number;
  cutAllToCap(): void;
}

const RECORD_BYTES = 1 << L.RECORD_SHIFT;
/** The kernel reads this far past the end of a row, and ignores what it finds. */
const OVERREAD_BYTES = 64;
/** The most that keep every address below 2³¹. */
const MOST_SLOTS = 19_000_000;

export class Grid {
  readonly image: KernelImage;
  readonly kernel: BotsKernel;
  readonly bytes: Uint8Array;
  readonly view: DataView;
  readonly counters: Counters;
  readonly slots: number;
  /** The slots that are left for ancestors when each cell has a genotype of its own. */
  readonly ancestorSlots: number;
  private readonly firstCell: number;
  private readonly rowBytes: number;
  private readonly firstGenotype: number;
  private readonly notesBias: number;

  constructor(setup: BotsSetup, threads: number) {
    const cells = setup.width * setup.height;
    this.rowBytes = setup.width + 2;
    const kindBytes = this.rowBytes * (setup.height + 2) + OVERREAD_BYTES;
    // Late enough that the records, at sixteen times the address, start after the kinds end.
    const kinds = roundUp(Math.max(L.HEADER.BYTES, kindBytes / (RECORD_BYTES - 1)), GENES);
    this.firstCell = kinds + this.rowBytes + 1;
    this.firstGenotype = roundUp((kinds + kindBytes) * RECORD_BYTES, GENES);
    // A pruned tree has no more ancestors than living genotypes, nor can a tick add more. The system backs only the
    // pages that are touched.
    this.ancestorSlots = Math.min(2 * cells + L.UNKNOWN_FAMILY, MOST_SLOTS - cells);
    const inHand = (threads + 1) * (L.SLOTS_PER_WORD + L.LEDGER_LENGTH);
    const genotypes = roundUp(cells + this.ancestorSlots + inHand, L.SLOTS_PER_WORD);
    this.slots = genotypes;
    const notes = this.firstGenotype + genotypes * GENES;
    this.notesBias = notes - (this.firstGenotype / GENES) * L.NOTES.BYTES;
    const lineages = roundUp(notes + genotypes * L.NOTES.BYTES, GENES);
    const standings = lineages + genotypes * L.LINEAGE.BYTES;
    const families = standings + genotypes;
    const buckets = roundUp(families + genotypes, GENES);
    const bucketCount = 1 << (32 - Math.clz32(cells / 4 - 1));
    const poolBits = roundUp(buckets + bucketCount * 4, GENES);
    const scratch = roundUp(poolBits + genotypes / 8, GENES);
    const memory = kernelMemory(scratch + threads * L.SCRATCH.BYTES);
    this.bytes = new Uint8Array(memory.buffer);
    this.view = new DataView(memory.buffer);
    this.set(L.HEADER.WIDTH, setup.width);
    this.set(L.HEADER.HEIGHT, setup.height);
    this.set(L.HEADER.ROW_BYTES, this.rowBytes);
    this.set(L.HEADER.FIRST_CELL, this.firstCell);
    this.set(L.HEADER.NOTES_BIAS, this.notesBias);
    this.set(L.HEADER.FIRST_GENOTYPE, this.firstGenotype);
    this.set(L.HEADER.LINEAGES, lineages);
    this.set(L.HEADER.STANDINGS, standings);
    this.set(L.HEADER.FAMILIES, families);
    this.set(L.HEADER.FIRST_TICK, setup.tick);
    // Between ticks it is the one that has just run.
    this.set(L.HEADER.TICK, setup.tick - 1);
    this.set(L.HEADER.BUCKETS, buckets);
    this.set(L.HEADER.BUCKET_MASK, bucketCount - 1);
    this.set(L.HEADER.SCRATCH, scratch);
    this.set(L.HEADER.POOL_BITS, poolBits);
    this.set(L.HEADER.POOL_WORDS, genotypes / L.SLOTS_PER_WORD);
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      this.set(L.HEADER.STEPS + direction * 4, STEP_Y[direction] * this.rowBytes + STEP_X[direction]);
    }
    const areas = Array.from({ length: threads }, (_, thread) => scratch + thread * L.SCRATCH.BYTES);
    this.counters = new Counters(memory.buffer, areas, BOTS_STATS, L.COUNTER);
    this.layBorder(setup);

    this.image = { module: kernelModule('bots'), memory };
    this.kernel = instantiate<BotsKernel>(this.image, 0);
  }

  private layBorder(setup: BotsSetup): void {
    const lay = (x: number, y: number): void => {
      const [cell, far] = [this.cellAt(x, y), onGrid(setup, x, y)];
      this.bytes[cell] = far ? L.PORTAL : L.WALL;
      if (far) this.setU32(cell, L.LEADS_TO, this.cellAt(far.x, far.y));
    };
    for (let x = -1; x <= setup.width; x++) for (const y of [-1, setup.height]) lay(x, y);
    for (let y = 0; y < setup.height; y++) for (const x of [-1, setup.width]) lay(x, y);
  }

  cellAt(x: number, y: number): number {
    return this.firstCell + y * this.rowBytes + x;
  }

  pointOf(cell: number): Point {
    const offset = cell - this.firstCell;
    return { x: offset % this.rowBytes, y: Math.floor(offset / this.rowBytes) };
  }

  /** In reading order. */
  forEachHead(visit: (head: number) => void): void {
    const { bytes } = this;
    for (let cell = this.firstCell, end = this.cellAt(0, this.get(L.HEADER.HEIGHT)); cell < end; cell++) {
      if (bytes[cell] === L.HEAD) visit(cell);
    }
  }

  /** The head of the bot that has a part on this cell. */
  headOf(part: number): number {
    const kind = this.bytes[part];
    return kind === L.HEAD ? part : this.kernel.beside(part, (kind ^ 4) & 7);
  }

  /** The word at an address. */
  get(address: number): number {
    return this.view.getUint32(address, true);
  }

  set(address: number, value: number): void {
    this.view.setUint32(address, value, true);
  }

  // Fields of a cell's record.

  u8(cell: number, field: number): number {
    return this.bytes[(cell << L.RECORD_SHIFT) + field];
  }

  u16(cell: number, field: number): number {
    return this.view.getUint16((cell << L.RECORD_SHIFT) + field, true);
  }

  u32(cell: number, field: number): number {
    return this.view.getUint32((cell << L.RECORD_SHIFT) + field, true);
  }

  setU8(cell: number, field: number, value: number): void {
    this.bytes[(cell << L.RECORD_SHIFT) + field] = value;
  }

  setU32(cell: number, field: number, value: number): void {
    this.view.setUint32((cell << L.RECORD_SHIFT) + field, value, true);
  }

  pointer(part: number): number {
    return this.u8(part, L.POINTER) & L.POINTER_BITS;
  }

  foodAge(cell: number, tick: number): number {
    return (tick - this.u32(cell, L.FRESH_AT)) >>> 0;
  }

  /** A gene of an organ. */
  organGene(organ: number, index: number): number {
    return this.bytes[this.u32(organ, L.GENOTYPE) + ((this.u8(organ, L.FIRST_GENE) + index) % GENES)];
  }

  notesOf(genotype: number): number {
    return this.notesBias + (genotype / GENES) * L.NOTES.BYTES;
  }

  /** A genotype's number in the pool, below `slots`. */
  slotOf(genotype: number): number {
    return ((genotype - this.firstGenotype) / GENES) | 0;
  }
}

/** The directions whose bits are set, for each value of a head's ORGANS byte. */
export const ORGAN_DIRECTIONS: readonly (readonly number[])[] = Array.from({ length: 1 << DIRECTIONS }, (_, organs) =>
  STEP_X.map((_, direction) => direction).filter((direction) => organs & (1 << direction)),
);
