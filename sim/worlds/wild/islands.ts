// The land of the archipelago.
import { streamOf } from '../../core/random.ts';
import type { Point, Size } from '../../core/world.ts';
import { noiseField } from '../../genetics/grid/land.ts';
import { FOR_LAKES } from '../../genetics/grid/rules.ts';
import type { SceneWall } from '../../genetics/grid/scene.ts';

const ACROSS = 3;
const DOWN = 2;
/** Half the narrowest strait. No seed flies over twice this. */
const MARGIN = 4;
// An island reaches this many 256ths of the way to its margin, give or take one for so many levels of the noise.
const MEAN_EXTENT = 190;
const LEVELS_PER_256TH = 90;
const MIDDLE_LEVEL = 1 << 15;

/** Each island lies in a plot of its own. They are numbered in reading order. */
export const islandAt = ({ width, height }: Size, { x, y }: Point): number =>
  Math.floor((y * DOWN) / height) * ACROSS + Math.floor((x * ACROSS) / width);

/** How far a place lies from the middle of its plot, as a share of the way to the margin, to the third power. */
function outwardness(at: number, length: number, plots: number): number {
  const pitch = length / plots;
  const room = Math.max(1, pitch / 2 - MARGIN);
  const share = Math.abs(((at + 0.5) % pitch) - pitch / 2) / room;
  return share * share * share;
}

/** The water between islands with ragged shores. It is the same for every seed. */
export function seaOf(size: Size): SceneWall[] {
  const { width, height } = size;
  const shores = noiseField(size, streamOf(0, 0, FOR_LAKES), Math.ceil(Math.min(width / ACROSS, height / DOWN) / 2));
  const sea: SceneWall[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const extent = Math.min(256, MEAN_EXTENT + (shores[y * width + x] - MIDDLE_LEVEL) / LEVELS_PER_256TH);
      if (256 * (outwardness(x, width, ACROSS) + outwardness(y, height, DOWN)) >= extent)
        sea.push({ x, y, water: true });
    }
  }
  return sea;
}
