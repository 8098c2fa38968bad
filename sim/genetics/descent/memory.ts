// A gene-program world's kernel and memory, as the main thread sees them between ticks. layout.ts describes the memory.
import { kernelModule } from '../../core/built-files.ts';
import { type CountedStat, Counters } from '../../core/counters.ts';
import { kernelMemory, roundUp } from '../../core/kernel-memory.ts';
import { arrayOf, layOut, type Offsets, onNewLine, u8, u32, u64 } from '../../core/memory-layout.ts';
import type { Kernel } from '../../core/task-board.ts';
import { instantiate, type KernelImage } from '../../core/thread-pool.ts';
import type { Setup } from '../../core/world.ts';
import { THREAD_BYTES } from '../accounts/layout.ts';
import { GENES } from '../genome.ts';
import * as L from './layout.ts';

/** What ../kernel/index.ts exports. A world's kernel passes it on. */
export interface GeneticKernel extends Kernel {
  allocate(): number;
  free(genotype: number): void;
  findTwin(genotype: number): number;
  enrol(genotype: number, place: number, tick: number, parent: number, depth: number): void;
  enterCensus(genotype: number): void;
  lineageOf(genotype: number): number;
  differences(genotype: number, other: number): number;
  markBranches(first: number, end: number): void;
  bypassPrunable(first: number, end: number): void;
  dropPrunable(first: number, end: number): number;
  handDownFamilies(): void;
}

/** What a world keeps in the memory beside its genotypes. */
export interface WorldMemory {
  /** The name of its kernel. */
  readonly kernel: string;
  /** The address at which its header and grid end. */
  readonly end: number;
  readonly scratch: Offsets;
  readonly stats: readonly CountedStat[];
  /** From `layOutCounters`. */
  readonly counters: Readonly<Record<string, number>>;
}

/** The most slots that keep every address before the accounts below 2³¹. */
const MOST_SLOTS = 19_000_000;

const WORD_BITS = 32;

function countBits(word: number): number {
  let count = 0;
  for (let rest = word; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** The parts of a memory that hold its state, at the same addresses in another buffer. */
export interface MemoryCopy {
  readonly bytes: Uint8Array;
  readonly ranges: readonly (readonly [start: number, end: number])[];
}

function copyRanges(from: Uint8Array, to: Uint8Array, ranges: MemoryCopy['ranges']): void {
  for (const [start, end] of ranges) to.set(from.subarray(start, end), start);
}

/** The base class of a world's grid. */
export class GeneticMemory<Exports extends GeneticKernel = GeneticKernel> {
  readonly image: KernelImage;
  readonly kernel: Exports;
  readonly bytes: Uint8Array;
  readonly view: DataView;
  readonly counters: Counters;
  readonly cells: number;
  readonly slots: number;
  /** The slots that are left for ancestors when each cell has a genotype of its own. */
  readonly ancestorSlots: number;
  private readonly firstGenotype: number;
  private readonly notesBias: number;
  /** Each copy goes into the same buffer, of which the system backs only the pages that are touched. */
  private spare: Uint8Array | undefined;

  constructor({ width, height, tick }: Setup, threads: number, world: WorldMemory) {
    const cells = width * height;
    this.cells = cells;
    // A pruned tree has no more ancestors than living genotypes, nor can a tick add more. The system backs only the
    // pages that are touched.
    this.ancestorSlots = Math.min(2 * cells + L.UNKNOWN_FAMILY, MOST_SLOTS - cells);
    const heldByThreads = (threads + 1) * (L.SLOTS_PER_WORD + L.MOST_QUEUED);
    const slots = roundUp(cells + this.ancestorSlots + heldByThreads, L.SLOTS_PER_WORD);
    this.slots = slots;
    const buckets = 1 << (32 - Math.clz32(cells / 4 - 1));
    const at = layOut(
      {
        genes: onNewLine(u8(slots * GENES)),
        notes: arrayOf(L.NOTES, slots),
        lineages: arrayOf(L.LINEAGE, slots),
        statuses: u8(slots),
        families: u8(slots),
        buckets: onNewLine(u32(buckets)),
        poolBits: onNewLine(u64(slots / L.SLOTS_PER_WORD)),
        scratch: arrayOf(world.scratch, threads),
        accounts: onNewLine(u8(THREAD_BYTES * threads)),
      },
      world.end,
    );
    this.firstGenotype = at.genes;
    this.notesBias = at.notes - (at.genes / GENES) * L.NOTES.BYTES;

    const memory = kernelMemory(at.BYTES);
    this.bytes = new Uint8Array(memory.buffer);
    this.view = new DataView(memory.buffer);
    this.set(L.HEADER.TICK, tick - 1);
    this.set(L.HEADER.FIRST_TICK, tick);
    this.set(L.HEADER.FIRST_GENOTYPE, at.genes);
    this.set(L.HEADER.NOTES_BIAS, this.notesBias);
    this.set(L.HEADER.LINEAGES, at.lineages);
    this.set(L.HEADER.STATUSES, at.statuses);
    this.set(L.HEADER.FAMILIES_BIAS, at.families - at.genes / GENES);
    this.set(L.HEADER.BUCKETS, at.buckets);
    this.set(L.HEADER.BUCKET_MASK, buckets - 1);
    this.set(L.HEADER.POOL_BITS, at.poolBits);
    this.set(L.HEADER.POOL_WORDS, slots / L.SLOTS_PER_WORD);
    this.set(L.HEADER.ACCOUNTS, at.accounts);
    this.set(L.HEADER.THREADS, threads);
    this.set(L.HEADER.SCRATCH, at.scratch);
    this.set(L.HEADER.SCRATCH_BYTES, world.scratch.BYTES);

    const areas = Array.from({ length: threads }, (_, thread) => at.scratch + thread * world.scratch.BYTES);
    this.counters = new Counters(memory.buffer, areas, world.stats, world.counters);
    this.image = { module: kernelModule(world.kernel), memory };
    this.kernel = instantiate<Exports>(this.image, 0);
  }

  /** The word at an address. */
  get(address: number): number {
    return this.view.getUint32(address, true);
  }

  set(address: number, value: number): void {
    this.view.setUint32(address, value, true);
  }

  /** A genotype's number in the pool, below `slots`. */
  slotOf(genotype: number): number {
    return ((genotype - this.firstGenotype) / GENES) | 0;
  }

  /** They wrap round after the last. */
  genesOf(genotype: number, first: number = 0, length: number = GENES): number[] {
    const genes = new Array<number>(length);
    for (let index = 0; index < length; index++) genes[index] = this.bytes[genotype + ((first + index) % GENES)];
    return genes;
  }

  notesOf(genotype: number): number {
    return this.notesBias + (genotype / GENES) * L.NOTES.BYTES;
  }

  /** How many slots the pool has handed out, and a slot after the last of them. */
  slotsInUse(): { count: number; end: number } {
    const words = new Int32Array(this.bytes.buffer, this.get(L.HEADER.POOL_BITS), this.slots / WORD_BITS);
    let count = 0;
    let end = 0;
    for (let index = 0; index < words.length; index++) {
      if (words[index] === 0) continue;
      count += words[index] === -1 ? WORD_BITS : countBits(words[index]);
      end = (index + 1) * WORD_BITS;
    }
    return { count, end };
  }

  /** It is good until the next call. */
  copy(): MemoryCopy {
    const { end } = this.slotsInUse();
    const bySlot = (start: number, bytes: number): [number, number] => [start, start + end * bytes];
    const ranges: MemoryCopy['ranges'] = [
      [0, this.firstGenotype + end * GENES],
      bySlot(this.notesOf(this.firstGenotype), L.NOTES.BYTES),
      bySlot(this.get(L.HEADER.LINEAGES), L.LINEAGE.BYTES),
      [this.get(L.HEADER.STATUSES), this.get(L.HEADER.ACCOUNTS)],
    ];
    this.spare ??= new Uint8Array(new SharedArrayBuffer(this.bytes.length));
    copyRanges(this.bytes, this.spare, ranges);
    return { bytes: this.spare, ranges };
  }

  /** The copy must be of a memory with the same layout. */
  load({ bytes, ranges }: MemoryCopy): void {
    copyRanges(bytes, this.bytes, ranges);
  }

  /** The genotype of a founder in the cell with this index. Founders with the same genes share one. */
  founderGenotype(genes: readonly number[], index: number, tick: number): number {
    const genotype = this.kernel.allocate();
    this.bytes.set(genes, genotype);
    const twin = this.kernel.findTwin(genotype);
    if (twin) this.kernel.free(genotype);
    else this.kernel.enrol(genotype, index * L.PLACES_PER_CELL + L.FOUNDER_PLACE, tick, 0, 0);
    return twin || genotype;
  }
}
