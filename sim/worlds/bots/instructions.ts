// The command tables under a world's parameters.
import { memoise } from '../../core/memoise.ts';
import { type InstructionSet, instructionSet, type Organs } from '../../genetics/instruction-set.ts';
import { BOT_COMMANDS, ORGAN_COMMANDS } from './commands.ts';
import { ORGAN_ROLES, roleOf } from './organs.ts';
import { type BotsParams, organLength } from './params.ts';

/** A simple organ runs no program, but its effect is reported as one of these commands. */
export const organInstructions: (params: BotsParams) => InstructionSet = memoise((params) =>
  instructionSet(ORGAN_COMMANDS, params, { length: organLength(params) }),
);

export const botInstructions: (params: BotsParams) => InstructionSet = memoise((params) => {
  const organs: Organs = {
    canGrow: params.organs !== 'none',
    length: organLength(params),
    instructions: params.organs === 'simple' ? null : organInstructions(params),
    roles: ORGAN_ROLES,
    roleOf: (genes, pointer = 0) => roleOf(genes, pointer, params.organs),
  };
  return instructionSet(BOT_COMMANDS, params, { organs });
});
