// The commands of the wild. docs/dev/commands.md says how to add one.
import { Baby, Footprints, Gauge, GitFork, Radar, RotateCw, Sprout, Sun, Swords } from 'lucide';
import { GRID_COMMANDS } from '../../genetics/grid/commands.ts';
import { advancesOf, type CommandTable, geneMask, genesOf, type Operand } from '../../genetics/instruction-set.ts';
import type { WildParams } from './params.ts';

/** A direction that counts from the bot's facing. */
const BEARING: Operand = {
  noun: 'direction',
  names: ['ahead', 'ahead-right', 'right', 'behind-right', 'behind', 'behind-left', 'left', 'ahead-left'],
};
const SOUGHT: Operand = { noun: 'target', names: ['meal', 'meal', 'threat', 'own-trade'] };
const LEVEL: Operand = { noun: 'level', names: Array.from({ length: 64 }, (_, level) => String(level)) };

export const WILD_COMMANDS = {
  rest: GRID_COMMANDS.rest,
  look: { ...GRID_COMMANDS.look, operand: BEARING },
  move: {
    gene: 10,
    action: 'main',
    purpose: 'move',
    operand: BEARING,
    outcomes: {
      blocked: { advance: 2, narration: 'tries to move @, and is blocked' },
      moved: { advance: 3, narration: 'moves @', hasNoTarget: true },
    },
    help: 'An animal steps one cell, and tramples leaves and food.',
    rule: 'An animal steps, if all the cells that it needs are empty, food or soft. A plant is always blocked.',
    verb: 'move',
    habit: 'moves @',
    icon: Footprints,
    colour: '#b5a4ff',
  },
  bite: {
    gene: 15,
    action: 'main',
    purpose: 'attack',
    operand: BEARING,
    outcomes: {
      nothing: { advance: 2, narration: 'bites @, at nothing that it can eat' },
      bot: { advance: 3, narration: 'bites a meal @', energySource: 'other bots' },
      food: { advance: 4, narration: 'eats the carrion @', energySource: 'food' },
      self: { advance: 5, narration: 'bites @, and absorbs an organ of its own' },
    },
    help: 'A grazer bites a leaf. A hunter bites a grazer or carrion.',
    rule: 'See [Bites](#bites).',
    verb: 'bite',
    habit: 'bites @',
    icon: Swords,
    colour: '#ff7d8f',
  },
  photosynthesise: {
    gene: 20,
    action: 'main',
    purpose: 'feed',
    outcomes: { done: { advance: 1, narration: 'basks', energySource: 'light' } },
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
      failed: { advance: 1, narration: 'tries to grow an organ', hasNoTarget: true },
      grown: { advance: 2, narration: 'grows an organ @' },
    },
    help: 'Grows a leaf, a muscle or a spike.',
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
      failed: { advance: 1, narration: 'tries to breed', hasNoTarget: true },
      born: { advance: 2, narration: 'has a child', isBirth: true },
    },
    help: 'Gives half of its energy to a child, or to a seed.',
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
    operand: BEARING,
    outcomes: { done: { advance: 2, narration: 'turns to face @' } },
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
    operand: SOUGHT,
    outcomes: {
      none: { advance: 2, narration: 'seeks a @, and finds none' },
      far: { advance: 3, narration: 'seeks a @, and faces one farther off' },
      near: { advance: 4, narration: 'seeks a @, and faces one next to it' },
    },
    help: 'Faces the nearest meal, threat or bot of its own trade.',
    rule: 'See [Seeking](#seeking).',
    verb: 'seek',
    habit: 'seeks a @',
    icon: Radar,
    colour: '#56c8ff',
  },
  feel: {
    gene: 45,
    action: 'small',
    purpose: 'sense',
    operand: LEVEL,
    outcomes: {
      no: { advance: 2, narration: 'feels hungry' },
      yes: { advance: 3, narration: 'feels well fed' },
    },
    help: 'Asks whether it has this many 64ths of the energy cap.',
    rule: 'Asks whether `energy * 64 >= operand * maxEnergy`.',
    verb: 'feel its energy',
    habit: 'feels its energy',
    icon: Gauge,
    colour: '#56c8ff',
  },
  bud: {
    gene: 50,
    action: 'main',
    purpose: 'build',
    operand: BEARING,
    outcomes: {
      failed: { advance: 3, narration: 'tries to bud', hasNoTarget: true },
      budded: { advance: 4, narration: 'buds @' },
    },
    help: 'Grows a plant by one cell of wood.',
    rule: 'See [Children](#children).',
    verb: 'bud',
    habit: 'buds @',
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
