// The engine's memory as the main thread sees it between ticks. layout.ts describes it.

import type { CountedStat } from '../../core/counters.ts';
import { CACHE_LINE_BYTES, roundUp } from '../../core/kernel-memory.ts';
import { Layer, type Layers, type LayerTable } from '../../core/layers.ts';
import type { Offsets } from '../../core/memory-layout.ts';
import { MIX_FIRST, MIX_SECOND } from '../../core/random-constants.ts';
import { finish } from '../../core/steps.ts';
import { CELLS_PER_PART, type Point } from '../../core/world.ts';
import { AccountCounters } from '../accounts/counters.ts';
import { LABELS, MOST_TRADES } from '../accounts/layout.ts';
import type { Creatures, Newcomer } from '../descent/creatures.ts';
import { HEADER as GENETIC_HEADER } from '../descent/layout.ts';
import { type GeneticKernel, GeneticMemory } from '../descent/memory.ts';
import { MOST_YOUNG, PEDIGREE_BYTES, YOUNG_BITS } from '../strains/layout.ts';
import { Roster } from '../strains/roster.ts';
import { type GridSetup, onGrid, STEP_X, STEP_Y } from './geometry.ts';
import * as L from './layout.ts';
import { DIRECTIONS, GENES } from './rules.ts';
import type { SceneBot } from './scene.ts';

export interface GridKernel extends GeneticKernel {
  addBot(head: number, genotype: number, energy: number, firstTick: number): void;
  placeOrgan(head: number, direction: number, genotype: number, firstGene: number): number;
  placeFood(cell: number, energy: number, freshAt: number): void;
  beside(cell: number, direction: number): number;
  headList(): number;
  listHeads(first: number, cells: number): number;
  listLabels(first: number, cells: number): number;
  cutAllToCap(): void;
  removeFood(cell: number): void;
  die(head: number, cause: number): void;
  applyQueued(): void;
  changeGene(head: number, position: number, gene: number, place: number): void;
}

/** What sets one world's grid apart from another's. */
export interface GridPlan {
  readonly kernel: string;
  readonly layers: LayerTable;
  readonly stats: readonly CountedStat[];
  /** From the world's layout. */
  readonly header: Offsets;
  readonly counters: Offsets;
  /** A turn touches nothing more than this many rows from where it began. */
  readonly reach: number;
  /** How far a turn can depend on other cells. */
  readonly sight: number;
  /** The bits of a head's own word that a rule reads, which the digest must cover. */
  readonly hashedOwnBits: number;
  /** Radiation changes one of this many first genes. */
  readonly irradiatedGenes: number;
}

export const isHead = (kind: number): boolean => (kind & L.ORGAN) === L.HEAD;
export const isWall = (kind: number): boolean => kind === L.WALL || kind === L.WATER;

const RECORD_BYTES = 1 << L.RECORD_SHIFT;
/** The kernel reads this far past the end of a row, and ignores what it finds. */
const OVERREAD_BYTES = 64;

export class Grid<Exports extends GridKernel = GridKernel> extends GeneticMemory<Exports> implements Creatures {
  readonly accountCounters: AccountCounters;
  readonly newcomers = new Map<number, Newcomer>();
  readonly noun = 'bot';
  readonly layers: Layers;
  readonly strains: Roster;
  private readonly pedigreesBias: number;
  private readonly firstCell: number;
  private readonly rowBytes: number;

  constructor(
    readonly plan: GridPlan,
    setup: GridSetup,
    threads: number,
  ) {
    const rowBytes = setup.width + 2;
    const kindBytes = rowBytes * (setup.height + 2) + OVERREAD_BYTES;
    // Late enough that the records, at sixteen times the address, start after the kinds end.
    const kinds = roundUp(Math.max(plan.header.BYTES, kindBytes / (RECORD_BYTES - 1)), CACHE_LINE_BYTES);
    const layers = (kinds + kindBytes) * RECORD_BYTES;
    const strains = layers + Object.keys(plan.layers).length * kindBytes;
    const pedigrees = roundUp(strains + kindBytes, CACHE_LINE_BYTES);
    const end = pedigrees + kindBytes * PEDIGREE_BYTES;
    super(setup, threads, { ...plan, end, scratch: plan.counters });
    this.accountCounters = new AccountCounters(this, L.HEADER.ACCOUNT_NUMBERS, threads);
    this.rowBytes = rowBytes;
    this.firstCell = kinds + rowBytes + 1;
    this.set(L.HEADER.WIDTH, setup.width);
    this.set(L.HEADER.HEIGHT, setup.height);
    this.set(L.HEADER.ROW_BYTES, rowBytes);
    this.set(L.HEADER.FIRST_CELL, this.firstCell);
    this.view.setBigUint64(L.HEADER.ROW_RECIPROCAL, BigInt(Math.ceil(2 ** L.ROW_SHIFT / rowBytes)), true);
    this.set(L.HEADER.FIRST_ORGAN_KIND, L.ORGAN);
    this.set(L.HEADER.MIXERS, MIX_FIRST);
    this.set(L.HEADER.MIXERS + 4, MIX_SECOND);
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      this.set(L.HEADER.STEPS + direction * 4, STEP_Y[direction] * rowBytes + STEP_X[direction]);
    }
    this.layBorder(setup);
    this.pedigreesBias = pedigrees - kinds * PEDIGREE_BYTES;
    this.set(GENETIC_HEADER.PEDIGREES_BIAS, this.pedigreesBias);
    this.set(GENETIC_HEADER.STRAINS_BIAS, strains - kinds);
    this.strains = new Roster(this);
    this.set(L.HEADER.LAYERS_BIAS, layers - kinds);
    this.set(L.HEADER.LAYER_BYTES, kindBytes);
    this.layers = Object.fromEntries(
      Object.entries(plan.layers).map(([name, spec], index) => {
        const bytes = new Uint8Array(this.bytes.buffer, layers + index * kindBytes, kindBytes);
        return [name, new Layer(spec, setup, { bytes, first: this.firstCell - kinds, rowBytes })];
      }),
    );
  }

  get population(): number {
    return this.counters.sum(L.COUNTER.population);
  }

  get followed(): number {
    return this.get(L.HEADER.FOLLOWED);
  }

  private layBorder(setup: GridSetup): void {
    const lay = (x: number, y: number): void => {
      const cell = this.cellAt(x, y);
      const far = onGrid(setup, x, y);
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
    finish(this.forEachHeadInParts(visit));
  }

  forEachHeadInParts(visit: (head: number) => void): Generator<void> {
    const { bytes } = this;
    // A visit may remove bots, or start another scan, so it works from a copy.
    const heads = new Int32Array(Math.min(L.MAX_SIDE, this.cells));
    return this.scanInParts(this.kernel.listHeads, (list) => {
      heads.set(list);
      for (const head of heads.subarray(0, list.length)) if (isHead(bytes[head])) visit(head);
    });
  }

  *countLabelsInParts(): Generator<void, Uint32Array> {
    const counts = new Uint32Array(MOST_TRADES * LABELS);
    yield* this.scanInParts(this.kernel.listLabels, (list) => {
      for (let index = 0; index < list.length; index++) counts[list[index]]++;
    });
    return counts;
  }

  /** Has the kernel list each stretch of cells in turn. */
  private *scanInParts(fill: GridKernel['listHeads'], read: (list: Int32Array) => void): Generator<void> {
    const list = new Int32Array(this.bytes.buffer, this.kernel.headList(), L.MAX_SIDE);
    const cells = this.cellAt(0, this.get(L.HEADER.HEIGHT)) - this.firstCell;
    for (let done = 0; done < cells; done += L.MAX_SIDE) {
      if (done > 0 && done % CELLS_PER_PART < L.MAX_SIDE) yield;
      read(list.subarray(0, fill(this.firstCell + done, Math.min(L.MAX_SIDE, cells - done))));
    }
    yield;
  }

  /** The head of the bot that has a part on this cell. */
  headOf(part: number): number {
    const kind = this.bytes[part];
    return isHead(kind) ? part : this.beside(part, (kind ^ 4) & 7);
  }

  /** As the kernel's. A painter asks for every cell, and a call into the kernel costs more than the answer. */
  beside(cell: number, direction: number): number {
    const next = (cell + this.get(L.HEADER.STEPS + direction * 4)) | 0;
    return this.bytes[next] === L.PORTAL ? this.u32(next, L.LEADS_TO) : next;
  }

  /** Empties a cell. A bot with any part on it goes whole, and leaves no corpse. */
  clearCell(cell: number): void {
    const kind = this.bytes[cell];
    if (kind & L.BODY) {
      this.kernel.die(this.headOf(cell), L.ERASED);
      this.kernel.applyQueued();
    } else if (kind & L.FOOD) this.kernel.removeFood(cell);
    else this.bytes[cell] = L.EMPTY;
  }

  get organLength(): number {
    return this.get(L.HEADER.ORGAN_LENGTH);
  }

  capOf(head: number): number {
    return this.get(L.HEADER.CAPS + this.u8(head, L.ORGANS) * 4);
  }

  /** Its energy, from 0 to 255 at its cap. */
  fullnessOf(head: number): number {
    return Math.min(255, (this.u16(head, L.ENERGY) * 255) / this.capOf(head)) | 0;
  }

  /** Null in a world that has no trades. */
  tradeOf(_head: number): string | null {
    return null;
  }

  // A head's own word. A world that keeps rules' state there overrides these.

  /** The fields that it adds to the bot in a scene. */
  ownFieldsOf(_word: number): object {
    return {};
  }

  ownWordOf(_bot: SceneBot): number {
    return 0;
  }

  /** For a bot that has just been added, and has no organs yet. */
  setOwnWord(head: number, word: number): void {
    this.view.setUint16((head << L.RECORD_SHIFT) + L.OWN, word, true);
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

  genotypeOf(part: number): number {
    return this.u32(part, L.GENOTYPE);
  }

  hueOf(head: number): number {
    return this.u8(head, L.HUE);
  }

  /** The births since its founder. A bud has its parent's. */
  generationOf(head: number): number {
    return this.get(this.pedigreesBias + head * PEDIGREE_BYTES) >>> YOUNG_BITS;
  }

  /** The offspring that it has had. A bud is none. */
  youngOf(head: number): number {
    return this.get(this.pedigreesBias + head * PEDIGREE_BYTES) & MOST_YOUNG;
  }

  setPedigree(head: number, generation: number, young: number): void {
    this.set(this.pedigreesBias + head * PEDIGREE_BYTES, (generation << YOUNG_BITS) | young);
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
}

/** The directions whose bits are set, for each value of a head's ORGANS byte. */
export const ORGAN_DIRECTIONS: readonly (readonly number[])[] = Array.from({ length: 1 << DIRECTIONS }, (_, organs) =>
  STEP_X.map((_, direction) => direction).filter((direction) => organs & (1 << direction)),
);
