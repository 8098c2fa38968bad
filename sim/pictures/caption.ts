// The tick, written in a picture's corner. Its letters are drawings, so it looks the same on any computer.
import { type Drawing, UNTINTED } from '../core/drawing.ts';
import { formatCount } from '../core/numbers.ts';
import { blend, pixelOf } from '../core/picture.ts';
import { sum } from '../core/sums.ts';
import type { Size } from '../core/world.ts';
import { type Surface, spritePlacer } from './sprites.ts';

interface Glyph {
  readonly drawing: Drawing;
  /** Its width, as a share of the type's size. */
  readonly advance: number;
}

const glyph = (path: string, advance: number = 0.54): Glyph => ({
  drawing: [{ path, colour: '#fff', width: 9 }],
  advance,
});

const GLYPHS: Readonly<Record<string, Glyph>> = {
  0: glyph('M0 -30C24 -30 24 30 0 30C-24 30 -24 -30 0 -30'),
  1: glyph('M-13 -19L4 -30V30'),
  2: glyph('M-16 -16C-15 -35 16 -35 16 -14C16 -2 -4 14 -17 30H17'),
  3: glyph('M-15 -20C-10 -35 15 -33 15 -16C15 -6 7 -2 -3 -2C9 -2 17 3 17 14C17 33 -12 35 -17 19'),
  4: glyph('M9 30V-30L-19 14H19'),
  5: glyph('M14 -30H-12L-15 -2C-2 -13 17 -6 17 11C17 33 -11 35 -16 20'),
  6: glyph('M14 -23C0 -38 -17 -28 -17 4C-17 38 17 36 17 11C17 -11 -13 -12 -17 7'),
  7: glyph('M-17 -30H17L-6 30'),
  8: glyph('M0 -3C-20 -5 -19 -30 0 -30C19 -30 20 -5 0 -3C-23 -1 -23 30 0 30C23 30 23 -1 0 -3'),
  9: glyph('M-14 23C0 38 17 28 17 -4C17 -38 -17 -36 -17 -11C-17 11 13 12 17 -7'),
  ',': glyph('M2 26L-3 40', 0.24),
  ' ': { drawing: [], advance: 0.28 },
  T: glyph('M-20 -30H20M0 -30V30', 0.52),
  i: glyph('M0 -12V30M0 -30V-29', 0.24),
  c: glyph('M15 -4C6 -20 -16 -14 -16 9C-16 32 6 38 15 22', 0.48),
  k: glyph('M-13 -30V30M13 -13L-13 13M-3 4L15 30', 0.48),
};

const PLATE = pixelOf('#05070b');
/** Out of 256. */
const PLATE_OPACITY = 200;
/** In pixels, unless the picture is too narrow for it. */
const SMALLEST_TYPE = 14;
const LINES_TO_A_SIDE = 36;
/** As a share of the type's size: round the text, and round the plate. */
const PADDING = 0.4;

/** `surface` is all or part of a picture of the size `whole`. */
export function drawCaption(surface: Surface, whole: Size, tick: number): void {
  const glyphs = Array.from(`Tick ${formatCount(tick)}`, (character) => GLYPHS[character]);
  const length = sum([2 * PADDING, ...glyphs.map(({ advance }) => advance)]);
  const usual = Math.max(SMALLEST_TYPE, Math.max(whole.width, whole.height) / LINES_TO_A_SIDE);
  const type = Math.min(usual, whole.width / (length + 2 * PADDING));
  const left = Math.round(PADDING * type);
  const bottom = whole.height - left;
  const top = bottom - Math.round((1 + PADDING) * type);
  for (let y = Math.max(top, surface.y); y < Math.min(bottom, surface.y + surface.height); y++) {
    const line = surface.pixels.subarray((y - surface.y) * surface.width);
    for (let x = left; x < left + length * type; x++) line[x] = blend(line[x], PLATE, PLATE_OPACITY);
  }
  const place = spritePlacer(surface, 1);
  let x = left + PADDING * type;
  for (const { drawing, advance } of glyphs) {
    place(drawing, x + (advance * type) / 2, (top + bottom) / 2, type, UNTINTED);
    x += advance * type;
  }
}
