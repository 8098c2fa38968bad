// The land as it looks from afar, without its animals: soil, grass, forest and water, in the light of the moment.
import { blend, type Pixel, pixelOf, type Viewport } from '../../core/picture.ts';
import { seasonOf, sunInRow } from '../../genetics/grid/geometry.ts';
import { EVEN_GROUND } from '../../genetics/grid/land.ts';
import { AUTUMN, BACKDROP, type LandColours, SUMMER, WINTER } from './colourings.ts';
import { CoverScan, FULL, PLANTS, STEEPEST, thornsIn, WOOD, waterIn } from './cover.ts';
import type { WildGrid } from './grid.ts';
import * as L from './layout.ts';
import { BRIGHTEST_LIGHT, daylightOf, lightsUnder, lit, PLAIN_LIGHT } from './light.ts';
import type { WildSetup } from './params.ts';
import { WaterDepth } from './water-depth.ts';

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
const THORN_SHARES = easedByCount(0, 44);
const SHORE_SHARES = easedByCount(0, 18);
const DAMP_SHARES = easedByCount(14, 36);
const WET_SHARES = easedByCount(30, 48);
const DEPTH_SHARES = easedByCount(28, 72);

/** The pixels of the land in one season, in plain light. */
export interface Land {
  /** By a cover that has no thorns or water. */
  readonly vegetation: Int32Array;
  readonly grass: Pixel;
  readonly forest: Pixel;
  readonly thorns: Pixel;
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
  return {
    vegetation,
    grass,
    forest,
    thorns: mixed('thorns'),
    shore: mixed('shore'),
    shallows: mixed('shallows'),
    depths: mixed('depths'),
  };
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

/** A row of the world. */
interface Row {
  readonly y: number;
  readonly kinds: Uint8Array;
  readonly grounds: Uint8Array;
  /** By ground. */
  readonly lights: Uint8Array;
}

class LandscapePainter {
  private readonly scan: CoverScan;
  private readonly waterDepth: WaterDepth;
  private readonly daylight: Uint16Array;
  private readonly lightsBySun: Uint8Array[] = [];

  constructor(
    private readonly grid: WildGrid,
    private readonly setup: WildSetup,
    private readonly land: Land,
    private readonly view: Viewport,
  ) {
    this.scan = new CoverScan(grid, setup, view);
    this.waterDepth = new WaterDepth(grid, setup);
    this.daylight = daylightOf(setup, view);
  }

  paintRow(row: number, pixels: Int32Array): void {
    const { top, columns, stride } = this.view;
    const y = top + row * stride;
    const sun = sunInRow(this.setup, y);
    this.lightsBySun[sun] ??= lightsUnder(sun);
    this.scan.scan(row);
    const cells = {
      y,
      kinds: this.grid.bytes.subarray(this.grid.cellAt(0, y)),
      grounds: this.grid.layers.ground.row(y),
      lights: this.lightsBySun[sun],
    };
    const met = this.paintVegetation(cells, pixels, row * columns);
    if (thornsIn(met) > 0 || waterIn(met) > 0) this.paintThornsAndWater(cells, pixels, row * columns);
  }

  /** Returns all the bits of the covers that it met. It runs for every pixel, so it has no branch and no call. */
  private paintVegetation({ kinds, grounds, lights }: Row, pixels: Int32Array, first: number): number {
    const { left, columns, stride } = this.view;
    const { daylight } = this;
    const { covers, slopes } = this.scan;
    const { vegetation } = this.land;
    const grain = GRAIN;
    const reliefs = RELIEF;
    const brightest = BRIGHTEST_LIGHT | 0;
    let met = 0;
    for (let column = 0, x = left; column < columns; column++, x = (x + stride) | 0) {
      const cover = covers[column];
      const relief = reliefs[slopes[column]] + grain[kinds[x]];
      const sun = lights[Math.imul(grounds[x], daylight[column]) >> 8];
      pixels[(first + column) | 0] = lit(vegetation[cover & 0xffff], Math.min(brightest, Math.imul(sun, relief) >> 7));
      met |= cover;
    }
    return met;
  }

  private paintThornsAndWater({ y, kinds, grounds, lights }: Row, pixels: Int32Array, first: number): void {
    const { left, columns, stride } = this.view;
    const { covers } = this.scan;
    const { thorns, shore, shallows, depths } = this.land;
    for (let column = 0, x = left; column < columns; column++, x += stride) {
      const cover = covers[column];
      if (cover <= 0xffff) continue;
      const water = waterIn(cover);
      const isWater = kinds[x] === L.WATER;
      const light = lights[((isWater ? EVEN_GROUND : grounds[x]) * this.daylight[column]) >> 8];
      const at = first + column;
      // The two sides of a waterline each take a little of the other's colour, which hides its steps.
      if (isWater) {
        const deep = blend(shallows, depths, DEPTH_SHARES[(water + this.waterDepth.openWaterAt(x, y)) >> 1]);
        pixels[at] = lit(blend(shore, deep, 160 + ((WET_SHARES[water] * 3) >> 3)), light);
      } else {
        const beach = lit(blend(shore, shallows, DAMP_SHARES[water] >> 1), light);
        const thorny = blend(pixels[at], lit(thorns, light), THORN_SHARES[thornsIn(cover)]);
        pixels[at] = blend(thorny, beach, SHORE_SHARES[water]);
      }
    }
  }
}

export function paintLandscape(grid: WildGrid, setup: WildSetup, land: Land, view: Viewport, pixels: Int32Array): void {
  const painter = new LandscapePainter(grid, setup, land, view);
  for (let row = 0; row < view.rows; row++) painter.paintRow(row, pixels);
}
