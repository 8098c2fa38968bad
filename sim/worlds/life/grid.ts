// The engine's memory as the main thread sees it between ticks. layout.ts describes it.

import { kernelModule } from '../../core/built-files.ts';
import { CACHE_LINE_BYTES, PAGE_BYTES, roundUp } from '../../core/kernel-memory.ts';
import type { Kernel } from '../../core/task-board.ts';
import { instantiate, type KernelImage } from '../../core/thread-pool.ts';
import { clippedTo, joinedAxes, openAxes, type Surface } from './edges.ts';
import { compileRule, isIsotropic } from './isotropic/compile.ts';
import * as L from './layout.ts';
import type { Box } from './messages.ts';
import { fillsTheVoid, isElementary, type Rule, writeRule } from './rule.ts';
import { ruleTerms } from './rule-terms.ts';

interface LifeKernel extends Kernel {
  settleBand(now: number, band: number): void;
  sumBands(now: number): void;
}

export interface GridShape extends Surface {
  readonly rule: Rule;
}

/** Enough for ten planes of the largest grid. */
const MOST_PAGES = 21_000;
const TILE_WORDS = L.TILE_WIDTH / 32;

/** The live cells, and the binary digits of the greatest age. */
export const planesFor = (states: number): number => 1 + 32 - Math.clz32(states - 2);

/** The lowest `count` bits, from 1 to 32. */
const lowBits = (count: number): number => -1 >>> (32 - count);

/** The bits of a row's word that `length` cells from `x` on cover. They must reach it. */
export const bitsWithin = (word: number, x: number, length: number): number =>
  (x > 32 * word ? -1 << x : -1) & lowBits(Math.min(32, x + length - 32 * word));

type Setting = readonly [address: number, value: number | boolean];

function edgeSettings({ width, height, edges, shift }: Surface): Setting[] {
  const shiftX = ((shift.x % width) + width) % width;
  const shiftY = ((shift.y % height) + height) % height;
  const isPlain = shiftX + shiftY === 0;
  const open = openAxes(edges);
  return [
    [L.HEADER.JOINS_ACROSS, isPlain && joinedAxes(edges).x],
    [L.HEADER.JOINS_DOWN, isPlain && joinedAxes(edges).y],
    [L.HEADER.SHIFT_X, shiftX],
    [L.HEADER.SHIFT_Y, shiftY],
    [L.HEADER.OPEN_SIDES, (open.x ? L.LEFT | L.RIGHT : 0) | (open.y ? L.TOP | L.BOTTOM : 0)],
  ];
}

export class Grid {
  /** Both are replaced when the rule changes to or from an isotropic one. */
  image!: KernelImage;
  kernel!: LifeKernel;
  shape!: GridShape;
  /** Plane 0 is the live cells, and the others are the digits of the ages. */
  planes = 1;
  /** The words that hold a row's cells. */
  rowWords = 0;
  bands = 0;
  /** Which of the two planes of live cells is this generation's. */
  now = 0;
  words!: Int32Array;
  private bytes!: Uint8Array;
  private populations!: Uint16Array;
  private tilesAcross = 0;
  private firstWord = 0;
  wordsToNextRow = 0;
  private wordsToNextPlane = 0;
  private lastWordMask = 0;
  /** An elementary world scrolls by turning its rows as a ring. This is where its top row is kept. */
  private firstRow = 0;
  private readonly editedBands = new Set<number>();
  private readonly memory = new WebAssembly.Memory({ initial: 1, maximum: MOST_PAGES, shared: true });
  /** The isotropic rule that the kernel is linked to, or an empty text. */
  private linkedRule: string | null = null;

  constructor(shape: GridShape) {
    this.layOut(shape);
  }

  /** Empties the grid and gives it another shape, in the same memory, which the threads keep. */
  reset(shape: GridShape): void {
    // Only bands that hold something are wiped, so that the system never has to provide the pages of empty ones.
    const isShifted = this.read(L.HEADER.SHIFT_X) + this.read(L.HEADER.SHIFT_Y) > 0;
    for (let band = 0; band < this.bands; band++) {
      const records = [0, L.MAX_BANDS].map((first) => L.HEADER.BAND_RECORDS + (first + band) * L.BAND.BYTES);
      const holdsSpareRow = band === 0 || band === this.bands - 1;
      if (!holdsSpareRow && !isShifted && records.every((record) => this.read(record) === 0)) continue;
      const top = band * L.TILE_HEIGHT;
      const end = Math.min((band + 1) * L.TILE_HEIGHT, this.shape.height);
      for (let plane = 0; plane <= this.planes; plane++) {
        const start = this.firstWord + plane * this.wordsToNextPlane - 2;
        this.words.fill(0, start + (top - 1) * this.wordsToNextRow, start + (end + 1) * this.wordsToNextRow);
      }
    }
    this.words.fill(0, 0, this.firstWord);
    this.layOut(shape);
  }

  private link(rule: Rule): void {
    const isotropic = isIsotropic(rule) ? rule : null;
    const text = isotropic ? writeRule(isotropic) : '';
    if (text === this.linkedRule) return;
    this.linkedRule = text;
    this.image = { module: kernelModule('life'), memory: this.memory, linked: { isotropic: compileRule(isotropic) } };
    this.kernel = instantiate<LifeKernel>(this.image, 0);
  }

  private layOut(shape: GridShape): void {
    const { width, height, rule } = shape;
    const tilesAcross = Math.ceil(width / L.TILE_WIDTH);
    const bands = Math.ceil(height / L.TILE_HEIGHT);
    const tiles = tilesAcross * bands;
    const planes = planesFor(rule.states);
    const rowBytes = (tilesAcross + 1) * L.VECTOR_BYTES;
    const planeBytes = roundUp((height + 2) * rowBytes, CACHE_LINE_BYTES);
    const populations = L.HEADER.BYTES + 2 * tiles;
    this.link(rule);
    const restlessRows = roundUp(populations + 4 * tiles, 4);
    const cells = roundUp(
      restlessRows + (this.linkedRule ? 2 * tiles * L.RESTLESS.BYTES : 0) + L.VECTOR_BYTES + rowBytes,
      CACHE_LINE_BYTES,
    );
    const pages = Math.ceil((cells + (planes + 1) * planeBytes) / PAGE_BYTES);
    const { memory } = this;
    memory.grow(Math.max(0, pages - memory.buffer.byteLength / PAGE_BYTES));

    this.shape = shape;
    this.planes = planes;
    this.bands = bands;
    this.tilesAcross = tilesAcross;
    this.words = new Int32Array(memory.buffer);
    this.bytes = new Uint8Array(memory.buffer);
    this.populations = new Uint16Array(memory.buffer, populations, 2 * tiles);
    this.firstWord = cells / 4;
    this.wordsToNextRow = rowBytes / 4;
    this.wordsToNextPlane = planeBytes / 4;
    this.rowWords = Math.ceil(width / 32);
    this.lastWordMask = lowBits(width % 32 || 32);
    this.now = 0;
    this.firstRow = 0;

    const settings: readonly Setting[] = [
      [L.HEADER.WIDTH, width],
      [L.HEADER.HEIGHT, height],
      [L.HEADER.TILES_ACROSS, tilesAcross],
      [L.HEADER.BANDS, bands],
      [L.HEADER.ROW_BYTES, rowBytes],
      [L.HEADER.PLANE_BYTES, planeBytes],
      [L.HEADER.CELLS, cells],
      [L.HEADER.UNREST, L.HEADER.BYTES],
      [L.HEADER.POPULATIONS, populations],
      [L.HEADER.RESTLESS_ROWS, restlessRows],
      [L.HEADER.AGE_PLANES, planes - 1],
      [L.HEADER.IS_CONWAY, writeRule(rule) === 'B3/S23'],
      [L.HEADER.IS_ISOTROPIC, this.linkedRule !== ''],
      ...edgeSettings(shape),
      [L.HEADER.PAGES, pages],
    ];
    for (const [address, value] of settings) this.words[address / 4] = Number(value);
    for (let bit = 0; bit < (width % L.TILE_WIDTH || L.TILE_WIDTH); bit++)
      this.bytes[L.HEADER.LAST_TILE_MASK + (bit >> 3)] |= 1 << (bit & 7);
    if (!isElementary(rule)) this.writeVectors(L.HEADER.RULE_TERMS, ruleTerms(rule));
    const lastAge = Array.from({ length: planes - 1 }, (_, digit) => ((rule.states - 2) >> digit) & 1);
    this.writeVectors(L.HEADER.LAST_AGE, lastAge);
    if (fillsTheVoid(rule)) for (let y = 0; y < height; y += L.TILE_HEIGHT) this.touch(y, 0, this.rowWords);
  }

  private writeVectors(address: number, bits: readonly number[]): void {
    for (const [index, bit] of bits.entries()) {
      const start = address + index * L.VECTOR_BYTES;
      this.bytes.fill(bit * 0xff, start, start + L.VECTOR_BYTES);
    }
  }

  read(address: number): number {
    return this.words[address >> 2];
  }

  restlessTilesIn(band: number): number {
    const record = L.HEADER.BAND_RECORDS + (this.now * L.MAX_BANDS + band) * L.BAND.BYTES;
    return this.read(record + L.BAND.RESTLESS_TILES) & 0xffff;
  }

  private keptAt(y: number): number {
    const row = y + this.firstRow;
    return row < this.shape.height ? row : row - this.shape.height;
  }

  /** The index in `words` of a row's first. */
  rowStart(plane: number, y: number): number {
    const kept = plane === 0 ? this.now : plane + 1;
    return this.firstWord + kept * this.wordsToNextPlane + this.keptAt(y) * this.wordsToNextRow;
  }

  /** The bits of a row's word that are cells of the grid. On a torus, the next bit is a copy of the first. */
  maskOf(word: number): number {
    return word === this.rowWords - 1 ? this.lastWordMask | 0 : -1;
  }

  /** Of 32 cells, those in a state other than 0. */
  occupied(y: number, word: number): number {
    let bits = 0;
    for (let plane = 0; plane < this.planes; plane++) bits |= this.words[this.rowStart(plane, y) + word];
    return bits & this.maskOf(word);
  }

  private firstTileOf(y: number): number {
    return (this.now * this.bands + Math.floor(this.keptAt(y) / L.TILE_HEIGHT)) * this.tilesAcross;
  }

  /** The first word of a row, from `word` on, with a cell in a state other than 0; else `end`. Empty tiles cost little. */
  nextOccupied(y: number, word: number, end: number = this.rowWords): number {
    const firstTile = this.firstTileOf(y);
    for (let at = word; at < end; at++) {
      if (this.populations[firstTile + Math.floor(at / TILE_WORDS)] === 0) at |= TILE_WORDS - 1;
      else if (this.occupied(y, at) !== 0) return at;
    }
    return end;
  }

  /** The last word of a row with a cell in a state other than 0; else -1. */
  lastOccupied(y: number): number {
    const firstTile = this.firstTileOf(y);
    for (let at = this.rowWords - 1; at >= 0; at--) {
      if (this.populations[firstTile + Math.floor(at / TILE_WORDS)] === 0) at &= -TILE_WORDS;
      else if (this.occupied(y, at) !== 0) return at;
    }
    return -1;
  }

  /** The words of a row that lie in its band's tiles from the first with a cell to the last. Null where there is none. */
  wordsInUse(y: number): readonly [first: number, end: number] | null {
    const tiles = this.populations.subarray(this.firstTileOf(y), this.firstTileOf(y) + this.tilesAcross);
    const first = tiles.findIndex(Boolean);
    const last = tiles.findLastIndex(Boolean);
    return first < 0 ? null : [first * TILE_WORDS, Math.min((last + 1) * TILE_WORDS, this.rowWords)];
  }

  get(x: number, y: number): number {
    const { words } = this;
    if ((words[this.rowStart(0, y) + (x >> 5)] >>> x) & 1) return 1;
    let age = 0;
    for (let plane = 1; plane < this.planes; plane++)
      age |= ((words[this.rowStart(plane, y) + (x >> 5)] >>> x) & 1) << (plane - 1);
    return age === 0 ? 0 : age + 1;
  }

  /** Sets cells side by side, all on the grid. `settle` must follow. */
  fill(x: number, y: number, length: number, state: number): void {
    const { words } = this;
    const first = x >> 5;
    const last = (x + length - 1) >> 5;
    const planeBits = state < 2 ? state : (state - 1) << 1;
    for (let plane = 0; plane < this.planes; plane++) {
      const start = this.rowStart(plane, y);
      const bits = -((planeBits >> plane) & 1);
      for (let word = first; word <= last; word++) {
        words[start + word] ^= (words[start + word] ^ bits) & bitsWithin(word, x, length);
      }
    }
    this.touch(y, first, last + 1);
  }

  /** Sets those cells of a box that are on the grid, if the rule has that state. `settle` must follow. */
  fillWithin(box: Box, state: number): void {
    const part = clippedTo(this.shape, box);
    if (!part || state >= this.shape.rule.states) return;
    for (let y = part.y; y < part.y + part.height; y++) this.fill(part.x, y, part.width, state);
  }

  /** Notes that words of a row have been written. `settle` must follow. */
  touch(y: number, firstWord: number, endWord: number): void {
    const unrest = L.HEADER.BYTES + this.firstTileOf(y);
    for (let tile = Math.floor(firstWord / TILE_WORDS); tile * TILE_WORDS < endWord; tile++) {
      if (this.bytes[unrest + tile] === L.EDITED) continue;
      this.bytes[unrest + tile] = L.EDITED;
      this.editedBands.add(Math.floor(this.keptAt(y) / L.TILE_HEIGHT));
    }
  }

  /** Brings the counts and the edges up to date with what has been written. */
  settle(): void {
    for (const band of this.editedBands) this.kernel.settleBand(this.now, band);
    this.editedBands.clear();
    this.kernel.sumBands(this.now);
  }

  /** Moves every row up by one, and the top one to the bottom. */
  scroll(): void {
    this.firstRow = this.keptAt(1);
  }

  /** Makes the generation that the kernel has worked out the present one. */
  flip(): void {
    this.now ^= 1;
    this.kernel.sumBands(this.now);
  }
}
