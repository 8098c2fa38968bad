// The lists in a bots scene.

import * as z from 'zod/mini';
import { InputError } from '../../core/errors.ts';
import type { Layers } from '../../core/layers.ts';
import { entry, listOf, readList, wholeNumber } from '../../core/scene-lists.ts';
import { TICKS } from '../../core/setup.ts';
import type { Contents, Point } from '../../core/world.ts';
import { type BotsSetup, onGrid, STEP_X, STEP_Y } from './geometry.ts';
import { capPerOrgan, organLength } from './params.ts';
import { DIRECTIONS, GENES } from './rules.ts';

export interface SceneOrgan {
  direction: number;
  pointer: number;
  genome: number[];
}

export interface SceneBot extends Point {
  energy: number;
  age: number;
  pointer: number;
  genome: number[];
  organs: SceneOrgan[];
}

export interface SceneFood extends Point {
  energy: number;
  age: number;
}

export interface BotsScene {
  /** Null where the bots are to be sown. */
  readonly bots: SceneBot[] | null;
  readonly food: SceneFood[];
  readonly walls: Point[];
  /** The genomes to sow. With none, every sown bot has its own random one. */
  readonly founders: number[][];
  /** For the reference. The engine gets its layers from the core. */
  readonly layers?: Layers;
}

export const CONTENT_KEYS: readonly string[] = ['bots', 'food', 'walls', 'founders'];

const MOST_FOUNDERS = 100_000;
const MAX_FOOD_ENERGY = 65_535;
const MAX_BOT_ENERGY = 1_000_000_000;

export function genomeOf(length: number): z.ZodMiniType<number[]> {
  const fill = (genes: number[]): number[] => genes.concat(new Array<number>(length - genes.length).fill(0));
  return z.pipe(listOf(wholeNumber(0, GENES - 1), length), z.transform(fill));
}

/** Refuses two things on one cell. */
function checkPlaces(setup: BotsSetup, { bots, food, walls }: BotsScene): void {
  const things = [bots ?? [], food, walls];
  if (things.every((list) => list.length === 0)) return;
  const taken = new Uint8Array(setup.width * setup.height);
  const HOLDERS = ['', 'a bot', 'an organ', 'food', 'a wall'];
  const take = (name: () => string, holder: string, { x, y }: Point): void => {
    const before = taken[y * setup.width + x];
    if (before) throw new InputError(`${name()} is on the cell (${x}, ${y}), which already holds ${HOLDERS[before]}.`);
    taken[y * setup.width + x] = HOLDERS.indexOf(holder);
  };
  bots?.forEach((bot, index) => {
    take(() => `bots[${index}]`, 'a bot', bot);
    bot.organs.forEach(({ direction }, organ) => {
      const name = (): string => `bots[${index}].organs[${organ}]`;
      const place = onGrid(setup, bot.x + STEP_X[direction], bot.y + STEP_Y[direction]);
      if (setup.params.organs === 'none') throw new InputError(`${name()} cannot exist where organs is none.`);
      if (!place) throw new InputError(`${name()} lies off the grid.`);
      take(name, 'an organ', place);
    });
  });
  for (const [index, each] of food.entries()) take(() => `food[${index}]`, 'food', each);
  for (const [index, each] of walls.entries()) take(() => `walls[${index}]`, 'a wall', each);
}

export function readScene(setup: BotsSetup, contents: Contents): BotsScene {
  const { params } = setup;
  const place = { x: wholeNumber(0, setup.width - 1), y: wholeNumber(0, setup.height - 1) };
  // Bounded so that it still fits in 32 bits at the last tick.
  const age = z._default(wholeNumber(0, TICKS.max + setup.tick), 0);
  const organ = entry({
    direction: wholeNumber(0, DIRECTIONS - 1),
    pointer: z._default(wholeNumber(0, organLength(params) - 1), 0),
    genome: genomeOf(organLength(params)),
  });
  const bot = entry({
    ...place,
    energy: wholeNumber(1, MAX_BOT_ENERGY),
    age,
    pointer: z._default(wholeNumber(0, GENES - 1), 0),
    genome: genomeOf(GENES),
    organs: z._default(listOf(organ, DIRECTIONS), () => []),
  });
  if (contents.bots !== undefined && contents.founders !== undefined) {
    throw new InputError('A scene lists either its bots or the founders to sow them from, not both.');
  }
  const cells = setup.width * setup.height;
  const scene: BotsScene = {
    bots: contents.bots === undefined ? null : readList('bots', contents.bots, bot, cells),
    food: readList('food', contents.food, entry({ ...place, energy: wholeNumber(1, MAX_FOOD_ENERGY), age }), cells),
    walls: readList('walls', contents.walls, entry(place), cells),
    founders: readList('founders', contents.founders, genomeOf(GENES), MOST_FOUNDERS),
  };
  checkPlaces(setup, scene);
  for (const each of scene.bots ?? []) {
    each.energy = Math.min(each.energy, params.maxEnergy + capPerOrgan(params) * each.organs.length);
  }
  return scene;
}
