// The board as pixels, for thumbnails, pictures, films and the terminal.
import { blend, type Colouring, type Pixel, pixelOf, rampOf, type Style, type Viewport } from '../../core/picture.ts';
import { HEAT_COLOURS, STONES, starPoints, WOOD } from './look.ts';
import { outcomeOf, pointOf } from './rules.ts';

const MARK = '#e2455f';

export const HEAT = 'heat';
export const GOMOKU_STYLES: readonly Style[] = [{ name: 'board', label: 'Wooden board' }];
export const GOMOKU_COLOURINGS: readonly Colouring[] = [
  {
    name: 'stones',
    label: 'Stones',
    help: 'Black moves first, and five or more in a row win.',
    swatches: [
      { colour: STONES[0].plain, label: 'Black' },
      { colour: STONES[1].plain, label: 'White' },
      { colour: MARK, label: 'Last move, and winning line' },
    ],
  },
  {
    name: HEAT,
    label: 'Hints',
    help: 'What each empty cell is worth to the side that moves next.',
    ramp: { colours: HEAT_COLOURS, from: 'Worth little', to: 'The best move' },
    swatches: [],
  },
];

const LIGHT_WOOD = pixelOf(WOOD.light);
const DARK_WOOD = pixelOf(WOOD.dark);
const LINE = pixelOf(WOOD.line);
const MARK_PIXEL = pixelOf(MARK);
export const BARE_WOOD: Pixel = DARK_WOOD;
const STONE_PIXELS = STONES.map(({ plain, lit }) => [pixelOf(plain), pixelOf(lit)]);
const HEAT_PIXELS = rampOf(HEAT_COLOURS);
/** With fewer pixels to a cell, a stone is a square. */
const SMALLEST_ROUND = 4;

export class BoardPainter {
  /** By cell: 0 for black, 1 for white and -1 for none. */
  private readonly stones: Int8Array;
  private readonly stars: readonly number[];
  private readonly marked = new Set<number>();

  constructor(
    private readonly side: number,
    moves: readonly number[],
    private readonly heat: readonly number[],
  ) {
    this.stones = new Int8Array(side * side).fill(-1);
    this.stars = starPoints(side);
    for (const [index, cell] of moves.entries()) this.stones[cell] = index % 2;
    for (const cell of moves.slice(-1)) this.marked.add(cell);
    for (const [from, to] of outcomeOf(moves, side)?.lines ?? []) {
      const one = pointOf(from, side);
      const other = pointOf(to, side);
      const steps = Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y));
      for (let step = 0; step <= steps; step++) this.marked.add(from + ((to - from) / steps) * step);
    }
  }

  paint({ left, top, columns, rows, stride }: Viewport, scale: number, pixels: Int32Array): void {
    for (let row = 0, at = 0; row < rows * scale; row++) {
      for (let column = 0; column < columns * scale; column++, at++) {
        const x = left + Math.floor(column / scale) * stride;
        const y = top + Math.floor(row / scale) * stride;
        pixels[at] =
          scale < SMALLEST_ROUND
            ? this.plain(y * this.side + x)
            : this.detailed(x, y, ((column % scale) + 0.5) / scale - 0.5, ((row % scale) + 0.5) / scale - 0.5, scale);
      }
    }
  }

  private plain(cell: number): Pixel {
    if (this.stones[cell] >= 0) return STONE_PIXELS[this.stones[cell]][0];
    return this.heat[cell] > 0 ? HEAT_PIXELS[Math.round(255 * this.heat[cell])] : DARK_WOOD;
  }

  /** `right` and `down` are measured from the middle of the cell, in cells. */
  private detailed(x: number, y: number, right: number, down: number, scale: number): Pixel {
    const { side } = this;
    const cell = y * side + x;
    /** How much of the pixel a shape covers, out of 256, where its edge lies `depth` beyond the pixel's middle. */
    const cover = (depth: number): number => Math.round(256 * Math.max(0, Math.min(1, depth * scale + 0.5)));
    const away = Math.hypot(right, down);
    const halfLine = Math.max(0.018, 0.3 / scale);
    const inGrid = Math.min(x + right, y + down, side - 1 - x - right, side - 1 - y - down) + halfLine;
    const onLine = Math.min(inGrid, halfLine - Math.min(Math.abs(right), Math.abs(down)));
    const grain = Math.sin((x + right) * 7 + 2 * Math.sin((y + down) * 0.4 + (x + right) * 0.9));
    let pixel = blend(LIGHT_WOOD, DARK_WOOD, Math.round(40 + (150 * (y + down + 0.5)) / side + 24 * grain));
    pixel = blend(pixel, LINE, cover(this.stars.includes(cell) ? Math.max(onLine, 0.11 - away) : onLine));
    if (this.heat[cell] > 0) {
      const tile = cover(0.45 - Math.max(Math.abs(right), Math.abs(down)));
      return blend(pixel, this.plain(cell), Math.round(tile * (0.3 + 0.6 * this.heat[cell])));
    }
    if (this.stones[cell] < 0) return pixel;
    const [plain, lit] = STONE_PIXELS[this.stones[cell]];
    const light = Math.max(0, 1 - Math.hypot(right + 0.16, down + 0.18) / 0.45);
    pixel = blend(pixel, LINE, cover(0.46 - Math.hypot(right - 0.025, down - 0.035)) >> 1);
    pixel = blend(pixel, blend(plain, lit, Math.round(256 * light * light)), cover(0.46 - away));
    return this.marked.has(cell) ? blend(pixel, MARK_PIXEL, cover(0.13 - away)) : pixel;
  }
}
