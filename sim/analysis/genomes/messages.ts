// What the window and the terminal are told about genomes.
import type { CommandName, OrganRole } from '../../worlds/bots/messages.ts';

export type Genome = readonly number[];

/** Where a gene has several, the first of these counts. */
export type GeneRole = 'command' | 'jump' | 'operand' | 'organ' | 'unread';

export interface GeneFacts {
  readonly value: number;
  readonly role: GeneRole;
  /** For a command. */
  readonly command: CommandName | null;
  /** For a gene that a command takes its direction from, whatever else it is. */
  readonly direction: number | null;
  /** All that it does, in words. */
  readonly meaning: string;
}

/** A way on from a command, with the jumps folded away. */
export interface Branch {
  /** The names of the outcomes that take it. */
  readonly outcomes: readonly string[];
  /** Empty where there is no other way. */
  readonly label: string;
  /** The position of the next command, or null for jumps that go round for ever. */
  readonly to: number | null;
}

export interface FlowNode {
  readonly position: number;
  readonly command: CommandName;
  readonly direction: number | null;
  readonly label: string;
  readonly branches: readonly Branch[];
}

/** A genome as a bot or an organ would run it. */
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
  readonly role: OrganRole;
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
  /** Whether the first genome began in the east. */
  readonly isSwapped: boolean;
  readonly survivors: readonly [number, number];
}

export interface Duel {
  /** The mean over the rounds that had survivors. Both are 0 where none had. */
  readonly shares: readonly [number, number];
  /** Of the first genome's share over those rounds. */
  readonly spread: { readonly least: number; readonly most: number; readonly deviation: number };
  readonly wins: readonly [number, number];
  readonly rounds: readonly DuelRound[];
  readonly summary: string;
}

/** The numbers, with the name as a comment. Trailing zeros are left out, since a short genome is filled with them. */
export function oneLine({ name, genome }: Pick<Creature, 'name' | 'genome'>): string {
  const numbers = genome.slice(0, Math.max(1, genome.findLastIndex((gene) => gene !== 0) + 1)).join(' ');
  return name.trim() ? `${numbers} # ${name.replace(/\s+/g, ' ').trim()}` : numbers;
}

/** The way that the most outcomes take. */
export const mainWay = ({ branches }: FlowNode): Branch =>
  branches.reduce((best, each) => (each.outcomes.length >= best.outcomes.length ? each : best));

/** The commands from the start, each followed by where it mostly leads. */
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
