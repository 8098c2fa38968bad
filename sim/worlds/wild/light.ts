// How bright the land is, by its ground and by the time of day.
import type { Pixel, Viewport } from '../../core/picture.ts';
import { isDay, modulo } from '../../genetics/grid/geometry.ts';
import { LAND_LAYERS } from '../../genetics/grid/land.ts';
import type { WildSetup } from './params.ts';

/** A light of this much leaves a colour as it is. */
export const PLAIN_LIGHT = 128;
const NIGHT_LIGHT = 56;
export const BRIGHTEST_LIGHT = 200;
/** The sun at which the light is half way between those two. The default sun then gives about the plain light. */
const HALF_BRIGHT_SUN = 24;
/** The columns over which day fades into night. */
const DUSK = 16;

/** No channel may pass 255, so a colour that can get the brightest light must keep its channels below 164. */
export const lit = (pixel: Pixel, light: number): Pixel =>
  0xff000000 |
  ((Math.imul(pixel & 0xff00ff, light) >> 7) & 0xff00ff) |
  ((Math.imul(pixel & 0xff00, light) >> 7) & 0xff00);

/** The light on each ground under this sun. The season is left out, since the land's colours show it. */
export const lightsUnder = (sun: number): Uint8Array =>
  new Uint8Array(LAND_LAYERS.ground.max + 1).map((_, ground) => {
    const own = (sun * ground) / 100;
    return NIGHT_LIGHT + ((BRIGHTEST_LIGHT - NIGHT_LIGHT) * own) / (own + HALF_BRIGHT_SUN);
  });

/** For each column of a view, the share of the sun that the time of day leaves, out of 256. */
export function daylightOf(setup: WildSetup, { left, columns, stride }: Viewport): Uint16Array {
  const daylight = new Uint16Array(columns);
  if (setup.params.sunPace === 0) return daylight.fill(256);
  return daylight.map((_, column) => {
    const first = left + column * stride - DUSK / 2;
    let lit = 0;
    for (let x = first; x < first + DUSK; x++) lit += Number(isDay(setup, modulo(x, setup.width)));
    return (256 * lit * lit) / (DUSK * DUSK);
  });
}
