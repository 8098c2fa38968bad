// The colours of the plants close up. Each is a little lighter than the land beneath it, and no more.
import { blend, type Pixel, pixelOf, type Viewport } from '../../core/picture.ts';
import { sunInRow } from '../../genetics/grid/geometry.ts';
import type { Colourer } from '../../genetics/grid/painting.ts';
import type { PlantColourer } from './close-up.ts';
import { BACKDROP, BARK_COLOUR, THORN_COLOUR } from './colourings.ts';
import type { WildGrid } from './grid.ts';
import { landInSeason } from './landscape.ts';
import * as L from './layout.ts';
import { daylightOf, lightsUnder, lit } from './light.ts';
import type { WildSetup } from './params.ts';

const BARK = pixelOf(BARK_COLOUR);
const THORN = pixelOf(THORN_COLOUR);
const SUNLIT = pixelOf('#86a36b');
const DARK = pixelOf(BACKDROP.soil);
const WHITE = pixelOf('#ffffff');
/** The window keeps a texture for each colour, so there must not be too many. */
const LIGHT_STEP = 8;

/** By season and light, as the landscape is. */
export function naturalPlants(grid: WildGrid, setup: WildSetup, view: Viewport): PlantColourer {
  const { grass, forest } = landInSeason(setup);
  const blade = blend(lit(grass, 165), SUNLIT, 40);
  const foliage = blend(lit(forest, 190), SUNLIT, 44);
  const daylight = daylightOf(setup, view);
  const lights = Array.from({ length: view.rows }, (_, row) => lightsUnder(sunInRow(setup, view.top + row)));
  const grounds = lights.map((_, row) => grid.layers.ground.row(view.top + row));
  return (shape, head, x, y) => {
    const green = grid.bytes[head] === L.WOOD ? foliage : blade;
    const row = y - view.top;
    const light = lights[row][(grounds[row][x] * daylight[x - view.left]) >> 8];
    return lit(shape === 'wood' ? BARK : shape === 'spike' ? THORN : green, light - (light % LIGHT_STEP));
  };
}

/** In a colouring's own colours, with the heads brighter than their organs. */
export const colouredPlants =
  (colourOf: Colourer): PlantColourer =>
  (shape, head) =>
    blend(DARK, colourOf(head), shape === 'wood' || shape === 'grass' ? 215 : 170);

/** Barely lighter than the layer that `pixels` shows. */
export const faintPlants =
  ({ left, top, columns }: Viewport, pixels: Int32Array): PlantColourer =>
  (_shape, _head, x, y): Pixel =>
    blend(pixels[(y - top) * columns + x - left], WHITE, 24);
