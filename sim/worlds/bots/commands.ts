// The commands of a bot and of a complex organ. docs/dev/extending.md says how to add one.
import { Baby, Footprints, Sprout, Sun, Swords, Zap } from 'lucide';
import { allOf } from '../../core/words.ts';
import { GRID_COMMANDS } from '../../genetics/grid/commands.ts';
import {
  advancesOf,
  type CommandTable,
  DIRECTION,
  geneMask,
  genesOf,
  type Outcome,
} from '../../genetics/instruction-set.ts';
import type { BotsParams } from './params.ts';

const placesNorth = (params: BotsParams): boolean => params.placement === 'north';

function bitingOnSight(sensed: readonly Outcome[]): string {
  const prey = sensed.filter(({ name }) => name !== 'empty' && name !== 'wall');
  if (prey.length === 0) return 'bites at nothing to the @';
  const verb = prey.every(({ name }) => name === 'food') ? 'eats' : 'bites';
  return `${verb} ${allOf(prey.map(({ occasion = '' }) => occasion))} to the @`;
}

export const BOT_COMMANDS = {
  ...GRID_COMMANDS,
  move: {
    gene: 10,
    action: 'main',
    purpose: 'move',
    operand: DIRECTION,
    outcomes: {
      blocked: { advance: 2, narration: 'tries to move @, and is blocked', occasion: 'when its way is blocked' },
      moved: { advance: 3, narration: 'moves @', occasion: 'after a step', hasNoTarget: true },
    },
    help: 'Steps one cell, organs and all.',
    rule: 'The whole body steps, if all the cells that it needs are free. It pays `moveCost` for each.',
    verb: 'move',
    habit: 'moves @',
    icon: Footprints,
    colour: '#b5a4ff',
  },
  bite: {
    gene: 15,
    action: 'main',
    purpose: 'attack',
    operand: DIRECTION,
    outcomes: {
      nothing: { advance: 2, narration: 'bites @, at nothing', occasion: 'when a bite finds nothing' },
      bot: {
        advance: 3,
        narration: 'bites a bot to the @',
        occasion: 'after biting a bot',
        energySource: 'other bots',
      },
      food: { advance: 4, narration: 'eats the food to the @', occasion: 'after a meal', energySource: 'food' },
      self: {
        advance: 5,
        narration: 'bites @, into its own body, and absorbs an organ',
        occasion: 'after biting itself',
      },
    },
    help: 'Bites a neighbouring cell: food, a bot or an organ.',
    rule: 'See [Bites](#bites).',
    verb: 'bite',
    habit: 'bites whatever lies to the @',
    habitOnSensing: bitingOnSight,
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
        hindrance({ params, energy, energyChange }): string | undefined {
          if (energyChange !== 0) return undefined;
          return energy >= params.maxEnergy ? 'gains nothing more' : 'finds no light';
        },
        energySource: 'light',
      },
    },
    synonyms: ['bask', 'photosynthesize'],
    help: 'Gains the light at its head.',
    rule: 'Gains the [light](#light).',
    verb: 'bask',
    habit: 'basks',
    icon: Sun,
    colour: '#c6ec7d',
  },
  grow: {
    gene: 25,
    action: 'main',
    purpose: 'build',
    operand: DIRECTION,
    ignoresOperand: placesNorth,
    growsOrgan: true,
    outcomes: {
      failed: {
        advance: 1,
        narration: 'tries to grow an organ',
        hindrance({ params, energy }): string {
          if (params.organs === 'none') return 'this world has none';
          return energy <= params.organCost ? 'is too weak' : 'has no room';
        },
        occasion: 'when it cannot grow',
        hasNoTarget: true,
      },
      grown: { advance: 2, narration: 'grows an organ to the @', occasion: 'after growing an organ' },
    },
    help: 'Grows an organ out of the genes that follow.',
    rule: 'With more than `organCost` and a free place, pays that for an organ whose genome is the next N genes.',
    verb: 'grow an organ',
    habit: 'tries in vain to grow organs',
    icon: Sprout,
    colour: '#f5b25e',
  },
  breed: {
    gene: 30,
    action: 'main',
    purpose: 'breed',
    operand: DIRECTION,
    ignoresOperand: placesNorth,
    outcomes: {
      failed: {
        advance: 1,
        narration: 'tries to breed',
        hindrance: ({ params, energy }): string =>
          energy < 2 * params.birthCost ? `needs ${2 * params.birthCost} energy` : 'has no room',
        occasion: 'when it cannot breed',
        hasNoTarget: true,
      },
      born: { advance: 2, narration: 'has a child to the @', occasion: 'after a birth', isBirth: true },
    },
    help: 'Gives half of its energy to a child.',
    rule: "With twice `birthCost` and a free place, pays it once and gives a child half of the rest, up to `maxEnergy`. With chance `mutationRate`, one of the child's genes is drawn anew.",
    verb: 'breed',
    habit: 'breeds to the @',
    icon: Baby,
    colour: '#6fe6d0',
  },
} as const satisfies CommandTable<BotsParams>;

export const ORGAN_COMMANDS = {
  rest: { ...BOT_COMMANDS.rest, help: 'Does nothing in this turn.' },
  boost: {
    gene: 10,
    action: 'main',
    purpose: 'move',
    outcomes: { done: { advance: 1, narration: 'adds action points' } },
    help: 'Adds action points for its bot.',
    rule: 'Adds `organBoost` action points.',
    verb: 'boost',
    habit: 'boosts',
    icon: Zap,
    colour: '#b5a4ff',
  },
  bite: { ...BOT_COMMANDS.bite, help: 'Bites a cell next to the organ.', rule: "Bites from the organ's cell." },
  photosynthesise: {
    ...BOT_COMMANDS.photosynthesise,
    help: 'Gains the light at the organ for its bot.',
    rule: "Gains `organLight` per cent of the light at the organ's cell.",
  },
} as const satisfies CommandTable<BotsParams>;

export type BotCommandName = keyof typeof BOT_COMMANDS;

export const Gene = genesOf(BOT_COMMANDS);
export const Advance = advancesOf(BOT_COMMANDS);
export const OrganGene = genesOf(ORGAN_COMMANDS);
export const OrganAdvance = advancesOf(ORGAN_COMMANDS);
export const MAIN_ACTION_GENES: bigint = geneMask(
  Object.values(BOT_COMMANDS).filter(({ action }) => action === 'main'),
);
