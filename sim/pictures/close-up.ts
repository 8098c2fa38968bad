// The creatures as the window draws them close up.
import type { Artwork, PlaceSprite } from '../core/drawing.ts';
import { blend, type Look, type Viewport } from '../core/picture.ts';
import type { World } from '../core/world.ts';
import { type Surface, spritePlacer } from './sprites.ts';

/** In cells. A world may leave the smaller things out of a large view, so a picture is drawn in tiles. */
const TILE_SIDE = 96;
/** In cells: how far a creature's shapes reach beyond its own. */
const MARGIN = 2;

/** `cells` has a pixel for each cell of the view. */
function drawGround(surface: Surface, cells: Int32Array, view: Viewport, scale: number, isSoft: boolean): void {
  /** For each pixel along a side: the cells before and after its middle, and the share of the second. */
  const between = (first: number, length: number, count: number): (readonly number[])[] =>
    Array.from({ length }, (_, pixel) => {
      const middle = (first + pixel + 0.5) / scale;
      const place = isSoft ? Math.max(0, middle - 0.5) : Math.floor(middle);
      return [Math.floor(place), Math.min(count - 1, Math.floor(place) + 1), Math.floor((place % 1) * 256)];
    });
  const columns = between(surface.x - view.left * scale, surface.width, view.columns);
  const line = new Int32Array(view.columns);
  let at = 0;
  for (const [above, below, down] of between(surface.y - view.top * scale, surface.height, view.rows)) {
    for (let cell = 0; cell < line.length; cell++)
      line[cell] = blend(cells[above * line.length + cell], cells[below * line.length + cell], down);
    for (const column of columns) surface.pixels[at++] = blend(line[column[0]], line[column[1]], column[2]);
  }
}

function drawTile(world: World, artwork: Artwork, tile: Viewport, { colouring, scale }: Look): Surface {
  const left = Math.max(0, tile.left - MARGIN);
  const top = Math.max(0, tile.top - MARGIN);
  const columns = Math.min(world.setup.width, tile.left + tile.columns + MARGIN) - left;
  const rows = Math.min(world.setup.height, tile.top + tile.rows + MARGIN) - top;
  const view = { left, top, columns, rows, stride: 1 };
  const cells = new Int32Array(columns * rows);
  const things = world.paintCloseUp?.(view, colouring, cells) ?? new Int32Array();
  const width = tile.columns * scale;
  const height = tile.rows * scale;
  const surface = { x: tile.left * scale, y: tile.top * scale, width, height, pixels: new Int32Array(width * height) };
  const shaded = cells.map((cell) => blend(cell, 0, Math.round(256 * artwork.shade)));
  drawGround(surface, shaded, view, scale, artwork.softensGround);

  const layers: Parameters<PlaceSprite>[][] = [];
  artwork.layOut(things, () => {
    const layer: Parameters<PlaceSprite>[] = [];
    layers.push(layer);
    return (...sprite) => void layer.push(sprite);
  });
  const place = spritePlacer(surface, scale);
  for (const sprite of layers.flat()) place(...sprite);
  return surface;
}

export function drawCloseUp(world: World, artwork: Artwork, view: Viewport, look: Look, pixels: Int32Array): void {
  const { scale } = look;
  for (let row = 0; row < view.rows; row += TILE_SIDE) {
    for (let column = 0; column < view.columns; column += TILE_SIDE) {
      const columns = Math.min(TILE_SIDE, view.columns - column);
      const rows = Math.min(TILE_SIDE, view.rows - row);
      const cells = { left: view.left + column, top: view.top + row, columns, rows, stride: 1 };
      const tile = drawTile(world, artwork, cells, look);
      for (let y = 0; y < tile.height; y++) {
        const line = tile.pixels.subarray(y * tile.width, (y + 1) * tile.width);
        pixels.set(line, ((row * scale + y) * view.columns + column) * scale);
      }
    }
  }
}
