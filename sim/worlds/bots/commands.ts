// The command tables, for all that explains a genome. The kernel reads the same numbers from rules.ts.
import { type BotsParams, organLength } from './params.ts';
import * as rules from './rules.ts';

interface Outcome {
  /** One word, which follows "if". */
  readonly name: string;
  /** How far it moves the pointer. */
  readonly advance: number;
}

export type CommandName = 'rest' | 'look' | 'move' | 'bite' | 'photosynthesise' | 'grow' | 'breed' | 'boost';

export interface Command {
  readonly gene: number;
  readonly name: CommandName;
  readonly help: string;
  /** Whether it takes a direction from the gene after it. */
  readonly aims: boolean;
  /** By advance. */
  readonly outcomes: readonly Outcome[];
}

/** How a genome is read: as a bot's, or as an organ's. Any gene that is no command is a jump. */
export interface Language {
  readonly length: number;
  readonly commands: readonly Command[];
}

function command(
  gene: number,
  name: CommandName,
  help: string,
  advances: Readonly<Record<string, number>> = { done: 1 },
  aims: boolean = !('done' in advances),
): Command {
  return { gene, name, help, aims, outcomes: Object.entries(advances).map(([name, advance]) => ({ name, advance })) };
}

const BITES = { nothing: rules.BIT_NOTHING, bot: rules.BIT_BOT, food: rules.BIT_FOOD, self: rules.BIT_ITSELF };

export function botLanguage(params: BotsParams): Language {
  const [organGenes, choosesPlace] = [organLength(params), params.placement === 'genome'];
  const commands = [
    command(rules.REST, 'rest', 'Does nothing for one action.'),
    command(rules.LOOK, 'look', 'Looks at a neighbouring cell, and goes on by what it sees.', {
      empty: rules.SAW_EMPTY,
      stranger: rules.SAW_STRANGER,
      kin: rules.SAW_KIN,
      food: rules.SAW_FOOD,
      self: rules.SAW_OWN_ORGAN,
      wall: rules.SAW_WALL,
    }),
    command(rules.MOVE, 'move', 'Steps one cell, organs and all.', { blocked: rules.BLOCKED, moved: rules.MOVED }),
    command(rules.BITE, 'bite', 'Bites a neighbouring cell: food, a bot or an organ.', BITES),
    command(rules.PHOTOSYNTHESISE, 'photosynthesise', 'Gains the light at its head.'),
    command(
      rules.GROW,
      'grow',
      'Grows an organ out of the genes that follow.',
      { failed: organGenes + rules.NOT_GROWN, grown: organGenes + rules.GROWN },
      choosesPlace,
    ),
    command(
      rules.BREED,
      'breed',
      'Gives half of its energy to a child.',
      { failed: rules.NO_CHILD, born: rules.CHILD },
      choosesPlace,
    ),
  ];
  return { length: rules.GENES, commands };
}

const ORGAN_COMMANDS: readonly Command[] = [
  command(rules.REST, 'rest', 'Does nothing in this turn.'),
  command(rules.BOOST, 'boost', 'Adds action points for its bot.'),
  command(rules.BITE, 'bite', 'Bites a cell next to the organ.', BITES),
  command(rules.PHOTOSYNTHESISE, 'photosynthesise', 'Gains the light at the organ for its bot.'),
];

/** For complex organs. A simple one has no program. */
export const organLanguage = (params: BotsParams): Language => ({
  length: organLength(params),
  commands: ORGAN_COMMANDS,
});

export const commandFor = ({ commands }: Language, gene: number): Command | undefined =>
  commands.find((each) => each.gene === gene);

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
