import { blend, type Pixel, pixelOf, type Viewport } from '../../core/picture.ts';
import { isWall } from '../../genetics/grid/grid.ts';
import * as colours from './colourings.ts';
import type { WildGrid } from './grid.ts';
import * as L from './layout.ts';

const BY_HEAD: Readonly<Record<number, Pixel>> = {
  [L.GRASS]: pixelOf(colours.PLANT_COLOUR),
  [L.WOOD]: pixelOf(colours.WOOD_COLOUR),
  [L.GRAZER]: pixelOf(colours.GRAZER_COLOUR),
  [L.HUNTER]: pixelOf(colours.HUNTER_COLOUR),
};
const SOIL = pixelOf(colours.SOIL_COLOUR);
const WATER = pixelOf(colours.WATER_COLOUR);

export function paint(grid: WildGrid, { left, top, columns, rows, stride }: Viewport, pixels: Int32Array): void {
  for (let row = 0; row < rows; row++) {
    const grounds = grid.layers.ground.row(top + row * stride);
    for (let column = 0; column < columns; column++) {
      const cell = grid.cellAt(left + column * stride, top + row * stride);
      const kind = grid.bytes[cell];
      const land = isWall(kind) ? WATER : blend(0, SOIL, grounds[left + column * stride]);
      pixels[row * columns + column] = kind & L.BODY ? BY_HEAD[grid.bytes[grid.headOf(cell)]] : land;
    }
  }
}
