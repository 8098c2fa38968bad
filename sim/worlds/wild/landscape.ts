// The land as it looks from afar, without its animals: soil, grass, forest and water, in the light of the moment.
import { blend, type Pixel, pixelOf, type Viewport } from '../../core/picture.ts';
import { seasonOf, sunInRow } from '../../genetics/grid/geometry.ts';
import { EVEN_GROUND } from '../../genetics/grid/land.ts';
import { AUTUMN, BACKDROP, type LandColours, SUMMER, THORN_COLOUR, WINTER } from './colourings.ts';
import { CoverScan, FULL, PLANTS, STEEPEST, thornsIn, WOOD, waterIn } from './cover.ts';
import type { WildGrid } from './grid.ts';
import * as L from './layout.ts';
import { BRIGHTEST_LIGHT, daylightOf, lightsUnder, lit, PLAIN_LIGHT } from './light.ts';
import type { WildSetup } from './params.ts';

/** From 0 at `low` and below to 256 at `high` and above, with no sudden start or stop. */
function ease(value: number, low: number, high: number): number {
  const along = Math.max(0, Math.min(1, (value - low) / (high - low)));
  return Math.round(256 * along * along * (3 - 2 * along));
}

const easedByCount = (low: number, high: number): Uint16Array =>
  Uint16Array.from({ length: FULL + 1 }, (_, count) => ease(count, low, high));

// By a count of the cover: how far, out of 256, a colour takes over from the one beneath.
const GREEN_SHARES = easedByCount(-12, 48);
const FOREST_SHARES = easedByCount(0, 18);
const THORN_SHARES = easedByCount(0, 28);
const SHORE_SHARES = easedByCount(0, 22);
const DEPTH_SHARES = easedByCount(34, 68);

const THORN = pixelOf(THORN_COLOUR);

/** The pixels of the land in one season, in plain light. */
export interface Land {
  /** By a cover that has no thorns or water. */
  readonly vegetation: Int32Array;
  readonly grass: Pixel;
  readonly forest: Pixel;
  readonly shore: Pixel;
  readonly shallows: Pixel;
  readonly depths: Pixel;
}

function landBetween(from: LandColours, to: LandColours, share: number): Land {
  const mixed = (part: keyof LandColours): Pixel => blend(pixelOf(from[part]), pixelOf(to[part]), share);
  const soil = mixed('soil');
  const grass = mixed('grass');
  const forest = mixed('forest');
  const vegetation = new Int32Array(FULL * (PLANTS + WOOD) + 1);
  for (let wood = 0; wood <= FULL; wood++) {
    const green = blend(grass, forest, FOREST_SHARES[wood]);
    for (let plants = wood; plants <= FULL; plants++) {
      vegetation[plants * PLANTS + wood * WOOD] = blend(soil, green, GREEN_SHARES[plants]);
    }
  }
  return { vegetation, grass, forest, shore: mixed('shore'), shallows: mixed('shallows'), depths: mixed('depths') };
}

export const BACKDROP_LAND: Land = landBetween(BACKDROP, BACKDROP, 0);

/** A winter that takes this per cent of the sun, or more, is shown in full. */
const HARD_WINTER = 20;
/** The steps from midsummer to midwinter. */
const STEPS = 64;
const landsByStep: Land[] = [];

export function landInSeason(setup: WildSetup): Land {
  const step = Math.round((STEPS * (100 - seasonOf(setup))) / Math.max(HARD_WINTER, setup.params.winter));
  landsByStep[step] ??=
    step < STEPS / 2
      ? landBetween(SUMMER, AUTUMN, ease(step / STEPS, 0.15, 0.5))
      : landBetween(AUTUMN, WINTER, ease(step / STEPS, 0.5, 0.85));
  return landsByStep[step];
}

/** Places on a spiral round a cell. The more of them are water, the deeper it looks. */
const SOUNDINGS_X = Int8Array.of(3, -3, 1, 3, -5, 6, -2, -3);
const SOUNDINGS_Y = Int8Array.of(0, 2, -4, 4, -1, -3, 6, -7);

/** From 0 to FULL. */
function openWaterAt(grid: WildGrid, { width, height }: WildSetup, x: number, y: number): number {
  let wet = 0;
  for (let at = 0; at < SOUNDINGS_X.length; at++) {
    const across = Math.max(0, Math.min(width - 1, x + SOUNDINGS_X[at]));
    const down = Math.max(0, Math.min(height - 1, y + SOUNDINGS_Y[at]));
    if (grid.bytes[grid.cellAt(across, down)] === L.WATER) wet++;
  }
  return (wet * FULL) / SOUNDINGS_X.length;
}

/** By kind: the light that a cell gains. It is just enough to show that a forest is made of branches. */
const GRAIN = new Int8Array(256);
GRAIN[L.WOOD] = 11;
GRAIN[L.GRASS] = 7;
GRAIN[L.EMPTY] = -4;

/** By slope: a forest's upper edge catches the light, and its lower edge casts a shadow. Gentle slopes count less. */
const RELIEF = new Uint8Array(2 * STEEPEST + 1).map((_, at) => {
  const slope = at - STEEPEST;
  return PLAIN_LIGHT + Math.sign(slope) * Math.min(52, Math.abs(slope) + slope * slope * 0.3);
});

class LandscapePainter {
  private readonly scan: CoverScan;
  private readonly daylight: Uint16Array;
  private readonly lightsBySun: Uint8Array[] = [];

  constructor(
    private readonly grid: WildGrid,
    private readonly setup: WildSetup,
    private readonly land: Land,
    private readonly view: Viewport,
  ) {
    this.scan = new CoverScan(grid, setup, view);
    this.daylight = daylightOf(setup, view);
  }

  paintRow(row: number, pixels: Int32Array): void {
    const { left, top, columns, stride } = this.view;
    const y = top + row * stride;
    const sun = sunInRow(this.setup, y);
    this.lightsBySun[sun] ??= lightsUnder(sun);
    this.scan.scan(row);
    this.paintCells(y, left, columns, stride, this.lightsBySun[sun], pixels.subarray(row * columns));
  }

  private paintCells(
    y: number,
    left: number,
    columns: number,
    stride: number,
    lights: Uint8Array,
    pixels: Int32Array,
  ): void {
    const { grid, daylight } = this;
    const { covers, slopes } = this.scan;
    const { vegetation } = this.land;
    const grounds = grid.layers.ground.row(y);
    const kinds = grid.bytes.subarray(grid.cellAt(0, y));
    const grain = GRAIN;
    const reliefs = RELIEF;
    const brightest = BRIGHTEST_LIGHT | 0;
    for (let column = 0, x = left; column < columns; column++, x += stride) {
      const cover = covers[column];
      let pixel = vegetation[cover & 0xffff];
      let ground = grounds[x];
      let relief = reliefs[slopes[column]] + grain[kinds[x]];
      if (cover > 0xffff) {
        if (kinds[x] === L.WATER) {
          pixel = this.waterAt(x, y, cover) | 0;
          ground = EVEN_GROUND;
          relief = PLAIN_LIGHT;
        } else pixel = this.withThornsAndShore(pixel, cover) | 0;
      }
      const light = Math.min(brightest, Math.imul(lights[Math.imul(ground, daylight[column]) >> 8], relief) >> 7);
      pixels[column] = lit(pixel, light);
    }
  }

  private waterAt(x: number, y: number, cover: number): Pixel {
    const depth = (waterIn(cover) + openWaterAt(this.grid, this.setup, x, y)) >> 1;
    return blend(this.land.shallows, this.land.depths, DEPTH_SHARES[depth]);
  }

  private withThornsAndShore(pixel: Pixel, cover: number): Pixel {
    return blend(blend(pixel, THORN, THORN_SHARES[thornsIn(cover)]), this.land.shore, SHORE_SHARES[waterIn(cover)]);
  }
}

export function paintLandscape(grid: WildGrid, setup: WildSetup, land: Land, view: Viewport, pixels: Int32Array): void {
  const painter = new LandscapePainter(grid, setup, land, view);
  for (let row = 0; row < view.rows; row++) painter.paintRow(row, pixels);
}
