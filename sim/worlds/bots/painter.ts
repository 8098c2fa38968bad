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

const Shade = { ground: 0, crumb: 1, water: 2, wall: 3 } as const;

/** By kind. It is looked up, since a branch on a cell's kind is mostly guessed wrong. */
const SHADES_CLOSE_UP = new Uint8Array(256).with(L.WATER, Shade.water);
const SHADES_FROM_AFAR = SHADES_CLOSE_UP.with(L.WALL, Shade.wall).fill(Shade.crumb, L.FOOD, 2 * L.FOOD);

export function paintGround(
  grid: Grid,
  setup: BotsSetup,
  { left, top, columns, rows, stride }: Viewport,
  pixels: Int32Array,
  shadeByKind: Uint8Array = SHADES_CLOSE_UP,
): void {
  const day = Uint8Array.from({ length: columns }, (_, column) => Number(isDay(setup, left + column * stride)));
  const season = seasonOf(setup);
  const shades = Int32Array.of(0, 0, WATER, WALL);
  const { bytes } = grid;
  for (let row = 0; row < rows; row++) {
    const y = top + row * stride;
    const sun = sunInRow(setup, y) * season;
    const grounds = grid.layers.ground.row(y);
    const firstCell = grid.cellAt(0, y);
    // Neighbours mostly have the same light, which spares a division.
    let light = -1;
    for (let column = 0, x = left; column < columns; column++, x += stride) {
      if (grounds[x] * day[column] !== light) {
        light = grounds[x] * day[column];
        shades[Shade.ground] = GROUND_PIXELS[((sun * light) / 10_000) | 0];
        shades[Shade.crumb] = blend(shades[Shade.ground], CRUMB, CRUMB_SHARE);
      }
      pixels[row * columns + column] = shades[shadeByKind[bytes[firstCell + x]]];
    }
  }
}

export function paint(grid: Grid, setup: BotsSetup, view: Viewport, colourOf: Colourer, pixels: Int32Array): void {
  const { left, top, columns, rows, stride } = view;
  const { bytes } = grid;
  const withBodies = new Int32Array(columns);
  paintGround(grid, setup, view, pixels, SHADES_FROM_AFAR);
  for (let row = 0; row < rows; row++) {
    const firstCell = grid.cellAt(left, top + row * stride);
    let count = 0;
    for (let column = 0; column < columns; column++) {
      withBodies[count] = column;
      count += Number(bytes[firstCell + column * stride] >= L.BODY);
    }
    for (let index = 0; index < count; index++) {
      const cell = firstCell + withBodies[index] * stride;
      const at = row * columns + withBodies[index];
      pixels[at] =
        bytes[cell] === L.HEAD ? colourOf(cell) : blend(pixels[at], colourOf(grid.headOf(cell)), ORGAN_SHARE);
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
