// What the field guide is told of the living, and of genomes that are grown in a dish.
import type { Pixel } from '../../core/picture.ts';
import type { Question } from '../../core/questions.ts';
import type { Point } from '../../core/state.ts';
import type { Genome } from '../genome.ts';

export { STEP_X, STEP_Y } from '../grid/geometry.ts';

export const LONGEST_FAMILY_NAME = 60;

/** What stands on a cell. */
export interface Occupant {
  /** A noun, such as "grazer" or "water". */
  readonly what: string;
  /** Null for a creature that is in no family. What is not alive has none. */
  readonly family?: { readonly name: string; readonly colour: Pixel } | null;
}

/** What the inspector is told of a creature's family. */
export interface Membership {
  /** 0 if it is in none. */
  readonly familyKey: number;
  readonly colour: Pixel;
}

/** Its place is counted from the root of its body. */
export interface SpecimenHead extends Point {
  readonly trade?: string;
  /** The direction of the head that it is joined to. */
  readonly stem?: number;
  readonly organs: readonly { readonly direction: number; readonly role: string }[];
}

/** One body, each head after the one that it is joined to. */
export type Specimen = readonly SpecimenHead[];

/** From a sample of a family's living members. */
export interface Members {
  readonly tick: number;
  /** A well-grown one. */
  readonly specimen: Specimen;
  /** The commonest value of each gene. Where mutation is fast, the commonest whole genome is only a few of them. */
  readonly typical: Genome;
}

/** What a genome did when it was grown in dishes. */
export interface DishReport {
  /** Null if no dish held one of it. */
  readonly specimen: Specimen | null;
  readonly habits: readonly string[];
  /** A sentence on each way in which it behaved unlike its parent in every dish, or else on why none can be told. */
  readonly differences: readonly string[];
  /** How the dishes were run, in a sentence. */
  readonly method: string;
}

export interface GuideQuestions {
  /** Of a cell, or of the creature nearest to it within `reach` cells. */
  sight: Question<{ readonly point: Point; readonly reach: number }, Occupant | null>;
  /** By the family's key. Null where it has no members. */
  members: Question<{ readonly key: number }, Members | null>;
}
