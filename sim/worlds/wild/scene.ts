// What a scene adds to a bot in the wild, and what it refuses.
import * as z from 'zod/mini';
import { InputError } from '../../core/errors.ts';
import { trueOrFalse, wholeNumber } from '../../core/scene-lists.ts';
import type { Contents, Point } from '../../core/world.ts';
import { DIRECTIONS } from '../../genetics/genome.ts';
import { onGrid, STEP_X, STEP_Y } from '../../genetics/grid/geometry.ts';
import { type CheckedScene, readGridScene, type SceneBot } from '../../genetics/grid/scene.ts';
import { capPerOrgan, type WildSetup } from './params.ts';
import { tradeOf } from './traits.ts';

export interface Pose {
  facing: number;
  wood: boolean;
  /** The direction of its parent. */
  stem: number | null;
}

export type WildBot = SceneBot & Pose;

/** A bot of a wild world as it is listed. Its organs have no programs, and so no pointers. */
export const withoutPointers = (bot: SceneBot): SceneBot => ({
  ...bot,
  organs: bot.organs.map(({ direction, genome }) => ({ direction, genome })),
});

function checkStems(setup: WildSetup, bots: readonly WildBot[]): void {
  const keyOf = (place: Point | null): number => (place ? place.y * setup.width + place.x : -1);
  const wood = new Map(bots.flatMap((bot, index) => (bot.wood ? [[keyOf(bot), index]] : [])));
  const parents = bots.map(({ x, y, genome, wood: isWood, stem }, index) => {
    const trade = tradeOf(genome);
    if (trade !== 'plant' && (isWood || stem !== null)) {
      throw new InputError(`bots[${index}] is a ${trade}, and only a plant can ${isWood ? 'be wood' : 'have a stem'}.`);
    }
    if (stem === null) return null;
    if (!isWood) throw new InputError(`bots[${index}] has a stem, so its wood must be true.`);
    const parent = wood.get(keyOf(onGrid(setup, x + STEP_X[stem], y + STEP_Y[stem])));
    if (parent === undefined) throw new InputError(`bots[${index}].stem leads to no wood.`);
    return parent;
  });
  // Each walk up the stems stops at the first bot that any walk has passed. Meeting its own track, it has found a ring.
  const walkedBy = new Int32Array(bots.length).fill(-1);
  for (const start of bots.keys()) {
    let at: number | null = start;
    for (; at !== null && walkedBy[at] < 0; at = parents[at]) walkedBy[at] = start;
    if (at !== null && walkedBy[at] === start) throw new InputError(`bots[${at}].stem leads round in a ring.`);
  }
}

export function readScene(setup: WildSetup, contents: Contents): CheckedScene<WildBot> {
  const direction = wholeNumber(0, DIRECTIONS - 1);
  const scene = readGridScene<Pose>(setup, contents, {
    organLength: 1,
    capPerOrgan: capPerOrgan(setup.params),
    ownFields: {
      facing: z._default(direction, 0),
      wood: z._default(trueOrFalse(), false),
      stem: z._default(z.nullable(direction), null),
    },
  });
  checkStems(setup, scene.bots);
  return scene;
}
