// A picture of the wild: the landscape, then the plants' own colours where a colouring has any, then the animals.
import { highlightedClade } from '../../core/descent.ts';
import type { Layer } from '../../core/layers.ts';
import { blend, type Pixel, pixelOf, type Viewport } from '../../core/picture.ts';
import type { Families } from '../../genetics/descent/families.ts';
import { type Colourer, paintLayer, traceOverLayer, WALL } from '../../genetics/grid/painting.ts';
import { closeUpThings, type PlantColourer } from './close-up.ts';
import { colourer, tradeColourer } from './colourers.ts';
import { BACKDROP, CARRION_COLOUR } from './colourings.ts';
import type { WildGrid } from './grid.ts';
import { BACKDROP_LAND, landInSeason, paintLandscape } from './landscape.ts';
import * as L from './layout.ts';
import type { WildSetup } from './params.ts';
import { colouredPlants, faintPlants, naturalPlants } from './plant-colourers.ts';

const CARRION = pixelOf(CARRION_COLOUR);
const CARRION_ON_BACKDROP = pixelOf(BACKDROP.shore);
// Out of 256: how much of a colour covers the land.
const CARRION_SHARE = 210;
const PLANT_SHARE = 112;
/** Where a colour names a family, it must be told at a glance. */
const FAMILY_PLANT_SHARE = 200;
const ANIMAL_ORGAN_SHARE = 110;

const isAnimal = (kind: number): boolean => kind === L.GRAZER || kind === L.HUNTER;

/** By kind: 1 where the land shows all that there is on such a cell. */
const IS_LAND = Uint8Array.from({ length: 256 }, (_, kind) =>
  Number([L.EMPTY, L.WATER, L.GRASS, L.WOOD].includes(kind) || (kind & L.SOFT) === L.SOFT),
);

/** It holds for one moment of the world. */
export class WildPainter {
  private readonly colourOf: Colourer;
  private readonly layer: Layer | undefined;
  private readonly coloursPlants: boolean;
  private readonly plantShare: number;

  constructor(
    private readonly grid: WildGrid,
    families: Families,
    private readonly setup: WildSetup,
    colouring: string,
  ) {
    const own = colourer(grid, families, setup, colouring);
    this.colourOf = own ?? tradeColourer(grid);
    this.coloursPlants = own !== null;
    this.plantShare = colouring === 'family' || highlightedClade(colouring) !== null ? FAMILY_PLANT_SHARE : PLANT_SHARE;
    this.layer = grid.layers[colouring];
  }

  paint(view: Viewport, pixels: Int32Array): void {
    this.paintLand(view, pixels);
    if (this.layer) traceOverLayer(this.grid, view, isAnimal, pixels);
    else this.paintAnimals(view, pixels);
  }

  paintCloseUp(view: Viewport, pixels: Int32Array): Int32Array {
    this.paintLand(view, pixels);
    return closeUpThings(this.grid, view, this.colourOf, this.plantColourer(view, pixels));
  }

  private plantColourer(view: Viewport, pixels: Int32Array): PlantColourer {
    if (this.layer) return faintPlants(view, pixels);
    return this.coloursPlants ? colouredPlants(this.colourOf) : naturalPlants(this.grid, this.setup, view);
  }

  /** All but the animals, the carrion and the walls. */
  private paintLand(view: Viewport, pixels: Int32Array): void {
    const { grid, setup, layer } = this;
    if (layer) paintLayer(grid, layer, view, pixels);
    else paintLandscape(grid, setup, this.coloursPlants ? BACKDROP_LAND : landInSeason(setup), view, pixels);
    if (this.coloursPlants) this.paintPlants(view, pixels);
  }

  private paintPlants({ left, top, columns, rows, stride }: Viewport, pixels: Int32Array): void {
    const { grid, colourOf, plantShare } = this;
    const { bytes } = grid;
    for (let row = 0; row < rows; row++) {
      let cell = grid.cellAt(left, top + row * stride);
      for (let at = row * columns, end = at + columns; at < end; at++, cell += stride) {
        if (!(bytes[cell] & L.BODY)) continue;
        const head = grid.headOf(cell);
        if (!(bytes[head] & L.ANIMAL)) pixels[at] = blend(pixels[at], colourOf(head), plantShare);
      }
    }
  }

  private paintAnimals({ left, top, columns, rows, stride }: Viewport, pixels: Int32Array): void {
    const { bytes } = this.grid;
    const isLand = IS_LAND;
    for (let row = 0; row < rows; row++) {
      let cell = this.grid.cellAt(left, top + row * stride);
      for (let at = row * columns, end = at + columns; at < end; at++, cell += stride) {
        if (isLand[bytes[cell]] === 0) pixels[at] = this.over(pixels[at], cell);
      }
    }
  }

  private over(land: Pixel, cell: number): Pixel {
    const { bytes } = this.grid;
    const kind = bytes[cell];
    if (isAnimal(kind)) return this.colourOf(cell);
    if (kind === L.WALL) return WALL;
    if (kind & L.FOOD) return blend(land, this.coloursPlants ? CARRION_ON_BACKDROP : CARRION, CARRION_SHARE);
    const head = this.grid.headOf(cell);
    return isAnimal(bytes[head]) ? blend(land, this.colourOf(head), ANIMAL_ORGAN_SHARE) : land;
  }
}
