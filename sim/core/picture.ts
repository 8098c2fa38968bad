import type { Params } from './params.ts';

/** The part of a world that a picture shows: pixel (i, j) is the cell (left + i * stride, top + j * stride). */
export interface Viewport {
  readonly left: number;
  readonly top: number;
  readonly columns: number;
  readonly rows: number;
  readonly stride: number;
}

export interface Swatch {
  readonly colour: string;
  readonly label: string;
}

export interface Colouring {
  readonly name: string;
  readonly label: string;
  readonly help: string;
  /** A continuous scale, with words for its two ends. */
  readonly ramp?: { readonly colours: readonly string[]; readonly from: string; readonly to: string };
  readonly swatches: readonly Swatch[];
  /** The window shows it first in a world with these parameters. */
  readonly firstFor?: Params;
}

/** The shape in which a cell is drawn. */
export interface Style {
  readonly name: string;
  readonly label: string;
}

/** The user's own colours as #rrggbb, by state, for a world that takes any. An empty one leaves the colouring's. */
export type Palette = readonly string[];
export const MAX_PALETTE_COLOURS = 256;

/** How a picture is to look. */
export interface Look {
  readonly colouring: string;
  readonly style: string;
  /** Pixels to a cell's side. */
  readonly scale: number;
  readonly palette?: Palette;
}

/** A colour as one little-endian RGBA word. */
export type Pixel = number;

export function pixelOf(hex: string): Pixel {
  const rgb = Number.parseInt(hex.slice(1), 16);
  return 0xff000000 | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);
}

/** `share` runs from 0, all of `from`, to 256, all of `to`. */
export function blend(from: Pixel, to: Pixel, share: number): Pixel {
  const redBlue = (Math.imul(from & 0xff00ff, 256 - share) + Math.imul(to & 0xff00ff, share)) >> 8;
  const green = (Math.imul(from & 0xff00, 256 - share) + Math.imul(to & 0xff00, share)) >> 8;
  return 0xff000000 | (redBlue & 0xff00ff) | (green & 0xff00);
}

/** 256 pixels that run evenly through the given colours. */
export function rampOf(colours: readonly string[]): Int32Array {
  const stops = colours.map(pixelOf);
  return Int32Array.from({ length: 256 }, (_, index) => {
    const along = (index * (stops.length - 1)) / 255;
    const stop = Math.min(Math.floor(along), stops.length - 2);
    return blend(stops[stop], stops[stop + 1], Math.round((along - stop) * 256));
  });
}

/**
 * A circle of hues. Red-green colour blindness leaves light to dark and yellow to blue, so it is a circle in those too:
 * yellow, pale, blue, dark.
 */
export const FAMILY_RING: readonly string[] = [
  '#f9e868',
  '#b0f7e6',
  '#74caff',
  '#5583fa',
  '#7a42bc',
  '#a43c62',
  '#c45a22',
  '#e89c30',
  '#f9e868',
];

export const FAMILY_PIXELS: Int32Array = rampOf(FAMILY_RING);

/** As #rrggbb. */
export const hexOf = (pixel: Pixel): string =>
  `#${[0, 8, 16].map((shift) => ((pixel >> shift) & 0xff).toString(16).padStart(2, '0')).join('')}`;
