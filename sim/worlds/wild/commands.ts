// The commands of the wild. docs/dev/extending.md says how to add one.
import { Baby, Footprints, Gauge, GitFork, Radar, RotateCw, Sprout, Sun, Swords } from 'lucide';
import { percent } from '../../core/words.ts';
import { GENES } from '../../genetics/genome.ts';
import { GRID_COMMANDS } from '../../genetics/grid/commands.ts';
import {
  advancesOf,
  type CommandTable,
  type Faced,
  geneMask,
  genesOf,
  type Operand,
  type OutcomeSpec,
} from '../../genetics/instruction-set.ts';
import type { WildParams } from './params.ts';

/** A direction that counts from the bot's facing. */
const BEARING: Operand = {
  noun: 'direction',
  names: ['ahead', 'ahead-right', 'right', 'behind-right', 'behind', 'behind-left', 'left', 'ahead-left'],
  inWords: (direction) => BEARING.names[direction].replace(/^(right|left)$/, 'to the $1'),
};
const TURNS: readonly string[] = [
  'nowhere',
  'half right',
  'right',
  'sharp right',
  'round',
  'sharp left',
  'left',
  'half left',
];
const AHEAD = 0;
const FORWARDS: readonly number[] = [7, AHEAD, 1];
const BACKWARDS: readonly number[] = [3, 4, 5];

export const TARGET: Operand = { noun: 'target', names: ['meal', 'meal', 'threat', 'own-trade'] };

/** A share of `maxEnergy`, in 64ths. */
const LEVEL: Operand<WildParams> = {
  noun: 'level',
  names: Array.from({ length: GENES }, (_, level) => percent(level / GENES)),
  isScale: true,
  inWords: (level, { maxEnergy }) => `${Math.ceil((level * maxEnergy) / GENES)} energy`,
};

function movingOnSeeking(direction: number, { target, outcomes }: Faced): string | undefined {
  const mayHaveNone = outcomes.includes('none');
  if (mayHaveNone && outcomes.length === 1) return `roams when it sees no ${target}`;
  if (FORWARDS.includes(direction)) return mayHaveNone ? `roams in search of ${target}` : `heads for ${target}`;
  const where = outcomes.includes('far') ? (outcomes.includes('near') ? '' : ' far off') : ' within reach';
  return `${BACKWARDS.includes(direction) ? 'backs away from' : 'sidesteps'} ${target}${where}`;
}

/** For a command that needs twice its cost, and a place. */
export const lacking =
  (cost: 'birthCost' | 'budCost', otherwise: string): NonNullable<OutcomeSpec<WildParams>['hindrance']> =>
  ({ params, energy }): string =>
    energy < 2 * params[cost] ? `needs ${2 * params[cost]} energy` : otherwise;

export const WILD_COMMANDS = {
  rest: GRID_COMMANDS.rest,
  look: { ...GRID_COMMANDS.look, operand: BEARING, sensing: 'when it sees % @' },
  move: {
    gene: 10,
    action: 'main',
    purpose: 'move',
    operand: BEARING,
    outcomes: {
      blocked: { advance: 2, narration: 'tries to move @, and is blocked', occasion: 'when its way is blocked' },
      moved: { advance: 3, narration: 'moves @', occasion: 'after a step', hasNoTarget: true },
    },
    help: 'An animal steps one cell, and tramples leaves and food.',
    rule: 'An animal steps, if all the cells that it needs are empty, food or soft. A plant is always blocked.',
    verb: 'move',
    habit: 'moves @',
    habitOnFacing: movingOnSeeking,
    icon: Footprints,
    colour: '#b5a4ff',
  },
  bite: {
    gene: 15,
    action: 'main',
    purpose: 'attack',
    operand: BEARING,
    outcomes: {
      nothing: { advance: 2, narration: 'bites @, at nothing that it can eat', occasion: 'when a bite finds nothing' },
      bot: { advance: 3, narration: 'bites a meal @', occasion: 'after a meal' },
      food: {
        advance: 4,
        narration: 'bites @, and eats carrion',
        occasion: 'after eating carrion',
        energySource: 'carrion',
      },
      self: { advance: 5, narration: 'bites @, and absorbs an organ of its own', occasion: 'after biting itself' },
    },
    help: 'A grazer bites a leaf. A hunter bites a grazer or carrion.',
    rule: 'See [Bites](#bites).',
    verb: 'bite',
    habit: 'bites @',
    habitOnFacing: (direction, { target, outcomes }) =>
      direction === AHEAD && outcomes.includes('near') ? `eats the ${target} that it finds` : undefined,
    icon: Swords,
    colour: '#ff7d8f',
  },
  photosynthesise: {
    gene: 20,
    action: 'main',
    purpose: 'feed',
    outcomes: {
      done: {
        advance: 1,
        narration: 'basks',
        hindrance: ({ energyChange }) => (energyChange === 0 ? 'gains nothing' : undefined),
        energySource: 'light',
      },
    },
    synonyms: ['bask', 'photosynthesize'],
    help: 'A plant gains a little light at its head.',
    rule: 'A plant gains `headLight` per cent of the light at its head.',
    verb: 'bask',
    habit: 'basks',
    icon: Sun,
    colour: '#c6ec7d',
  },
  grow: {
    gene: 25,
    action: 'main',
    purpose: 'build',
    operand: BEARING,
    growsOrgan: true,
    outcomes: {
      failed: {
        advance: 1,
        narration: 'tries to grow %',
        hindrance: ({ params, energy }) => (energy <= params.organCost ? 'is too weak' : 'has no room'),
        occasion: 'when it cannot grow',
        hasNoTarget: true,
      },
      grown: { advance: 2, narration: 'grows % @', occasion: 'after growing an organ' },
    },
    help: 'Grows a leaf, a muscle or a thorn, which is written spike.',
    rule: 'With more than `organCost` and an empty place, pays that for an organ. The operand mod 3 is its kind.',
    verb: 'grow an organ',
    habit: 'grows organs',
    icon: Sprout,
    colour: '#f5b25e',
  },
  breed: {
    gene: 30,
    action: 'main',
    purpose: 'breed',
    operand: BEARING,
    outcomes: {
      failed: {
        advance: 1,
        narration: 'tries to breed',
        hindrance: lacking('birthCost', 'has no room'),
        occasion: 'when it cannot breed',
        hasNoTarget: true,
      },
      born: { advance: 2, narration: 'has a child @', occasion: 'after a birth', isBirth: true },
    },
    help: 'Gives half of its energy to a child. A plant’s child is a seed, which flies.',
    rule: 'See [Children](#children).',
    verb: 'breed',
    habit: 'breeds',
    icon: Baby,
    colour: '#6fe6d0',
  },
  turn: {
    gene: 35,
    action: 'small',
    purpose: 'move',
    operand: { ...BEARING, inWords: (direction) => TURNS[direction] },
    turns: true,
    outcomes: { done: { advance: 2, narration: 'turns @' } },
    idleOperand: AHEAD,
    example: 'right',
    help: 'Faces another way.',
    rule: "Faces the operand's direction.",
    verb: 'turn',
    habit: 'turns @',
    icon: RotateCw,
    colour: '#b5a4ff',
  },
  seek: {
    gene: 40,
    action: 'small',
    purpose: 'sense',
    operand: TARGET,
    turns: true,
    outcomes: {
      none: { advance: 2, narration: 'seeks @, and finds none', occasion: 'sees no' },
      far: { advance: 3, narration: 'seeks @, and finds the nearest some way off', occasion: 'sees distant' },
      near: { advance: 4, narration: 'seeks @, and finds the nearest right next to it', occasion: 'is next to' },
    },
    help: 'Turns to face the nearest meal, threat or bot of its own trade.',
    rule: 'See [Seeking](#seeking).',
    verb: 'seek',
    habit: 'seeks @',
    sensing: 'when it % @',
    icon: Radar,
    colour: '#56c8ff',
  },
  feel: {
    gene: 45,
    action: 'small',
    purpose: 'sense',
    operand: LEVEL,
    outcomes: {
      no: { advance: 2, narration: 'feels that it has less than @', occasion: 'less than' },
      yes: { advance: 3, narration: 'feels that it has at least @', occasion: 'at least' },
    },
    possibleOutcomes: (level) => (level === 0 ? ['yes'] : undefined),
    example: '50%',
    help: 'Asks whether it has that much energy. 100% fills a head with no organs.',
    rule: 'Asks whether `energy * 64 >= operand * maxEnergy`.',
    verb: 'feel its energy',
    habit: 'feels its energy',
    sensing: 'when it has % @',
    icon: Gauge,
    colour: '#56c8ff',
  },
  bud: {
    gene: 50,
    action: 'main',
    purpose: 'build',
    operand: BEARING,
    entry: { word: 'at', noun: 'bud', outcome: 'budded' },
    outcomes: {
      failed: {
        advance: 3,
        narration: 'tries to bud',
        hindrance: lacking('budCost', 'has no room'),
        occasion: 'when it cannot bud',
        hasNoTarget: true,
      },
      budded: { advance: 4, narration: 'buds a cell of wood @', occasion: 'after budding' },
    },
    example: 'ahead at start',
    help: 'A plant grows by one cell of wood, which starts at a gene that it names.',
    rule: 'See [Buds](#buds).',
    verb: 'bud',
    habit: 'buds into a woody body',
    icon: GitFork,
    colour: '#d9b38c',
  },
} as const satisfies CommandTable<WildParams>;

export type WildCommandName = keyof typeof WILD_COMMANDS;

export const Gene = genesOf(WILD_COMMANDS);
export const Advance = advancesOf(WILD_COMMANDS);
export const MAIN_ACTION_GENES: bigint = geneMask(
  Object.values(WILD_COMMANDS).filter(({ action }) => action === 'main'),
);
