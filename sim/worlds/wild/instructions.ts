// The command table under a world's parameters.
import { memoise } from '../../core/memoise.ts';
import {
  type CommandTable,
  type InstructionSet,
  instructionSet,
  type OrganRoleSpec,
  type Organs,
  type Trade,
} from '../../genetics/instruction-set.ts';
import { THORN_COLOUR } from './colourings.ts';
import { WILD_COMMANDS } from './commands.ts';
import type { WildParams } from './params.ts';
import { ANIMALS_CANNOT, TRADE_WORDS, WILD_TRAITS } from './trade-words.ts';
import { tradeOf } from './traits.ts';

/** In the order of an organ's gene mod 3. */
export const ORGAN_ROLES = {
  muscle: { noun: 'a muscle', plural: 'muscles', colour: '#8fd3ff' },
  leaf: { noun: 'a leaf', plural: 'leaves', colour: '#c6ec7d', feeds: true },
  spike: { noun: 'a thorn', plural: 'thorns', colour: THORN_COLOUR },
} as const satisfies Readonly<Record<string, OrganRoleSpec>>;

export type OrganRole = keyof typeof ORGAN_ROLES;

const ROLES = Object.keys(ORGAN_ROLES) as OrganRole[];

export const roleOf = ([gene]: readonly number[]): OrganRole => ROLES[gene % ROLES.length];

const ANIMAL_ORGAN_ROLES: Organs['roles'] = {
  ...ORGAN_ROLES,
  leaf: { ...ORGAN_ROLES.leaf, feeds: false, futileUse: ANIMALS_CANNOT },
};

const instructionsWith = (
  table: CommandTable<WildParams>,
  roles: Organs['roles'],
  params: WildParams,
): InstructionSet =>
  instructionSet(table, params, {
    organs: { canGrow: true, length: 1, instructions: null, roles, isToldByRole: true, roleOf },
  });

export const wildInstructions: (params: WildParams) => InstructionSet = memoise((params) => {
  const byTrade: Record<string, InstructionSet> = {};
  return {
    ...instructionsWith(WILD_COMMANDS, ORGAN_ROLES, params),
    traits: WILD_TRAITS,
    tradeOf(genome: ArrayLike<number>): Trade {
      const name = tradeOf(genome);
      const { commands, traits, company, introduce } = TRADE_WORDS[name];
      byTrade[name] ??= instructionsWith(commands, name === 'plant' ? ORGAN_ROLES : ANIMAL_ORGAN_ROLES, params);
      return { name, noun: `a ${name}`, company, introduction: introduce(genome), traits, instructions: byTrade[name] };
    },
  };
});
