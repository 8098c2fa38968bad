// Colour quantisation. gifenc's own first rounds each channel to five or six bits, which posterises dark gradients.
import type { Pixel } from '../../core/picture.ts';
import { sum } from '../../core/sums.ts';

export type Rgb = readonly [red: number, green: number, blue: number];

export interface Reduction {
  readonly palette: readonly Rgb[];
  /** For each of the given colours, its index in the palette. */
  readonly places: Uint8Array;
}

/** Colours that will share one palette entry. */
interface Group {
  readonly members: readonly number[];
  readonly mean: readonly number[];
  /** The channel in which they differ most, and the squared error in it over all their pixels. */
  readonly widest: number;
  readonly error: number;
}

const CHANNELS: readonly number[] = [0, 1, 2];

const channelOf = (pixel: Pixel, channel: number): number => (pixel >> (8 * channel)) & 0xff;
const rgbOf = (pixel: Pixel): Rgb => [channelOf(pixel, 0), channelOf(pixel, 1), channelOf(pixel, 2)];

/** `colours` are all different, and `counts` says how many pixels have each. Up to `most` of them stay exact. */
export function reduceColours(colours: readonly Pixel[], counts: readonly number[], most: number): Reduction {
  if (colours.length <= most) return { palette: colours.map(rgbOf), places: Uint8Array.from(colours.keys()) };

  const groupOf = (members: readonly number[]): Group => {
    const mean = [0, 0, 0];
    const errors = [0, 0, 0];
    for (const channel of CHANNELS) {
      let pixels = 0;
      let sum = 0;
      let squares = 0;
      for (const member of members) {
        const level = channelOf(colours[member], channel);
        pixels += counts[member];
        sum += counts[member] * level;
        squares += counts[member] * level * level;
      }
      mean[channel] = sum / pixels;
      errors[channel] = squares - sum * mean[channel];
    }
    const error = Math.max(...errors);
    return { members, mean, widest: errors.indexOf(error), error };
  };

  const groups = [groupOf([...colours.keys()])];
  while (groups.length < most) {
    const worst = groups.reduce((a, b) => (b.error > a.error ? b : a));
    const isLow = (member: number): boolean => channelOf(colours[member], worst.widest) <= worst.mean[worst.widest];
    groups[groups.indexOf(worst)] = groupOf(worst.members.filter(isLow));
    groups.push(groupOf(worst.members.filter((member) => !isLow(member))));
  }

  const places = new Uint8Array(colours.length);
  const palette = groups.map(({ members, mean }, place): Rgb => {
    for (const member of members) places[member] = place;
    // A colour with most of its group's pixels stays exact. Otherwise moving things leave trails on a plain background.
    const pixels = sum(members.map((member) => counts[member]));
    const dominant = members.find((member) => 2 * counts[member] > pixels);
    return dominant === undefined
      ? [Math.round(mean[0]), Math.round(mean[1]), Math.round(mean[2])]
      : rgbOf(colours[dominant]);
  });
  return { palette, places };
}
