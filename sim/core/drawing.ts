// Shapes as SVG paths, for the window and for exported pictures alike.
import type { Pixel } from './picture.ts';

export interface DrawingStroke {
  readonly path: string;
  /** As #rgb or #rrggbb. */
  readonly colour: string;
  /** A line of this width, with round ends; without it, a filled shape. */
  readonly width?: number;
}

/** A cell runs from -50 to 50. */
export type Drawing = readonly DrawingStroke[];

export const circle = (radius: number, x: number = 0, y: number = 0): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

/** White, which leaves a drawing's colours as they are. */
export const UNTINTED: Pixel = -1;

/** Puts a drawing down, centred on a place and `size` cells wide. Its colours are multiplied by the tint. */
export type PlaceSprite = (drawing: Drawing, x: number, y: number, size: number, tint: Pixel, angle?: number) => void;

/** How a world's creatures look close up. */
export interface Artwork {
  /** In cells: the ring round the followed one. */
  readonly ringRadius: number;
  /** Whether the ground's cells blend into each other. */
  readonly softensGround: boolean;
  /** How far the ground darkens beneath the creatures, from 0 to 1. */
  readonly shade: number;
  /** `things` are from `paintCloseUp`. Each layer that it asks for lies over those before. */
  layOut(things: Int32Array, newLayer: () => PlaceSprite): void;
}
