import { highlightedClade } from '../../core/descent.ts';
import { blend, type Pixel, pixelOf, type Viewport } from '../../core/picture.ts';
import type { Families } from '../../genetics/descent/families.ts';
import { organAt } from '../../genetics/grid/contents.ts';
import { isDay, seasonOf, sunInRow } from '../../genetics/grid/geometry.ts';
import { type Grid, ORGAN_DIRECTIONS } from '../../genetics/grid/grid.ts';
import {
  ageColourer,
  type Colourer,
  cladeColourer,
  energyColourer,
  familyColourer,
  lineageColourer,
  WALL,
  WATER,
} from '../../genetics/grid/painting.ts';
import { STRAIN_COLOURING, strainColourer } from '../../genetics/strains/colouring.ts';
import * as colours from './colourings.ts';
import * as L from './layout.ts';
import { roleOf } from './organs.ts';
import type { BotsSetup } from './params.ts';
import { SHAPES, type Shape } from './things.ts';

const ORGAN_COUNT_PIXELS = colours.ORGAN_COUNT_COLOURS.map(pixelOf);
const SUN = pixelOf(colours.SUN_COLOUR);
const BITES = pixelOf(colours.BITES_COLOUR);
const FOOD = pixelOf(colours.FOOD_COLOUR);
const NIGHT = pixelOf(colours.NIGHT_COLOUR);
const NOON = pixelOf(colours.NOON_COLOUR);
const CRUMB = pixelOf(colours.CRUMB_COLOUR);

/** The sun at which the ground is half way from night to noon. */
const HALF_BRIGHT_SUN = 6;
// Out of 256. From afar food is faint, so that it does not drown the living.
const CRUMB_SHARE = 90;
const ORGAN_SHARE = 185;

function dietPixel(bites: number, food: number): Pixel {
  // Squaring favours the main source, which keeps mixed diets from turning grey.
  const bySun = (255 - bites - food) * (255 - bites - food);
  const byBites = bites * bites;
  const byFood = food * food;
  const meat = blend(BITES, FOOD, ((byFood << 8) / (byBites + byFood + 1)) | 0);
  return blend(meat, SUN, ((bySun << 8) / (bySun + byBites + byFood)) | 0);
}

export function colourer(grid: Grid, families: Families, setup: BotsSetup, colouring: string): Colourer {
  const clade = highlightedClade(colouring);
  if (clade !== null) return cladeColourer(grid, families, clade, NOON);
  switch (colouring) {
    case 'diet':
      return (head) => dietPixel(grid.u8(head, L.BITES_SHARE), grid.u8(head, L.FOOD_SHARE));
    case STRAIN_COLOURING:
      return strainColourer(grid.strains);
    case 'energy':
      return energyColourer(grid);
    case 'age':
      return ageColourer(grid, setup.params.maxAge);
    case 'organs':
      return (head) => ORGAN_COUNT_PIXELS[Math.min(3, ORGAN_DIRECTIONS[grid.u8(head, L.ORGANS)].length)];
    case 'lineage':
      return lineageColourer(grid);
    default:
      return familyColourer(grid, families);
  }
}

/** By sun. */
const GROUND_PIXELS = Int32Array.from({ length: 2001 }, (_, sun) =>
  blend(NIGHT, NOON, Math.min(256, Math.round((352 * sun) / (sun + HALF_BRIGHT_SUN)))),
);

export function paintGround(grid: Grid, setup: BotsSetup, view: Viewport, pixels: Int32Array): void {
  const { left, top, columns, rows, stride } = view;
  const day = Uint8Array.from({ length: columns }, (_, column) => Number(isDay(setup, left + column * stride)));
  const season = seasonOf(setup);
  const { bytes } = grid;
  for (let row = 0; row < rows; row++) {
    const y = top + row * stride;
    const sun = sunInRow(setup, y) * season;
    const grounds = grid.layers.ground.row(y);
    const firstCell = grid.cellAt(0, y);
    // Neighbours mostly have the same light, which spares a division.
    let light = 0;
    let pixel = GROUND_PIXELS[0];
    for (let column = 0, x = left; column < columns; column++, x += stride) {
      if (grounds[x] * day[column] !== light) {
        light = grounds[x] * day[column];
        pixel = GROUND_PIXELS[((sun * light) / 10_000) | 0];
      }
      pixels[row * columns + column] = bytes[firstCell + x] === L.WATER ? WATER : pixel;
    }
  }
}

export function paint(grid: Grid, setup: BotsSetup, view: Viewport, colourOf: Colourer, pixels: Int32Array): void {
  const { left, top, columns, rows, stride } = view;
  const { bytes } = grid;
  paintGround(grid, setup, view, pixels);
  for (let row = 0; row < rows; row++) {
    let cell = grid.cellAt(left, top + row * stride);
    for (let at = row * columns, end = at + columns; at < end; at++, cell += stride) {
      const kind = bytes[cell];
      if (kind === L.EMPTY || kind === L.WATER) continue;
      if (kind === L.HEAD) pixels[at] = colourOf(cell);
      else if (kind & L.FOOD) pixels[at] = blend(pixels[at], CRUMB, CRUMB_SHARE);
      else if (kind & L.BODY) pixels[at] = blend(pixels[at], colourOf(grid.headOf(cell)), ORGAN_SHARE);
      else pixels[at] = WALL;
    }
  }
}

export function closeUpThings(grid: Grid, setup: BotsSetup, view: Viewport, colourOf: Colourer): Int32Array {
  const things: number[] = [];
  for (let y = view.top; y < view.top + view.rows; y++) {
    for (let x = view.left; x < view.left + view.columns; x++) {
      const cell = grid.cellAt(x, y);
      const kind = grid.bytes[cell];
      const add = (shape: Shape, colour: Pixel, fullness: number, mark: number): void => {
        things.push(SHAPES.indexOf(shape), x, y, colour, fullness, kind & 7, mark & L.BITTEN ? mark & 7 : -1);
      };
      if (kind === L.WALL) add('wall', WALL, 0, 0);
      else if (kind & L.FOOD) add('food', CRUMB, Math.min(255, grid.u16(cell, L.ENERGY) * 4), 0);
      else if (kind === L.HEAD) add('head', colourOf(cell), grid.fullnessOf(cell), grid.u8(cell, L.BITE_MARK));
      else if (kind & L.BODY) {
        const { genome, pointer } = organAt(grid, cell);
        add(roleOf(genome, pointer, setup.params.organs), colourOf(grid.headOf(cell)), 0, grid.u8(cell, L.BITE_MARK));
      }
    }
  }
  return Int32Array.from(things);
}
