// Large cells for a world that only paints a pixel to each.
import { blend, type Look, type Viewport } from '../core/picture.ts';
import type { World } from '../core/world.ts';
import { drawCloseUp } from './close-up.ts';
import { CREATURES, ROUND } from './messages.ts';

/** Below this many pixels any shape is only a dim square. */
const SMALLEST_SHAPE_SCALE = 4;
// As shares of a cell's side.
const RADIUS = 0.46;
const LIGHT_AT = -0.17;
// Out of 256.
const DARKEST = 176;
/** Few steps of shade look round enough, and use fewer of a GIF's 256 colours. */
const SHADE_STEP = 8;

/** For each pixel of a cell, how much of its colour covers the ground: a disc with soft edges, lit from the top left. */
function discOf(scale: number): Uint16Array {
  return Uint16Array.from({ length: scale * scale }, (_, at) => {
    const x = ((at % scale) + 0.5) / scale - 0.5;
    const y = (Math.floor(at / scale) + 0.5) / scale - 0.5;
    const cover = Math.max(0, Math.min(1, (RADIUS - Math.hypot(x, y)) * scale + 0.5));
    const shadow = Math.min(1, (Math.hypot(x - LIGHT_AT, y - LIGHT_AT) / (1.5 * RADIUS)) ** 2);
    return Math.round((cover * (256 - (256 - DARKEST) * shadow)) / SHADE_STEP) * SHADE_STEP;
  });
}

function drawSquares(cells: Int32Array, { columns, rows }: Viewport, scale: number, pixels: Int32Array): void {
  const width = columns * scale;
  for (let row = 0; row < rows; row++) {
    const first = row * scale * width;
    for (let column = 0, at = first; column < columns; column++) {
      const colour = cells[row * columns + column];
      for (const end = at + scale; at < end; at++) pixels[at] = colour;
    }
    for (let line = 1; line < scale; line++) pixels.copyWithin(first + line * width, first, first + width);
  }
}

export function drawEnlarged(world: World, view: Viewport, look: Look, pixels: Int32Array): void {
  const { colouring, style, scale, palette } = look;
  if (style === CREATURES.name && world.kind.artwork && scale >= SMALLEST_SHAPE_SCALE) {
    drawCloseUp(world, world.kind.artwork, view, look, pixels);
    return;
  }
  const cells = new Int32Array(view.columns * view.rows);
  world.paint(view, colouring, cells, palette);
  if (style !== ROUND.name || !world.paintCloseUp || scale < SMALLEST_SHAPE_SCALE) {
    drawSquares(cells, view, scale, pixels);
    return;
  }
  const ground = new Int32Array(cells.length);
  world.paintCloseUp(view, colouring, ground, palette);
  drawSquares(ground, view, scale, pixels);
  const disc = discOf(scale);
  const width = view.columns * scale;
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === ground[cell]) continue;
    const corner = (Math.floor(cell / view.columns) * width + (cell % view.columns)) * scale;
    for (let y = 0; y < scale; y++) {
      for (let x = 0; x < scale; x++) {
        pixels[corner + y * width + x] = blend(ground[cell], cells[cell], disc[y * scale + x]);
      }
    }
  }
}
