// The lists in the scene of a world on the grid.

import * as z from 'zod/mini';
import { InputError } from '../../core/errors.ts';
import type { Layers } from '../../core/layers.ts';
import { entry, listOf, readList, trueOrFalse, wholeNumber } from '../../core/scene-lists.ts';
import { TICKS } from '../../core/setup.ts';
import { STRAIN_NAME } from '../../core/strains/strains.ts';
import type { Contents, Point } from '../../core/world.ts';
import { MOST_STRAINS } from '../strains/layout.ts';
import { tooManyStrains } from '../strains/roster.ts';
import { genomeOf, readFounders, type WeightedFounder } from './founders.ts';
import { type GridSetup, onGrid, STEP_X, STEP_Y } from './geometry.ts';
import { DIRECTIONS, GENES } from './rules.ts';

export interface SceneOrgan {
  direction: number;
  /** Left out in a world whose organs have no programs. */
  pointer?: number;
  genome: number[];
}

export interface SceneBot extends Point {
  energy: number;
  age: number;
  pointer: number;
  genome: number[];
  organs: SceneOrgan[];
  strain?: string;
}

export interface SceneFood extends Point {
  energy: number;
  age: number;
}

export interface SceneWall extends Point {
  water?: boolean;
}

/** What stands on a grid. */
export interface SceneLists<Bot extends SceneBot = SceneBot> {
  readonly bots: Bot[];
  readonly food: SceneFood[];
  readonly walls: SceneWall[];
}

export interface GridScene<Bot extends SceneBot = SceneBot> extends SceneLists<Bot> {
  /** For the reference. The engine gets its layers from the core. */
  readonly layers?: Layers;
}

export interface CheckedScene<Bot extends SceneBot = SceneBot> extends GridScene<Bot> {
  /** Whether it lists no bots, so that they are to be sown. */
  readonly isNew: boolean;
  readonly makesLand: boolean;
  /** The genomes to sow. With none, the world has its own way. */
  readonly founders: WeightedFounder[];
}

/** What a world's bots have in a scene. */
export interface BotForm<Own> {
  readonly organLength: number;
  readonly capPerOrgan: number;
  readonly ownFields: { readonly [Key in keyof Own]: z.ZodMiniType<Own[Key]> };
}

const MAX_FOOD_ENERGY = 65_535;
const MAX_BOT_ENERGY = 1_000_000_000;

/** Refuses two things on one cell. */
function checkPlaces(setup: GridSetup, { bots, food, walls }: SceneLists): void {
  const things = [bots, food, walls];
  if (things.every((list) => list.length === 0)) return;
  const taken = new Uint8Array(setup.width * setup.height);
  const HOLDERS = ['', 'a bot', 'an organ', 'food', 'a wall'];
  const take = (name: () => string, holder: string, { x, y }: Point): void => {
    const before = taken[y * setup.width + x];
    if (before) throw new InputError(`${name()} is on the cell (${x}, ${y}), which already holds ${HOLDERS[before]}.`);
    taken[y * setup.width + x] = HOLDERS.indexOf(holder);
  };
  bots.forEach((bot, index) => {
    take(() => `bots[${index}]`, 'a bot', bot);
    bot.organs.forEach(({ direction }, organ) => {
      const name = (): string => `bots[${index}].organs[${organ}]`;
      const place = onGrid(setup, bot.x + STEP_X[direction], bot.y + STEP_Y[direction]);
      if (!place) throw new InputError(`${name()} lies off the grid.`);
      take(name, 'an organ', place);
    });
  });
  for (const [index, each] of food.entries()) take(() => `food[${index}]`, 'food', each);
  for (const [index, each] of walls.entries()) take(() => `walls[${index}]`, 'a wall', each);
}

function checkStrains(named: readonly { readonly strain?: string }[]): void {
  const names = new Set<string>();
  for (const { strain } of named) if (strain && names.add(strain).size > MOST_STRAINS) throw tooManyStrains(strain);
}

export function readGridScene<Own>(
  setup: GridSetup,
  contents: Contents,
  { organLength, capPerOrgan, ownFields }: BotForm<Own>,
): CheckedScene<SceneBot & Own> {
  const place = { x: wholeNumber(0, setup.width - 1), y: wholeNumber(0, setup.height - 1) };
  // Bounded so that it still fits in 32 bits at the last tick.
  const age = z._default(wholeNumber(0, TICKS.max + setup.tick), 0);
  const organ = entry({
    direction: wholeNumber(0, DIRECTIONS - 1),
    pointer: z._default(wholeNumber(0, organLength - 1), 0),
    genome: genomeOf(organLength),
  });
  const bot = entry({
    ...place,
    energy: wholeNumber(1, MAX_BOT_ENERGY),
    age,
    pointer: z._default(wholeNumber(0, GENES - 1), 0),
    genome: genomeOf(GENES),
    organs: z._default(listOf(organ, DIRECTIONS), () => []),
    strain: z.optional(STRAIN_NAME),
    ...ownFields,
  }) as z.ZodMiniType as z.ZodMiniType<SceneBot & Own>;
  if (contents.bots !== undefined && contents.founders !== undefined) {
    throw new InputError('A scene lists either its bots or the founders to sow them from, not both.');
  }
  const cells = setup.width * setup.height;
  const isNew = contents.bots === undefined;
  const scene = {
    isNew,
    makesLand: isNew && contents.ground === undefined,
    bots: readList('bots', contents.bots, bot, cells),
    food: readList('food', contents.food, entry({ ...place, energy: wholeNumber(1, MAX_FOOD_ENERGY), age }), cells),
    walls: readList('walls', contents.walls, entry({ ...place, water: z.optional(trueOrFalse()) }), cells),
    founders: readFounders(contents.founders),
  };
  checkPlaces(setup, scene);
  checkStrains([...scene.bots, ...scene.founders]);
  for (const each of scene.bots) {
    each.energy = Math.min(each.energy, setup.params.maxEnergy + capPerOrgan * each.organs.length);
  }
  return scene;
}
