// What a world reports about its lines of descent. No rule reads any of it.
import type { Pixel } from './picture.ts';
import { mix } from './random.ts';
import type { Point } from './state.ts';

/** What is known of a clade that is a family of genotypes. */
export interface FamilyFacts {
  readonly founder: GenotypeFacts;
  /** The name that the world gave it. The user may have given it another. */
  readonly originalName: string;
  /** The first tick at which it was found to have no members of its own left. */
  readonly ended: number | null;
  readonly members: number;
  readonly peak: { readonly members: number; readonly tick: number };
  /** In a world with trades. */
  readonly trade?: string;
  /** The family that it arose in, or the nearest before that one that is still kept. */
  readonly parent: { readonly name: string; readonly genome: readonly number[] } | null;
}

/** A genotype in a line of descent. */
export interface GenotypeFacts {
  readonly born: number;
  /** With `born`, it identifies the genotype. */
  readonly place: number;
  /** The mutations since the first of its line. */
  readonly depth: number;
  readonly genome: readonly number[];
}

/** The same at every tick and in any replay. The hash tells apart what edits make in one cell at one tick. */
export function genotypeId({ born, place, depth, genome }: GenotypeFacts): string {
  const hash = genome.reduce((sum, gene) => mix(sum + gene), mix(depth + 1)) >>> 12;
  return `t${born}p${place}h${hash.toString(16).padStart(5, '0')}`;
}

export type Origin = Omit<GenotypeFacts, 'genome'>;

export const isSameGenotype = (a: Origin, b: Origin): boolean =>
  a.born === b.born && a.place === b.place && a.depth === b.depth;

/** Null where the step from the ancestor is not a single mutation. */
export function mutationBetween(
  ancestor: GenotypeFacts | undefined,
  { genome, depth }: GenotypeFacts,
): { readonly gene: number; readonly from: number; readonly to: number } | null {
  if (ancestor?.depth !== depth - 1) return null;
  const gene = genome.findIndex((value, position) => value !== ancestor.genome[position]);
  return { gene, from: ancestor.genome[gene], to: genome[gene] };
}

export interface Ancestor extends GenotypeFacts {
  readonly family: { readonly id: number; readonly name: string } | null;
  readonly holders: number;
}

/** A line of descent: a family and those that arose in it, or, where nothing breeds, what a founder has passed on. */
export interface Clade {
  readonly id: number;
  /** For a world whose branches count their ids apart: what it is known by in all of them. */
  readonly key?: number;
  /** The clade that it is drawn within, which comes before it. */
  readonly parent: number | null;
  readonly label: string;
  readonly colour: Pixel;
  /** Its own, without those of the clades within it. */
  readonly shares: readonly number[];
  readonly family?: FamilyFacts;
}

/** How the world was shared out among its lines of descent, at some of its ticks. */
export interface Descent {
  readonly title: string;
  readonly help: string;
  readonly ticks: readonly number[];
  /** Where the shares are of creatures: how many there were at each tick. */
  readonly populations?: readonly number[];
  /** In a world with trades: the share of each, by its name. */
  readonly tradeShares?: Readonly<Record<string, readonly number[]>>;
  readonly clades: readonly Clade[];
}

export interface Table {
  readonly header: readonly string[];
  readonly rows: Iterable<readonly (string | number)[]>;
  /** Where the rows are streamed: the user's own words that they may hold, so that a file's encoding can be marked. */
  readonly words?: readonly string[];
}

export interface Survivor {
  readonly genome: readonly number[];
  /** As the trace began. */
  readonly holders: number;
}

/** All the descent since one moment, with nothing pruned. */
export interface Trace {
  /** Its parent first, and back to the one that was alive as the trace began. */
  ancestorsOf(genotype: GenotypeFacts): GenotypeFacts[];
  /** The genotypes of that moment whose creatures still live, or have living descendants. */
  survivors(): Survivor[];
}

/** For a world whose creatures have genotypes. */
export interface Genealogy {
  /** The followed creature's genotype, and then its ancestors that are kept. */
  ancestors(): Ancestor[];
  /** Where a creature of this genotype is. */
  find(genotype: Pick<GenotypeFacts, 'born' | 'place'>): Point | null;
  /** Where a creature of the commonest genotype is. */
  commonest(): Point | null;
  /** Begins a trace, and ends any earlier one. It slows the world. */
  trace(): Trace;
  creatures(): Table;
  phylogeny(): Table;
  census(): Table;
}

const CLADE_COLOURING = /^band (\d+)$/;

/** A world with `descent` also takes the colouring `band N`, which lights up the clade of that key, or else id. */
export const highlightedClade = (colouring: string): number | null => {
  const match = CLADE_COLOURING.exec(colouring);
  return match && Number(match[1]);
};
