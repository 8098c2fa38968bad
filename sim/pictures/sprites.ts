// Tinted and turned drawings, put on pixels.
import type { Drawing, PlaceSprite } from '../core/drawing.ts';
import type { Pixel } from '../core/picture.ts';
import type { Point, Size } from '../core/world.ts';
import { rasterise } from './rasterise.ts';

/** A rectangle of a picture's pixels, with its top left corner at `x` and `y`. */
export interface Surface extends Point, Size {
  readonly pixels: Int32Array;
}

/** By drawing, and then by size. */
const textures = new WeakMap<Drawing, Map<number, Int32Array>>();

function textureOf(drawing: Drawing, size: number): Int32Array {
  const sizes = textures.get(drawing) ?? new Map<number, Int32Array>();
  const texture = sizes.get(size) ?? rasterise(drawing, size);
  textures.set(drawing, sizes.set(size, texture));
  return texture;
}

function blendWithAlpha(from: Pixel, to: Pixel, share: number): Pixel {
  const redBlue = (Math.imul(from & 0xff00ff, 256 - share) + Math.imul(to & 0xff00ff, share)) >>> 8;
  const greenAlpha = Math.imul((from >>> 8) & 0xff00ff, 256 - share) + Math.imul((to >>> 8) & 0xff00ff, share);
  return (redBlue & 0xff00ff) | (greenAlpha & 0xff00ff00);
}

function over(ground: Pixel, texel: Pixel, tint: Pixel): Pixel {
  const clear = 255 - (texel >>> 24);
  let pixel = 0xff000000;
  for (let shift = 0; shift < 24; shift += 8) {
    const lit = ((texel >>> shift) & 0xff) * ((tint >>> shift) & 0xff) + ((ground >>> shift) & 0xff) * clear;
    pixel |= (lit / 255) << shift;
  }
  return pixel;
}

/** Places are multiplied by `scale` to give pixels. */
export const spritePlacer =
  ({ pixels, width, height, x: left, y: top }: Surface, scale: number): PlaceSprite =>
  (drawing, x, y, size, tint, angle = 0): void => {
    // Few sizes of texture are made, each a little larger than the sprites that it serves.
    const texels = Math.ceil(Math.SQRT2 ** Math.ceil(2 * Math.log2(size * scale)));
    const texture = textureOf(drawing, texels);
    const rowTexels = texels + 2;
    const cos = (Math.cos(angle) * texels) / (size * scale);
    const sin = (Math.sin(angle) * texels) / (size * scale);
    const reach = ((Math.abs(Math.cos(angle)) + Math.abs(Math.sin(angle))) * size * scale) / 2 + 1;
    const middleX = x * scale - 0.5;
    const middleY = y * scale - 0.5;
    const right = Math.min(left + width - 1, middleX + reach);
    const bottom = Math.min(top + height - 1, middleY + reach);
    for (let row = Math.max(top, Math.ceil(middleY - reach)); row <= bottom; row++) {
      for (let column = Math.max(left, Math.ceil(middleX - reach)); column <= right; column++) {
        const u = (column - middleX) * cos + (row - middleY) * sin + (texels + 1) / 2;
        const v = (row - middleY) * cos - (column - middleX) * sin + (texels + 1) / 2;
        if (u < 0 || v < 0 || u >= texels + 1 || v >= texels + 1) continue;
        const at = (v | 0) * rowTexels + (u | 0);
        const across = (u * 256) & 0xff;
        const above = blendWithAlpha(texture[at], texture[at + 1], across);
        const texel = blendWithAlpha(
          above,
          blendWithAlpha(texture[at + rowTexels], texture[at + rowTexels + 1], across),
          (v * 256) & 0xff,
        );
        const target = (row - top) * width + column - left;
        if (texel !== 0) pixels[target] = over(pixels[target], texel, tint);
      }
    }
  };
