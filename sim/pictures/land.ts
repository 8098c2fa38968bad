// The land as a picture: brightness is the ground, and what is transparent is water.
import type { Land, Size } from '../core/world.ts';
import { LAND_LAYERS } from '../genetics/grid/land.ts';
import { pngPieces } from './png-format.ts';

const { max: BRIGHTEST } = LAND_LAYERS.ground;
const WHITE = 255;
const HALF_OPAQUE = 128;
const STRIP_ROWS = 256;

/** There are more greys than grounds, so `landInPixels` gets each ground back. Water keeps the grey of its bed. */
export function landPieces(land: Land): Generator<Uint8Array> {
  const { width, ground, water } = land;
  function* strips(): Generator<Int32Array> {
    for (let start = 0; start < ground.length; start += STRIP_ROWS * width) {
      yield new Int32Array(ground.subarray(start, start + STRIP_ROWS * width)).map(
        (value, index) => Math.round((value * WHITE) / BRIGHTEST) * 0x010101 + (water[start + index] ? 0 : 0xff000000),
      );
    }
  }
  return pngPieces(land, strips());
}

/** `rgba` has a pixel to each cell. Brightness is the luma of Rec. 601. */
export function landInPixels({ width, height }: Size, rgba: Uint8Array): Land {
  const ground = new Uint8Array(width * height);
  const water = new Uint8Array(width * height);
  for (let index = 0, at = 0; index < ground.length; index++, at += 4) {
    const luma = 299 * rgba[at] + 587 * rgba[at + 1] + 114 * rgba[at + 2];
    ground[index] = Math.round((luma * BRIGHTEST) / (1000 * WHITE));
    water[index] = Number(rgba[at + 3] < HALF_OPAQUE);
  }
  return { width, height, ground, water };
}
