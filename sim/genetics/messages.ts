// What the window and the terminal are told about genomes.
import type { Estimate } from '../core/intervals.ts';
import type { Question } from '../core/questions.ts';
import type { Genome } from './genome.ts';
import type { CommandTable, Organs, TraitTable } from './instruction-set.ts';

export { COMPASS, GENES, type Genome } from './genome.ts';
export { type CommandSpec, traitInWords } from './instruction-set.ts';

/** A world's tables, whatever its parameters. The window gets them without their functions. */
export interface GeneticsFacts {
  readonly commands: CommandTable;
  readonly organCommands: CommandTable;
  readonly organRoles: Organs['roles'];
  readonly traits?: TraitTable;
  /** By trade. */
  readonly tradeColours?: Readonly<Record<string, string>>;
  /** How a world is sown from chosen genomes, where that is not in equal parts. */
  readonly founding?: { readonly help: string; readonly density: number };
  /** What a new draft in the workbench starts as. */
  readonly firstProgram: string;
}

/** A gene with several roles gets the first of them in this list. */
export type GeneRole = 'command' | 'jump' | 'operand' | 'organ' | 'trait' | 'unread';

export interface GeneFacts {
  readonly value: number;
  readonly role: GeneRole;
  /** For a command. */
  readonly command: string | null;
  /** For a gene that a command takes its direction from, whatever else it is. */
  readonly direction: number | null;
  /** For a trait that has an effect on this creature, whatever else the gene is. */
  readonly trait?: string;
  /** All that it does, in words. */
  readonly meaning: string;
}

/** A branch from a command to the next command, skipping the jumps between them. */
export interface Branch {
  /** The names of the outcomes that take it. There are none on the way to where a new cell starts. */
  readonly outcomes: readonly string[];
  /** Empty if the command has only one branch. */
  readonly label: string;
  /** The position of the next command, or null for an endless loop of jumps. */
  readonly to: number | null;
}

export interface FlowNode {
  readonly position: number;
  readonly command: string;
  readonly direction: number | null;
  /** The operand's name, which need not be a direction. */
  readonly operand: string | null;
  readonly label: string;
  readonly branches: readonly Branch[];
}

/** A genome as a creature or an organ would run it. */
export interface Program {
  readonly genes: readonly GeneFacts[];
  /** The sorted positions that the pointer can come to, over every outcome of every command. */
  readonly reachable: readonly number[];
  /** The first command, or null where there is none. */
  readonly start: number | null;
  readonly nodes: readonly FlowNode[];
  /** What each grow command makes. */
  readonly organs: readonly GrownOrgan[];
}

export interface GrownOrgan {
  readonly grownAt: number;
  readonly genome: Genome;
  readonly role: string;
  /** Null for a simple organ. */
  readonly program: Program | null;
}

export interface Explanation extends Program {
  readonly sentences: readonly string[];
}

/** A place in a text, by offsets, and what is wrong there. */
export interface Fault {
  readonly from: number;
  readonly to: number;
  readonly message: string;
}

export type Assembly = { readonly genome: Genome; readonly faults?: undefined } | { readonly faults: readonly Fault[] };

export interface Creature {
  readonly name: string;
  readonly notes: string;
  readonly genome: Genome;
  /** The program as it was written. Empty where there are only the genes. */
  readonly source: string;
  /** The world whose commands its genes are. Those from before there were two name none, and are the first's. */
  readonly world?: string;
}

/** What one or many creatures were seen to do. */
export interface Activity {
  readonly turns: number;
  readonly children: number;
  /** How often the pointer of a head came to each gene. */
  readonly runs: readonly number[];
  /** What they gained after the cap, by source. */
  readonly energy: Readonly<Record<string, number>>;
}

export interface Observation {
  readonly activity: Activity;
  /** The subject of the sentences about it: "it", or "a colony". */
  readonly who: string;
}

export type Sight = 'empty' | 'wall' | 'food' | `${'own' | 'kin' | 'stranger'} ${'head' | 'organ'}`;

/** A glimpse is the square of cells within this many of the head, in reading order. */
export const GLIMPSE_REACH = 2;

export interface CellLook {
  /** `head`, `food`, `wall`, or an organ's role. */
  readonly shape: string;
  /** These are for a head, in a world that has them. */
  readonly trade?: string;
  readonly facing?: number;
  /** The direction of the parent that it is joined to. */
  readonly stem?: number;
}

export interface TurnStep {
  readonly text: string;
  /** The direction of the organ that acts, or null. */
  readonly organ: number | null;
  /** The gene that is run, in the genome of that organ or else the head. */
  readonly position: number | null;
  readonly command: string | null;
  /** The energy after the step. */
  readonly energy: number;
  readonly change: number;
  /** What surrounds the head afterwards. */
  readonly glimpse: readonly Sight[];
  /** In a world with trades: what kind of head or organ each cell of the glimpse holds. */
  readonly looks?: readonly (CellLook | null)[];
  /** The cell of the glimpse that it was aimed at. */
  readonly target: number | null;
}

/** All that happened to the followed creature in one tick. */
export interface Turn {
  /** The tick that the world stood at before. */
  readonly tick: number;
  readonly steps: readonly TurnStep[];
}

export interface DishThing extends CellLook {
  /** Whether it is part of a creature that is not of the colony. */
  readonly isCompany?: boolean;
  /** In a duel: 0 for a part of the first genome's creature, and 1 for the second's. */
  readonly rival?: number;
  readonly x: number;
  readonly y: number;
  /** For a head, its energy from 0 to 1. Otherwise 1. */
  readonly fullness: number;
}

export interface DishPicture {
  readonly width: number;
  readonly height: number;
  /** Of the ground, by cell, from 0 to 1. */
  readonly light: Float32Array;
  readonly things: readonly DishThing[];
}

export interface DishFrame extends DishPicture {
  readonly tick: number;
  /** Without the company. */
  readonly population: number;
  /** The colony's. */
  readonly trade?: string;
  readonly activity: Activity;
}

export interface Knockout {
  /** By gene: the relative change in the colony's size when it is disabled. -1 is the loss of all of it. */
  readonly effects: readonly number[];
  /** The genes that were disabled. The others are never read. */
  readonly tested: readonly number[];
  /** The unchanged colony's size, averaged over time and seeds. */
  readonly colony: number;
  /** Whether the unchanged colony died out on every seed. */
  readonly diesOut: boolean;
  readonly summary: string;
}

export interface DuelRound {
  readonly seed: number;
  /** Whether each founder stood where its rival's did in the seed's other round. */
  readonly isSwapped: boolean;
  readonly survivors: readonly [number, number];
}

export type RoundName = Pick<DuelRound, 'seed' | 'isSwapped'>;

/** A moment of a round that is being watched. */
export interface RoundFrame extends DishPicture {
  readonly tick: number;
  readonly lastTick: number;
  readonly isOver: boolean;
  /** The living creatures of each rival. */
  readonly counts: readonly number[];
}

export interface Duel {
  /** The mean over the rounds that had survivors. Both are 0 where none had. */
  readonly shares: readonly [number, number];
  /** Of the first genome's share over those rounds. */
  readonly spread: { readonly least: number; readonly most: number; readonly deviation: number };
  /** The change in ln(first / second) for each generation, over the rounds. */
  readonly selection: Estimate;
  readonly wins: readonly [number, number];
  readonly rounds: readonly DuelRound[];
  readonly summary: string;
}

/** The numbers, with the name as a comment. Trailing zeros are left out, since a short genome is filled with them. */
export function oneLine({ name, genome }: Pick<Creature, 'name' | 'genome'>): string {
  const numbers = genome.slice(0, Math.max(1, genome.findLastIndex((gene) => gene !== 0) + 1)).join(' ');
  return name.trim() ? `${numbers} # ${name.replace(/\s+/g, ' ').trim()}` : numbers;
}

/** Whether it is a new cell that goes this way, and not the one that runs the command. */
export const isEntry = ({ outcomes }: Branch): boolean => outcomes.length === 0;

/** The branch that the most outcomes take. */
export const mainWay = ({ branches }: FlowNode): Branch =>
  branches.reduce((best, each) => (each.outcomes.length >= best.outcomes.length ? each : best));

/** The commands from the start, following each one's main branch. */
export function inReadingOrder({ start, nodes }: Program): FlowNode[] {
  const ordered = new Set<FlowNode>();
  const visit = (position: number | null): void => {
    const node = nodes.find((each) => each.position === position);
    if (!node || ordered.has(node)) return;
    ordered.add(node);
    for (const { to } of [mainWay(node), ...node.branches]) visit(to);
  };
  for (const position of [start, ...nodes.map(({ position }) => position)]) visit(position);
  return [...ordered];
}

/** What every gene-program world answers. */
export interface GeneticQuestions {
  /** A turn of the followed creature, or null where it is not kept. */
  turn: Question<{ readonly tick: number }, Turn | null>;
}
