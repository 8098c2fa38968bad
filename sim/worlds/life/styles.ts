// The shapes in which cells are drawn. It knows only colours, so the window can use it too.
import { blend, type Pixel, type Style } from '../../core/picture.ts';

/** The colour at a point of a cell that is `side` pixels wide, or null for the ground. */
type Shape = (x: number, y: number, side: number, colour: Pixel) => Pixel | null;

const WHITE = 0xffffffff | 0;
const BLACK = 0xff000000 | 0;

/** Whole pixels, so that lines are sharp. */
const gapOf = (side: number): number => (side < 2 ? 0 : Math.max(1, Math.round(side / 10)));
const lineOf = (side: number): number => Math.max(1, Math.round(side / 9));
const lessGap = (side: number): number => side - gapOf(side);
/** An outline needs three pixels to have a hole, and gives up its gap for that. */
const outlined = (side: number): number => (side <= 3 ? side : lessGap(side));

/** How far a point lies inside a square or a circle in the cell's top left. */
const inSquare = (x: number, y: number, width: number): number => Math.min(x, y, width - x, width - y);
const inCircle = (x: number, y: number, width: number): number =>
  width <= 2 ? inSquare(x, y, width) : width / 2 - Math.hypot(x - width / 2, y - width / 2);

const filled =
  (depthOf: typeof inSquare, widthOf: (side: number) => number): Shape =>
  (x, y, side, colour) =>
    depthOf(x, y, widthOf(side)) > 0 ? colour : null;

const empty =
  (depthOf: typeof inSquare): Shape =>
  (x, y, side, colour) => {
    const depth = depthOf(x, y, outlined(side));
    return depth > 0 && depth < lineOf(side) ? colour : null;
  };

const pixel: Shape = (x, y, side, colour) =>
  Math.floor(x) === side >> 1 && Math.floor(y) === side >> 1 ? colour : null;

/** Seen from above and the right: a front, a lit top and a shaded side. */
const cube: Shape = (x, y, side, colour) => {
  if (side < 2) return colour;
  const width = side < 8 ? side : lessGap(side);
  const depth = Math.max(1, Math.round(width * 0.28));
  if (inSquare(x, y, width) <= 0 || x + y < depth || x + y > 2 * width - depth) return null;
  if (x < width - depth && y > depth) return blend(colour, BLACK, 28);
  return x + y < width ? blend(colour, WHITE, 130) : blend(colour, BLACK, 120);
};

const SHAPES: Readonly<Record<string, readonly [label: string, shape: Shape]>> = {
  squares: ['Filled squares', filled(inSquare, (side) => side)],
  'gapped-squares': ['Filled squares with a gap', filled(inSquare, lessGap)],
  'empty-squares': ['Empty squares', empty(inSquare)],
  pixel: ['One pixel', pixel],
  dots: ['Filled dots', filled(inCircle, (side) => side)],
  'gapped-dots': ['Filled dots with a gap', filled(inCircle, (side) => side - 2 * gapOf(side - 4) || 1)],
  'empty-dots': ['Empty dots', empty(inCircle)],
  cubes: ['Shaded cubes', cube],
};

export const LIFE_STYLES: readonly Style[] = Object.entries(SHAPES).map(([name, [label]]) => ({ name, label }));

const SAMPLES_ACROSS = 3;

/** Each pixel is the mean of a few points in it, which smooths curves. */
function tileOf(shape: Shape, side: number, colour: Pixel, ground: Pixel): Int32Array {
  return Int32Array.from({ length: side * side }, (_, index) => {
    const sums = [0, 0, 0];
    for (let sample = 0; sample < SAMPLES_ACROSS ** 2; sample++) {
      const x = (index % side) + ((sample % SAMPLES_ACROSS) + 0.5) / SAMPLES_ACROSS;
      const y = Math.floor(index / side) + (Math.floor(sample / SAMPLES_ACROSS) + 0.5) / SAMPLES_ACROSS;
      const found = shape(x, y, side, colour) ?? ground;
      for (let channel = 0; channel < 3; channel++) sums[channel] += (found >> (8 * channel)) & 0xff;
    }
    return sums.reduce((mean, sum, channel) => mean | (Math.round(sum / SAMPLES_ACROSS ** 2) << (8 * channel)), BLACK);
  });
}

export interface CellLook {
  readonly style: string;
  /** Pixels to a cell's side. */
  readonly scale: number;
  readonly ground: Pixel;
}

/** A film or a running window asks for the same tiles again and again. */
let kept: { readonly key: string; readonly tiles: Map<Pixel, Int32Array> } | null = null;
const MOST_KEPT_TILES = 512;

/** Draws a picture that has a pixel to each cell in a style. */
export function drawCells(cells: Int32Array, columns: number, look: CellLook, pixels: Int32Array): void {
  const { style, scale, ground } = look;
  const [, shape] = SHAPES[Object.hasOwn(SHAPES, style) ? style : LIFE_STYLES[0].name];
  const key = `${style} ${scale} ${ground}`;
  if (kept?.key !== key || kept.tiles.size > MOST_KEPT_TILES) kept = { key, tiles: new Map() };
  const { tiles } = kept;
  const width = columns * scale;
  pixels.fill(ground, 0, cells.length * scale * scale);
  for (let cell = 0; cell < cells.length; cell++) {
    const colour = cells[cell];
    if (colour === ground) continue;
    let tile = tiles.get(colour);
    if (!tile) {
      tile = tileOf(shape, scale, colour, ground);
      tiles.set(colour, tile);
    }
    let at = (Math.floor(cell / columns) * width + (cell % columns)) * scale;
    for (let from = 0; from < tile.length; from += scale, at += width) {
      for (let x = 0; x < scale; x++) pixels[at + x] = tile[from + x];
    }
  }
}
