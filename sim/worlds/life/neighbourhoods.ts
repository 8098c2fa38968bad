// The 51 ways in which live neighbours can lie round a cell, however turned or flipped, under their names in Hensel's
// notation. A ring is the eight neighbours as bits, clockwise from north.
import { InputError } from '../../core/errors.ts';

export interface Neighbourhood {
  /** Its count and its letter, such as 2i. With 0 or 8 neighbours there is no letter. */
  readonly name: string;
  readonly count: number;
  readonly letter: string;
  readonly ring: number;
}

/** The names of the neighbourhoods in which a cell is born, or survives. */
export type NeighbourhoodSet = ReadonlySet<string>;

/** The x and y of each bit of a ring. */
// biome-ignore format: a list of places
export const RING: readonly (readonly [number, number])[] = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];
const COMPASS = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'];

/** By count. With more than four, the letter is that of the dead neighbours. */
// biome-ignore format: a table
const LETTERS: readonly Readonly<Record<string, string>>[] = [
  { '': '' },
  { c: 'NE', e: 'N' },
  { a: 'N NE', c: 'NW NE', e: 'N E', i: 'N S', k: 'N SE', n: 'NE SW' },
  { a: 'N NE E', c: 'NW NE SE', e: 'W N E', i: 'NW N NE', j: 'W N NE', k: 'N E SW', n: 'N NE SE', q: 'N NE SW', r: 'N NE S', y: 'NW NE S' },
  { a: 'NW N NE E', c: 'NW NE SE SW', e: 'N E S W', i: 'N NE SE S', j: 'W N E SW', k: 'NW N E SW', n: 'NW N NE SW', q: 'N NE E SW', r: 'W N NE E', t: 'NW N NE S', w: 'SW W N NE', y: 'NW NE E SW', z: 'N NE S SW' },
];

const ringOf = (points: string): number =>
  COMPASS.reduce((ring, point, bit) => (points.split(' ').includes(point) ? ring | (1 << bit) : ring), 0);

export const BY_COUNT: readonly (readonly Neighbourhood[])[] = Array.from({ length: 9 }, (_, count) =>
  Object.entries(LETTERS[Math.min(count, 8 - count)]).map(([letter, points]) => ({
    name: count + letter,
    count,
    letter,
    ring: ringOf(points) ^ (count > 4 ? 0xff : 0),
  })),
);

const NAME_OF_RING: string[] = new Array(256).fill('');
for (const { name, ring } of BY_COUNT.flat()) {
  for (const start of [8, 10, 12, 14]) {
    for (const way of [1, -1]) {
      NAME_OF_RING[RING.reduce((image, _, bit) => image | (((ring >> ((start + way * bit) % 8)) & 1) << bit), 0)] =
        name;
    }
  }
}

export const holdsFor = (condition: NeighbourhoodSet, ring: number): boolean => condition.has(NAME_OF_RING[ring]);

/** From 0 to 1: how many of a count's neighbourhoods a condition has. */
export const shareOf = (condition: NeighbourhoodSet, count: number): number =>
  BY_COUNT[count].filter(({ name }) => condition.has(name)).length / BY_COUNT[count].length;

/** Reads text like 2-i34q. A 9 is left out. */
export function readCondition(text: string): NeighbourhoodSet {
  const names = [...text.matchAll(/([0-8])(-?)([a-z]*)/g)].flatMap(([, count, minus, letters]) => {
    const all = BY_COUNT[Number(count)];
    const known = all.map(({ letter }) => letter);
    const stray = [...letters].find((letter) => !known.includes(letter));
    if (stray) {
      throw new InputError(
        `There is no neighbourhood ${count}${stray}: ${count} takes ${known.join(', ') || 'no letter'}.`,
      );
    }
    return all.filter(({ letter }) => letters === '' || letters.includes(letter) !== (minus === '-'));
  });
  return new Set(names.map(({ name }) => name));
}

/** In its shortest spelling. */
export const writeCondition = (condition: NeighbourhoodSet): string =>
  BY_COUNT.map((all, count) => {
    const [present, absent] = [true, false].map((isIn) =>
      all.filter(({ name }) => condition.has(name) === isIn).map(({ letter }) => letter),
    );
    if (present.length === 0) return '';
    if (absent.length === 0) return count;
    return count + (absent.length + 1 < present.length ? ['-', ...absent] : present).join('');
  }).join('');
