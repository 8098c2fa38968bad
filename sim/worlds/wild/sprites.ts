// Where the shapes of a close-up go.
import { type Artwork, type PlaceSprite, UNTINTED } from '../../core/drawing.ts';
import type { Point } from '../../core/world.ts';
import { FLASH } from '../../genetics/grid/artwork.ts';
import { angleOf, STEP_X, STEP_Y } from '../../genetics/grid/geometry.ts';
import { DRAWINGS } from './artwork.ts';
import { placePlants } from './plant-sprites.ts';
import { readThings, type Thing } from './things.ts';

/** In cells, for an animal with no energy. One that is full is larger by FATNESS. */
const SIZES = { grazer: 1.15, hunter: 1.6 };
const FATNESS = 0.25;
/** How far an organ is drawn towards its head. */
const ORGAN_PULL = 0.25;

export const isAnimalHead = (thing: Thing): thing is Thing & { shape: keyof typeof SIZES } => thing.shape in SIZES;

/** The animals and their organs. Hunters lie on top of grazers, and both on top of organs. */
export const animalsAmong = (things: readonly Thing[]): Thing[] =>
  things
    .filter(({ owner }) => owner in SIZES)
    .sort(
      (a, b) =>
        Number(isAnimalHead(a)) - Number(isAnimalHead(b)) ||
        Number(a.shape === 'hunter') - Number(b.shape === 'hunter'),
    );

/** It looks at what it bit, or else the way it went, which need not be its facing. */
export function headingOf({ bite, strideX, strideY, direction }: Thing): number {
  if (bite >= 0) return angleOf(bite);
  return strideX || strideY ? Math.atan2(strideX, -strideY) : angleOf(direction);
}

interface Pose extends Point {
  readonly angle: number;
  readonly showsBite: boolean;
}

export function placeAnimal(thing: Thing, place: PlaceSprite, pose: Pose): void {
  const { shape, colour, direction, bite } = thing;
  const x = pose.x + 0.5;
  const y = pose.y + 0.5;
  if (!isAnimalHead(thing)) {
    const pulledX = x - STEP_X[direction] * ORGAN_PULL;
    place(DRAWINGS[shape], pulledX, y - STEP_Y[direction] * ORGAN_PULL, 1, colour, angleOf(direction));
    return;
  }
  place(DRAWINGS[shape], x, y, SIZES[thing.shape] + (FATNESS * thing.size) / 255, colour, pose.angle);
  if (pose.showsBite && shape === 'hunter' && bite >= 0)
    place(FLASH, x + STEP_X[bite] * 0.7, y + STEP_Y[bite] * 0.7, 0.5, UNTINTED);
}

export function placeLifeless(things: readonly Thing[], place: PlaceSprite): void {
  for (const { shape, x, y, colour } of things) {
    if (shape === 'wall' || shape === 'carrion')
      place(DRAWINGS[shape], x + 0.5, y + 0.5, shape === 'wall' ? 1.01 : 0.75, colour);
  }
}

export const WILD_ARTWORK: Artwork = {
  ringRadius: 1.05,
  softensGround: true,
  // The plants are lighter than the land, and so the whole stays as bright as it is from afar.
  shade: 0.2,
  layOut(numbers: Int32Array, newLayer: () => PlaceSprite): void {
    const things = readThings(numbers);
    placePlants(things, newLayer(), newLayer());
    const place = newLayer();
    placeLifeless(things, place);
    for (const thing of animalsAmong(things))
      placeAnimal(thing, place, { x: thing.x, y: thing.y, angle: headingOf(thing), showsBite: true });
  },
};
