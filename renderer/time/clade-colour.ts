import type { Clade } from '../../sim/host/messages.ts';
import { rgbOf } from '../format.ts';

const BRIGHTNESS: readonly number[] = [1, 0.66, 0.86, 0.54, 0.76];

/** Related families have nearly one hue, so their bands differ in brightness too. */
export function colourOfClade({ id, colour, family }: Clade): string {
  const rgb = rgbOf(colour);
  const brightness = family ? BRIGHTNESS[id % BRIGHTNESS.length] : 1;
  return `rgb(${[16, 8, 0].map((shift) => Math.round(((rgb >> shift) & 0xff) * brightness)).join(' ')})`;
}
