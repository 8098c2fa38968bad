// The command tables, for all that explains a genome. The kernel reads the same numbers from rules.ts.
import type { BotsParams } from './params.ts';
import * as rules from './rules.ts';

export interface Command {
  readonly gene: number;
  readonly name: string;
  readonly help: string;
}

export const BOT_COMMANDS: readonly Command[] = [
  { gene: rules.REST, name: 'rest', help: 'Does nothing for one action.' },
  { gene: rules.LOOK, name: 'look', help: 'Looks at a neighbouring cell, and goes on by what it sees.' },
  { gene: rules.MOVE, name: 'move', help: 'Steps one cell, organs and all.' },
  { gene: rules.BITE, name: 'bite', help: 'Bites a neighbouring cell: food, a bot or an organ.' },
  { gene: rules.PHOTOSYNTHESISE, name: 'photosynthesise', help: 'Gains the light at its head.' },
  { gene: rules.GROW, name: 'grow', help: 'Grows an organ out of the genes that follow.' },
  { gene: rules.BREED, name: 'breed', help: 'Gives half of its energy to a child.' },
];

export const ORGAN_COMMANDS: readonly Command[] = [
  { gene: rules.REST, name: 'rest', help: 'Does nothing in this turn.' },
  { gene: rules.BOOST, name: 'boost', help: 'Adds action points for its bot.' },
  { gene: rules.BITE, name: 'bite', help: 'Bites a cell next to the organ.' },
  { gene: rules.PHOTOSYNTHESISE, name: 'photosynthesise', help: 'Gains the light at the organ for its bot.' },
];

export type OrganRole = 'idle' | 'muscle' | 'leaf' | 'jaw' | 'spike';

const ROLE_OF_COMMAND: Readonly<Record<number, OrganRole>> = {
  [rules.BOOST]: 'muscle',
  [rules.BITE]: 'jaw',
  [rules.PHOTOSYNTHESISE]: 'leaf',
};

const ROLE_OF_SIMPLE_ORGAN: Readonly<Record<number, OrganRole>> = {
  [rules.MUSCLE]: 'muscle',
  [rules.LEAF]: 'leaf',
  [rules.SPIKE]: 'spike',
};

/** An organ is named for the next thing that its program will do, other than rest. */
export function roleOf(genes: readonly number[], pointer: number, organs: BotsParams['organs']): OrganRole {
  if (organs === 'simple') return ROLE_OF_SIMPLE_ORGAN[genes[0] % rules.SIMPLE_ORGAN_KINDS];
  for (let at = pointer, steps = 0; steps < genes.length; steps++) {
    const role: OrganRole | undefined = ROLE_OF_COMMAND[genes[at]];
    if (role) return role;
    at = (at + (genes[at] === rules.REST ? 1 : genes[at])) % genes.length;
  }
  return 'idle';
}
