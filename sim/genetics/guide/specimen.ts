// Picks one body to stand for many, from a world or from a dish.

import { sum } from '../../core/sums.ts';
import type { Point } from '../../core/world.ts';
import { DIRECTIONS } from '../genome.ts';
import { modulo, STEP_X, STEP_Y } from '../grid/geometry.ts';
import type { DishFrame, DishThing } from '../messages.ts';
import type { Specimen, SpecimenHead } from './messages.ts';

/** A portrait of more would show none of them. */
const MOST_HEADS = 300;
/** The portrait is of a body that is larger than this share of the others. */
const WELL_GROWN = 0.9;

/** The head on a cell, which may lie past an edge. */
export type HeadFinder = (place: Point) => Omit<SpecimenHead, 'x' | 'y'> | null;

const stepFrom = ({ x, y }: Point, direction: number): Point => ({
  x: x + STEP_X[direction],
  y: y + STEP_Y[direction],
});

function bodyAt(start: Point, headAt: HeadFinder): Specimen {
  let root = start;
  for (let stem = headAt(root)?.stem; stem !== undefined; stem = headAt(root)?.stem) root = stepFrom(root, stem);
  const first = headAt(root);
  const heads: SpecimenHead[] = first ? [{ ...first, x: 0, y: 0 }] : [];
  for (const head of heads) {
    for (let direction = 0; direction < DIRECTIONS && heads.length < MOST_HEADS; direction++) {
      const { x, y } = stepFrom(head, direction);
      const other = headAt({ x: root.x + x, y: root.y + y });
      if (other?.stem === (direction + DIRECTIONS / 2) % DIRECTIONS) heads.push({ ...other, x, y });
    }
  }
  return heads;
}

export const cellsOf = (body: Specimen): number => sum(body.map(({ organs }) => 1 + organs.length));

/** Of the bodies that have heads at these places. */
export function wellGrown(places: readonly Point[], headAt: HeadFinder): Specimen | null {
  const bodies = places.map((place) => bodyAt(place, headAt)).sort((a, b) => cellsOf(a) - cellsOf(b));
  return bodies[Math.floor(bodies.length * WELL_GROWN)] ?? null;
}

/** Evenly spaced, and `most` at most. */
export function sampleOf<Item>(items: readonly Item[], most: number): Item[] {
  const stride = Math.ceil(items.length / most);
  return items.filter((_, index) => index % stride === 0);
}

const BODIES_IN_A_DISH = 20;

/** A frame lists each creature's organs just before its head. */
export function specimenInDish({ width: side, things }: DishFrame): Specimen | null {
  const cellOf = ({ x, y }: Point): number => modulo(y, side) * side + modulo(x, side);
  const heads = new Map<number, SpecimenHead>();
  let parts: DishThing[] = [];
  for (const thing of things.filter(({ isCompany }) => isCompany === false)) {
    if (thing.shape !== 'head') {
      parts.push(thing);
      continue;
    }
    const organs = parts.map((part) => ({
      role: part.shape,
      direction: STEP_X.findIndex((_, direction) => cellOf(stepFrom(thing, direction)) === cellOf(part)),
    }));
    heads.set(cellOf(thing), { x: thing.x, y: thing.y, trade: thing.trade, stem: thing.stem, organs });
    parts = [];
  }
  return wellGrown(sampleOf([...heads.values()], BODIES_IN_A_DISH), (place) => heads.get(cellOf(place)) ?? null);
}
