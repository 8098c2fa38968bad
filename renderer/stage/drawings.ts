// Drawings as textures for the stage.

import { CanvasSource, Texture } from 'pixi.js';
import { rgbOf } from '../format.ts';
import { newCanvas } from '../ui/canvas.ts';
import type { Drawing } from '../ui/drawing.tsx';

export { circle } from '../../sim/pictures/messages.ts';

/** The canvas renderer keeps a copy of a texture for each tint, so there must not be too many. */
export const coarseTint = (pixel: number): number => (rgbOf(pixel) & 0xf0f0f0) | 0x080808;

export const NO_TINT = 0xffffff;

/** A line's width in cells. WebGL would draw lines of any other width unequally thick. */
export const inWholePixels = (width: number, cellPixels: number): number =>
  Math.max(1, Math.round(width * cellPixels)) / cellPixels;

/** Tinted copies last as long as their texture, and the families' colours drift, so textures are made anew this often. */
const TEXTURE_LIFE_MS = 60_000;

/** Centred on the context's origin, and `size` pixels wide. */
export function drawOn(
  context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
  drawing: Drawing,
  size: number,
): void {
  context.scale(size / 100, size / 100);
  context.lineCap = 'round';
  context.lineJoin = 'round';
  for (const { path, colour, width } of drawing) {
    context.fillStyle = colour;
    context.strokeStyle = colour;
    context.lineWidth = width ?? 1;
    if (width) context.stroke(new Path2D(path));
    else context.fill(new Path2D(path));
  }
}

function rasterise(drawing: Drawing, size: number): HTMLCanvasElement {
  const context = newCanvas({ width: size, height: size });
  context.translate(size / 2, size / 2);
  drawOn(context, drawing, size);
  return context.canvas;
}

/** Drawings as textures near the size at which they are shown, so that they are neither blurred nor jagged. */
export class Textures {
  private readonly made = new Map<Drawing, Texture>();
  private size = 0;
  private madeAt = 0;

  /** `release` must take the old textures off all sprites. */
  constructor(private readonly release: () => void) {}

  suit(cellPixels: number): void {
    const size = 2 ** Math.ceil(Math.log2(cellPixels));
    if (size === this.size && performance.now() - this.madeAt < TEXTURE_LIFE_MS) return;
    this.clear();
    this.size = size;
    this.madeAt = performance.now();
  }

  of(drawing: Drawing): Texture {
    let texture = this.made.get(drawing);
    if (!texture) {
      texture = new Texture({ source: new CanvasSource({ resource: rasterise(drawing, this.size) }) });
      this.made.set(drawing, texture);
    }
    return texture;
  }

  clear(): void {
    this.release();
    for (const texture of this.made.values()) texture.destroy(true);
    this.made.clear();
  }
}
