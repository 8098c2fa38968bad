// What a family is known by: its key, its name and its colour. Each is the same on the map, in the tree and in tables.
import { blend, FAMILY_PIXELS, type Pixel, pixelOf } from '../../core/picture.ts';
import { mix } from '../../core/random.ts';
import type { Families } from './families.ts';
import type { Family } from './family-history.ts';

export const NO_FAMILY_PIXEL: Pixel = pixelOf('#3a4354');
const BLACK = pixelOf('#000000');
const WHITE = pixelOf('#ffffff');

/** A family has nearly its parent's hue. These steps, taken by id, set apart those that live at one time. */
const HUE_SHIFTS: readonly number[] = [0, 24, -12, 36, -24, 12, -36];
/** Out of 256: towards white, or below 0 towards black. */
const TINTS: readonly number[] = [0, 88, -44];

const keys = new WeakMap<Family, number>();

/** Two branches count their ids apart. A key is made from the founder, so it means one family in all. It is never 0. */
export function keyOf({ tree }: Families, family: Family): number {
  if (!keys.has(family)) {
    const { born, place, genome } = tree.describe(family.founder);
    keys.set(family, genome.reduce((hash, gene) => mix(hash + gene), mix(mix(born) + place)) >>> 0);
  }
  return keys.get(family) || 1;
}

/** By key. They are held apart from the families, since they belong to no tick and must reach no snapshot. */
const userNames = new WeakMap<Families, ReadonlyMap<number, string>>();

export function setUserNames(families: Families, names: ReadonlyMap<number, string>): void {
  if (names.size > 0) userNames.set(families, names);
  else userNames.delete(families);
}

/** The user's name for it, or else its own. */
export const nameOf = (families: Families, family: Family): string =>
  userNames.get(families)?.get(keyOf(families, family)) ?? family.name;

export function pixelOfFamily({ id, hue }: Family): Pixel {
  const tint = TINTS[id % TINTS.length];
  const pure = FAMILY_PIXELS[(hue + HUE_SHIFTS[id % HUE_SHIFTS.length]) & 0xff];
  return blend(pure, tint < 0 ? BLACK : WHITE, Math.abs(tint));
}
