// The command table under a world's parameters.
import { type InstructionSet, instructionSet, type OrganRoleSpec } from '../../genetics/instruction-set.ts';
import { WILD_COMMANDS } from './commands.ts';
import type { WildParams } from './params.ts';

/** In the order of an organ's gene mod 3. */
export const ORGAN_ROLES = {
  muscle: { noun: 'a muscle', colour: '#b5a4ff' },
  leaf: { noun: 'a leaf', colour: '#c6ec7d', feeds: true },
  spike: { noun: 'a spike', colour: '#f5b25e' },
} as const satisfies Readonly<Record<string, OrganRoleSpec>>;

export type OrganRole = keyof typeof ORGAN_ROLES;

const ROLES = Object.keys(ORGAN_ROLES) as OrganRole[];

export const roleOf = ([gene]: readonly number[]): OrganRole => ROLES[gene % ROLES.length];

export const wildInstructions = (params: WildParams): InstructionSet =>
  instructionSet(WILD_COMMANDS, params, {
    organs: { canGrow: true, length: 1, instructions: null, roles: ORGAN_ROLES, roleOf },
  });
