// The form of a world's command table. The kernel, the reference, the assembler, the explanations, the window and the
// manual all read that one table.
import type { IconNode } from 'lucide';
import type { Params } from '../core/params.ts';
import { COMPASS, GENES, type Genome } from './genome.ts';

/** What a command takes from the gene after it: the name at that gene, modulo the number of names. */
export interface Operand<P extends Params = Params> {
  readonly noun: string;
  readonly names: readonly string[];
  /** Whether the names are per cents. The assembler then takes any per cent for the nearest. */
  readonly isScale?: boolean;
  /** What a sentence says in place of the name. */
  inWords?(value: number, params: P): string;
}

export const DIRECTION: Operand = { noun: 'direction', names: COMPASS };

/** By the compass or from a facing, clockwise in either case. */
export const isDirection = (operand: Operand | undefined): boolean => operand?.noun === DIRECTION.noun;

export interface StepContext<P extends Params> {
  readonly params: P;
  /** The energy before the command. */
  readonly energy: number;
  readonly energyChange: number;
}

/** In all the phrases of a table, the operand's name takes the place of an @. */
export interface OutcomeSpec<P extends Params = Params> {
  /** How far it moves the pointer. The genes of an organ that the command grows come on top. */
  readonly advance: number;
  /** What the stepper says of it, after "It". The organ that it grows takes the place of a %. */
  readonly narration: string;
  /** Why the command came to nothing, after "but". */
  hindrance?(context: StepContext<P>): string | undefined;
  /** The condition under which the next command runs. For a sense, it is what was sensed. */
  readonly occasion?: string;
  /** What energy gained by it is counted as. */
  readonly energySource?: string;
  readonly isBirth?: boolean;
  /** Whether the cell in the operand's direction plays no part in it. */
  readonly hasNoTarget?: boolean;
}

/** For a command whose second gene after it is the pointer at which a new cell starts. */
export interface EntryPoint {
  /** The word before that label, as in "bud left at tip". */
  readonly word: string;
  /** What starts there. */
  readonly noun: string;
  /** The outcome that makes the cell. */
  readonly outcome: string;
}

/** What a creature last turned to face. */
export interface Faced {
  /** The operand of the command that turned it, in words. */
  readonly target: string;
  /** That command's outcomes, of which one has happened. */
  readonly outcomes: readonly string[];
}

/** It decides where the sentences about a program mention a command. */
export type Purpose = 'idle' | 'sense' | 'feed' | 'move' | 'build' | 'breed' | 'attack';

export interface CommandSpec<P extends Params = Params> {
  readonly gene: number;
  /** A turn has few main actions, and many small ones. */
  readonly action: 'main' | 'small';
  readonly purpose: Purpose;
  /** A parameter. While that is 0 or false, the gene is a jump, so older runs keep their future. */
  readonly requires?: keyof P & string;
  readonly operand?: Operand<P>;
  ignoresOperand?(params: P): boolean;
  readonly entry?: EntryPoint;
  /** Whether it may change the creature's facing. */
  readonly turns?: boolean;
  /** Whether the genes after it become an organ's. */
  readonly growsOrgan?: boolean;
  /** By the word that follows "if". */
  readonly outcomes: Readonly<Record<string, OutcomeSpec<P>>>;
  /** The outcomes that can happen with this operand, where that is not all of them. Only the sentences heed it. */
  possibleOutcomes?(operand: number): readonly string[] | undefined;
  /** An operand with which it does nothing. */
  readonly idleOperand?: number;
  /** Whether it always comes to nothing, for the creature's trade. */
  readonly isFutile?: boolean;

  /** Other words that the assembler takes for it. */
  readonly synonyms?: readonly string[];
  /** The words after its name in the editor's help, where the first operand would not do. */
  readonly example?: string;
  /** One sentence, for a tooltip. */
  readonly help: string;
  /** The exact rule, in Markdown, for the manual. */
  readonly rule: string;
  /** The words that follow "It could also". */
  readonly verb: string;
  /** What a creature that runs it does, as in "moves @". */
  readonly habit: string;
  /** For a sense: the condition that it sets, with a % for the outcomes' occasions. */
  readonly sensing?: string;
  /** Replaces `habit` if the command is aimed at what was just sensed. It gets the sense's outcomes that lead to it. */
  habitOnSensing?(sensed: readonly Outcome[]): string;
  /** Replaces `habit` and its condition, where one sense alone decides which way the creature faces. */
  habitOnFacing?(direction: number, faced: Faced): string | undefined;
  readonly icon: IconNode;
  readonly colour: string;
}

/** By name. */
export type CommandTable<P extends Params = Params> = Readonly<Record<string, CommandSpec<P>>>;

export interface Outcome extends OutcomeSpec {
  readonly name: string;
}

/** A command under given parameters. */
export interface Command extends Omit<CommandSpec, 'outcomes'> {
  readonly name: string;
  readonly readsOperand: boolean;
  /** By the operand's value. */
  readonly operandWords: readonly string[];
  readonly outcomes: readonly Outcome[];
}

export interface OrganRoleSpec {
  /** The role's name with its article. */
  readonly noun: string;
  /** If it has one, a creature that grows it over and over is said to grow these. */
  readonly plural?: string;
  /** The one command that the assembler gives an organ with a program, to make it of this role. */
  readonly command?: string;
  /** For a role that aims: the word before the direction, as in "grow jaw east biting north". */
  readonly aimWord?: string;
  readonly colour: string;
  /** Whether it gains energy with no command. */
  readonly feeds?: boolean;
  /** Whether the assembler has no word for it. */
  readonly isAccidental?: boolean;
  /** What it is grown for, after "tries to", where the creature's trade cannot do that. */
  readonly futileUse?: string;
}

export interface Organs {
  readonly canGrow: boolean;
  /** Its number of genes. */
  readonly length: number;
  /** Null where an organ has no program. */
  readonly instructions: InstructionSet | null;
  readonly roles: Readonly<Record<string, OrganRoleSpec>>;
  /** Whether a rewritten program names an organ by its role and direction, and not by its genes. */
  readonly isToldByRole?: boolean;
  roleOf(genes: Genome, pointer?: number): string;
}

/** A gene that says what a creature is. It may be run as a command too. */
export interface TraitSpec {
  readonly gene: number;
  /** Words for ranges of its values, in rising order, each with the value that the assembler gives it. */
  readonly names?: Readonly<Record<string, { readonly from: number; readonly value: number }>>;
  readonly synonyms?: readonly string[];
  /** One sentence. */
  readonly help: string;
  readonly icon: IconNode;
}

/** By name. */
export type TraitTable = Readonly<Record<string, TraitSpec>>;

/** The word for a trait's value, or else the number. */
export const traitInWords = ({ names = {} }: TraitSpec, value: number): string =>
  Object.keys(names).findLast((name) => names[name].from <= value) ?? String(value);

/** What a creature's traits make of it. */
export interface Trade {
  readonly name: string;
  /** With its article. */
  readonly noun: string;
  /** What else its dish holds, as in "among grass and hunters". */
  readonly company?: string;
  /** The first sentence about it. */
  readonly introduction: string;
  /** The names of the traits that have an effect on it. */
  readonly traits: readonly string[];
  /** The same genes and advances, in words that are true of it. */
  readonly instructions: InstructionSet;
}

/** How a genome is read. Any gene that is no command is a jump. */
export interface InstructionSet {
  readonly length: number;
  readonly commands: readonly Command[];
  readonly organs?: Organs;
  readonly traits?: TraitTable;
  tradeOf?(genome: ArrayLike<number>): Trade;
}

/** The commands as they are for a creature of this genome. */
export const instructionsFor = (genome: Genome, instructions: InstructionSet): InstructionSet =>
  instructions.tradeOf?.(genome).instructions ?? instructions;

export function instructionSet<P extends Params>(
  table: CommandTable<P>,
  params: P,
  { length = GENES, organs }: Partial<Pick<InstructionSet, 'length' | 'organs'>>,
): InstructionSet {
  const commands = Object.entries(table)
    .filter(([, { requires }]) => requires === undefined || params[requires])
    .map(([name, spec]): Command => {
      const skipped = spec.growsOrgan ? (organs?.length ?? 0) : 0;
      return {
        ...spec,
        name,
        readsOperand: spec.operand !== undefined && !spec.ignoresOperand?.(params),
        operandWords: spec.operand?.names.map((name, value) => spec.operand?.inWords?.(value, params) ?? name) ?? [],
        outcomes: Object.entries(spec.outcomes).map(([name, outcome]) => ({
          ...outcome,
          name,
          advance: outcome.advance + skipped,
        })),
      };
    });
  return { length, commands, organs };
}

export const commandFor = ({ commands }: InstructionSet, gene: number): Command | undefined =>
  commands.find((each) => each.gene === gene);

export function commandNamed({ commands }: InstructionSet, name: string): Command {
  const command = commands.find((each) => each.name === name);
  if (!command) throw new Error(`There is no command named ${name}.`);
  return command;
}

/** Whether its name alone makes the assembler lay a jump for each outcome. Other commands need their operand for that. */
export const isAlwaysBlock = ({ operand, outcomes }: Command): boolean => !operand && outcomes.length > 1;

// A table's numbers, in the forms that a kernel and a reference read.

const mapValues = <T>(record: Readonly<Record<string, T>>, map: (value: T) => unknown): unknown =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]));

type Numbers = Readonly<Record<string, Pick<CommandSpec, 'gene' | 'outcomes'>>>;

/** As in `Gene.look`. */
export const genesOf = <Table extends Numbers>(table: Table): Record<keyof Table, number> =>
  mapValues(table, ({ gene }) => gene) as Record<keyof Table, number>;

type Advances<Table extends Numbers> = { [Name in keyof Table]: Record<keyof Table[Name]['outcomes'], number> };

/** As in `Advance.look.food`. */
export const advancesOf = <Table extends Numbers>(table: Table): Advances<Table> =>
  mapValues(table, ({ outcomes }) => mapValues(outcomes, ({ advance }) => advance)) as Advances<Table>;

/** A bit for each command's gene. */
export const geneMask = (commands: readonly Pick<CommandSpec, 'gene'>[]): bigint =>
  commands.reduce((mask, { gene }) => mask | (1n << BigInt(gene)), 0n);
