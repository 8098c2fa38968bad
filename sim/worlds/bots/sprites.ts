// Where the shapes of a close-up go.
import { type Artwork, type Drawing, type PlaceSprite, UNTINTED } from '../../core/drawing.ts';
import { angleOf, STEP_X, STEP_Y } from '../../genetics/grid/geometry.ts';
import { DRAWINGS, head } from './artwork.ts';
import { SHAPES, THING_FIELDS, Thing } from './things.ts';

const FULLNESS_LEVELS = 6;
const HEADS: readonly Drawing[] = Array.from({ length: FULLNESS_LEVELS }, (_, level) =>
  head(level / (FULLNESS_LEVELS - 1)),
);

function layOut(things: Int32Array, newLayer: () => PlaceSprite): void {
  const placeStalk = newLayer();
  const placeBody = newLayer();
  const placeFlash = newLayer();
  for (let at = 0; at < things.length; at += THING_FIELDS) {
    const shape = SHAPES[things[at + Thing.shape]];
    const x = things[at + Thing.x] + 0.5;
    const y = things[at + Thing.y] + 0.5;
    const tint = things[at + Thing.colour];
    const fullness = things[at + Thing.fullness] / 255;
    if (shape === 'food') {
      placeBody(DRAWINGS.food, x, y, 0.4 + 0.4 * fullness, UNTINTED);
    } else if (shape === 'wall') {
      placeBody(DRAWINGS.wall, x, y, 1.01, tint);
    } else if (shape === 'head') {
      placeBody(HEADS[Math.round(fullness * (FULLNESS_LEVELS - 1))], x, y, 1, tint);
    } else {
      const direction = things[at + Thing.direction];
      const [stalk, length] = direction % 2 ? [DRAWINGS.longStalk, Math.SQRT2] : [DRAWINGS.stalk, 1];
      placeStalk(stalk, x - STEP_X[direction] / 2, y - STEP_Y[direction] / 2, length, tint, angleOf(direction));
      placeBody(DRAWINGS[shape], x, y, 1, tint, angleOf(direction));
    }
    const bite = things[at + Thing.bite];
    if (bite >= 0) placeFlash(DRAWINGS.flash, x + STEP_X[bite] * 0.58, y + STEP_Y[bite] * 0.58, 0.5, UNTINTED);
  }
}

export const BOTS_ARTWORK: Artwork = { ringRadius: 0.68, softensGround: false, shade: 0, layOut };
