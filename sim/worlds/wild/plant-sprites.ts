// Where the shapes of the plants go in a close-up. It takes one sprite for each cell.
import { type PlaceSprite, UNTINTED } from '../../core/drawing.ts';
import { blend } from '../../core/picture.ts';
import { angleOf, STEP_X, STEP_Y } from '../../genetics/grid/geometry.ts';
import { DRAWINGS, KNOT, STEMS, stemSpan } from './artwork.ts';
import { keyOf, type Thing } from './things.ts';

/** Out of 256: how far the followed body's organs go towards white. */
const FOLLOWED_PALLOR = 64;

/** A slight turn that is always the same on a cell, so that plants do not look ruled. */
const leanAt = (x: number, y: number): number => (((Math.imul(keyOf(x, y), 0x9e3779b1) >>> 24) - 128) / 128) * 0.3;

function placeGrass({ x, y, colour, size }: Thing, place: PlaceSprite): void {
  place(DRAWINGS.grass, x + 0.5, y + 0.4, 0.9 + (0.3 * size) / 255, colour, leanAt(x, y));
}

function placeWood({ x, y, colour, size, direction }: Thing, place: PlaceSprite, isFollowed: boolean): void {
  const tint = isFollowed ? UNTINTED : colour;
  if (direction < 0) {
    place(KNOT, x + 0.5, y + 0.5, 0.34 + 0.06 * Math.log2(size), tint);
    return;
  }
  const stems = STEMS[direction % 2];
  const stem = stems[Math.min(stems.length - 1, Math.floor(Math.log2(size)))];
  const middleX = x + 0.5 + STEP_X[direction] / 2;
  const middleY = y + 0.5 + STEP_Y[direction] / 2;
  place(stem, middleX, middleY, stemSpan(direction), tint, angleOf(direction));
}

/** Its foot is at its head, and its tip in its own cell. */
function placeOrgan({ shape, x, y, colour, direction }: Thing, place: PlaceSprite, isFollowed: boolean): void {
  const tint = isFollowed ? blend(colour, UNTINTED, FOLLOWED_PALLOR) : colour;
  const length = direction % 2 ? 1.5 : 1.3;
  const angle = angleOf(direction) + leanAt(x, y) / 2;
  const middleX = x + 0.5 - STEP_X[direction] + Math.sin(angle) * length * 0.52;
  const middleY = y + 0.5 - STEP_Y[direction] - Math.cos(angle) * length * 0.52;
  place(DRAWINGS[shape], middleX, middleY, length, tint, angle);
}

/** `followed` holds the keys of the followed body's heads. */
export function placePlants(
  things: readonly Thing[],
  placeLeaf: PlaceSprite,
  placeStem: PlaceSprite,
  followed: ReadonlySet<number> = new Set(),
): void {
  for (const thing of things) {
    const { shape, owner, x, y, direction } = thing;
    if (shape === 'wood') placeWood(thing, placeStem, followed.has(keyOf(x, y)));
    else if (shape === 'grass') placeGrass(thing, placeStem);
    else if (owner === 'grass' || owner === 'wood')
      placeOrgan(thing, placeLeaf, followed.has(keyOf(x - STEP_X[direction], y - STEP_Y[direction])));
  }
}
