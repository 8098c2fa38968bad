// The land as it looks from afar, without its animals: soil, grass, forest and water, in the light of the moment.
import { blend, type Pixel, pixelOf, type Viewport } from '../../core/picture.ts';
import { isDay, modulo, seasonOf, sunInRow } from '../../genetics/grid/geometry.ts';
import { AUTUMN, BACKDROP, type LandColours, SUMMER, THORN_COLOUR, WINTER } from './colourings.ts';
import { CoverScan, FULL, plantsIn, thornsIn, waterIn, woodIn } from './cover.ts';
import type { WildGrid } from './grid.ts';
import * as L from './layout.ts';
import type { WildSetup } from './params.ts';

export type LandPixels = Readonly<Record<keyof LandColours, Pixel>>;

const mapLand = (pixelFor: (part: keyof LandColours) => Pixel): LandPixels =>
  Object.fromEntries(Object.keys(SUMMER).map((part) => [part, pixelFor(part as keyof LandColours)])) as LandPixels;

export const BACKDROP_PIXELS: LandPixels = mapLand((part) => pixelOf(BACKDROP[part]));
const THORN = pixelOf(THORN_COLOUR);
const NIGHT = pixelOf('#070d22');

/** A winter that takes this per cent of the sun, or more, is shown in full. */
const HARD_WINTER = 30;

export function landInSeason(setup: WildSetup): LandPixels {
  const cold = Math.round((512 * (100 - seasonOf(setup))) / Math.max(HARD_WINTER, setup.params.winter));
  const [from, to] = cold < 256 ? [SUMMER, AUTUMN] : [AUTUMN, WINTER];
  return mapLand((part) =>
    blend(pixelOf(from[part]), pixelOf(to[part]), ease(cold < 256 ? cold : cold - 256, 64, 192)),
  );
}

/** From 0 at `low` and below to 256 at `high` and above, with no sudden start or stop. */
function ease(value: number, low: number, high: number): number {
  const along = Math.max(0, Math.min(1, (value - low) / (high - low)));
  return Math.round(256 * along * along * (3 - 2 * along));
}

const easedByCover = (low: number, high: number): Uint16Array =>
  Uint16Array.from({ length: FULL + 1 }, (_, count) => ease(count, low, high));

const GREEN_SHARES = easedByCover(-6, 52);
const FOREST_SHARES = easedByCover(0, 18);
const THORN_SHARES = easedByCover(-2, 30);
const SHORE_SHARES = easedByCover(-2, 26);

/** By plants, and then by wood. */
function vegetationOf({ soil, grass, forest }: LandPixels): Int32Array {
  const pixels = new Int32Array((FULL + 1) << 7);
  for (let wood = 0; wood <= FULL; wood++) {
    const green = blend(grass, forest, FOREST_SHARES[wood]);
    for (let plants = wood; plants <= FULL; plants++)
      pixels[(plants << 7) | wood] = blend(soil, green, GREEN_SHARES[plants]);
  }
  return pixels;
}

/** By the sun on a cell in summer, in quarters: out of 256, how far the land is lifted out of the night. */
const LIGHTS = Uint16Array.from({ length: 257 }, (_, quarters) => 70 + ease(quarters, -110, 170) * 0.727);
/** The columns over which day fades into night. */
const DUSK = 12;

/** For each column of a view, out of 256. */
function daylightOf(setup: WildSetup, { left, columns, stride }: Viewport): Uint16Array {
  const daylight = new Uint16Array(columns).fill(256);
  if (setup.params.sunPace === 0) return daylight;
  return daylight.map((_, column) => {
    let lit = 0;
    for (let x = 0; x < DUSK; x++)
      lit += Number(isDay(setup, modulo(left + column * stride + x - DUSK / 2, setup.width)));
    return (lit * 256) / DUSK;
  });
}

/** Places on a spiral round a cell, as across and down. The more of them are water, the deeper it looks. */
const SOUNDINGS: readonly number[] = [
  2, 0, -2, 2, 0, -3, 2, 3, -4, -1, 4, -2, -1, 5, -2, -5, 5, 2, -6, 2, 3, -6, 2, 6, -6, -3, 7, -2, -4, 6, -1, -8,
];

function depthAt(grid: WildGrid, { width, height }: WildSetup, x: number, y: number): number {
  let wet = 0;
  for (let at = 0; at < SOUNDINGS.length; at += 2) {
    const across = Math.max(0, Math.min(width - 1, x + SOUNDINGS[at]));
    const down = Math.max(0, Math.min(height - 1, y + SOUNDINGS[at + 1]));
    if (grid.bytes[grid.cellAt(across, down)] === L.WATER) wet += 4;
  }
  return wet;
}

const DEPTH_SHARES = Uint16Array.from({ length: 2 * FULL + 1 }, (_, wet) => ease(wet, 70, 136));

export function paintLandscape(
  grid: WildGrid,
  setup: WildSetup,
  land: LandPixels,
  view: Viewport,
  pixels: Int32Array,
): void {
  const { left, top, columns, rows, stride } = view;
  const { bytes } = grid;
  const { shore, shallows, depths } = land;
  const vegetation = vegetationOf(land);
  const daylight = daylightOf(setup, view);
  const scan = new CoverScan(grid, setup, view);
  for (let row = 0; row < rows; row++) {
    const y = top + row * stride;
    const covers = scan.row(row);
    const grounds = grid.layers.ground.row(y);
    // Times a ground and a daylight, this is the sun in quarters, with 16 bits of fraction.
    const sun = Math.round((sunInRow(setup, y) * 4 * 256) / 100);
    const start = grid.cellAt(0, y);
    for (let column = 0, x = left; column < columns; column++, x += stride) {
      const cover = covers[column];
      let pixel = vegetation[(plantsIn(cover) << 7) | woodIn(cover)];
      let ground = grounds[x];
      if (thornsIn(cover) > 0) pixel = blend(pixel, THORN, THORN_SHARES[thornsIn(cover)]);
      if (bytes[start + x] === L.WATER) {
        pixel = blend(shallows, depths, DEPTH_SHARES[waterIn(cover) + depthAt(grid, setup, x, y)]);
        ground = 130;
      } else if (waterIn(cover) > 0) pixel = blend(pixel, shore, SHORE_SHARES[waterIn(cover)]);
      pixels[row * columns + column] = blend(
        NIGHT,
        pixel,
        LIGHTS[Math.min(256, (sun * ground * daylight[column]) >> 16)],
      );
    }
  }
}
