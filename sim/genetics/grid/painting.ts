// What the painters of the worlds on the grid share.
import type { Layer } from '../../core/layers.ts';
import { blend, FAMILY_PIXELS, type Pixel, pixelOf, rampOf, type Viewport } from '../../core/picture.ts';
import { brightnessByLabel } from '../descent/clades.ts';
import type { Families } from '../descent/families.ts';
import type { Family } from '../descent/family-history.ts';
import { pixelOfFamily } from '../descent/identity.ts';
import { AGE_RAMP, ENERGY_RAMP, NO_FAMILY_COLOUR, WALL_COLOUR, WATER_COLOUR } from './colourings.ts';
import type { Grid } from './grid.ts';
import * as L from './layout.ts';

export type Colourer = (head: number) => Pixel;

const ENERGY_PIXELS = rampOf(ENERGY_RAMP);
const AGE_PIXELS = rampOf(AGE_RAMP);
export const WALL = pixelOf(WALL_COLOUR);
export const WATER = pixelOf(WATER_COLOUR);
const BLACK = pixelOf('#000000');
const WHITE = pixelOf('#ffffff');

/** The age that counts as old where there is no limit. */
const RIPE_AGE = 1000;
/** Out of 256: how far a creature darkens or lightens a layer's colour. */
const TRACE_SHARE = 22;

/** By hue. A line that is in no family yet keeps a trace of its hue, so that it can be seen to spread. */
const NO_FAMILY_PIXELS = FAMILY_PIXELS.map((pixel) => blend(pixelOf(NO_FAMILY_COLOUR), pixel, 80));

/** For one head. `familyColourer` is quicker for many. */
export const familyPixel = (grid: Grid, family: Family | undefined, head: number): Pixel =>
  family ? pixelOfFamily(family) : NO_FAMILY_PIXELS[grid.hueOf(head)];

export function familyColourer(grid: Grid, { tree, history }: Families): Colourer {
  const pixels = Int32Array.from(history.families, pixelOfFamily);
  return (head) => {
    const label = tree.labelAt(head);
    return label > 0 ? pixels[label - 1] : NO_FAMILY_PIXELS[grid.hueOf(head)];
  };
}

export const lineageColourer =
  (grid: Grid): Colourer =>
  (head) =>
    FAMILY_PIXELS[grid.hueOf(head)];

export const energyColourer =
  (grid: Grid): Colourer =>
  (head) =>
    ENERGY_PIXELS[grid.fullnessOf(head)];

/** A `lifeSpan` of 0 is no limit. */
export const ageColourer =
  (grid: Grid, lifeSpan: number): Colourer =>
  (head) =>
    AGE_PIXELS[Math.min(255, (grid.u32(head, L.AGE) * 255) / (lifeSpan || RIPE_AGE)) | 0];

/** Those outside the clade fade into `ground`. */
export function cladeColourer(grid: Grid, families: Families, clade: number, ground: Pixel): Colourer {
  const brightness = brightnessByLabel(families, clade);
  const colourOf = familyColourer(grid, families);
  return (head) => blend(ground, colourOf(head), brightness[families.tree.labelAt(head)]);
}

/** A layer's values, and the water that covers them. */
export function paintLayer(grid: Grid, layer: Layer, view: Viewport, pixels: Int32Array): void {
  const { left, top, columns, rows, stride } = view;
  layer.paint(view, pixels);
  for (let row = 0; row < rows; row++) {
    let cell = grid.cellAt(left, top + row * stride);
    for (let at = row * columns, end = at + columns; at < end; at++, cell += stride) {
      if (grid.bytes[cell] === L.WATER) pixels[at] = WATER;
    }
  }
}

/** Adds the walls to a painted layer, and the creatures faintly. The heads for which `standsOut` holds are lighter. */
export function traceOverLayer(
  grid: Grid,
  { left, top, columns, rows, stride }: Viewport,
  standsOut: (kind: number) => boolean,
  pixels: Int32Array,
): void {
  for (let row = 0; row < rows; row++) {
    let cell = grid.cellAt(left, top + row * stride);
    for (let at = row * columns, end = at + columns; at < end; at++, cell += stride) {
      const kind = grid.bytes[cell];
      if (kind === L.WALL) pixels[at] = WALL;
      else if (standsOut(kind)) pixels[at] = blend(pixels[at], WHITE, 2 * TRACE_SHARE);
      else if (kind & L.BODY) pixels[at] = blend(pixels[at], BLACK, TRACE_SHARE);
    }
  }
}
