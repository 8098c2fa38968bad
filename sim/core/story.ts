// What a world can tell of its own past: its lines of descent, and its events. No rule reads any of it.
import type { Pixel } from './picture.ts';

/** What is known of a band that is a family of genotypes. */
export interface FamilyFacts {
  readonly founder: Forebear;
  /** The first tick at which it was found to have no bots of its own left. */
  readonly ended: number | null;
  readonly members: number;
  readonly peak: { readonly members: number; readonly tick: number };
  /** How it lived at its peak, in a sentence. */
  readonly habits: string;
  /** The family that it arose in, or the nearest before that one that is still kept. */
  readonly parent: { readonly name: string; readonly genome: readonly number[] } | null;
}

/** A genotype in a line of descent. */
export interface Forebear {
  readonly born: number;
  /** With `born`, it names the genotype. */
  readonly place: number;
  /** The mutations since the first of its line. */
  readonly depth: number;
  readonly genome: readonly number[];
}

export interface Ancestor extends Forebear {
  readonly family: { readonly id: number; readonly name: string } | null;
  readonly holders: number;
}

export interface Band {
  readonly id: number;
  /** The band that it is drawn within, which comes before it. */
  readonly parent: number | null;
  readonly label: string;
  readonly colour: Pixel;
  /** Its own, without those of the bands within it. */
  readonly shares: readonly number[];
  readonly family?: FamilyFacts;
}

/** How the world was shared out among its lines of descent, at some of its ticks. */
export interface Descent {
  readonly title: string;
  readonly help: string;
  readonly ticks: readonly number[];
  readonly bands: readonly Band[];
}

export interface Table {
  readonly header: readonly string[];
  readonly rows: Iterable<readonly (string | number)[]>;
}

/** For a world whose creatures have genotypes. */
export interface Genealogy {
  /** The followed creature's genotype, and then its ancestors that are kept. */
  ancestors(): Ancestor[];
  /** Where a creature of this genotype is. */
  find(genotype: Pick<Forebear, 'born' | 'place'>): { readonly x: number; readonly y: number } | null;
  phylogeny(): Table;
  census(): Table;
}

export interface EventKind {
  readonly name: string;
  readonly label: string;
}

export interface WorldEvent {
  readonly kind: string;
  /** One plain sentence, with its numbers. */
  readonly text: string;
  /** The band that it is about. */
  readonly band?: number;
}

const BAND_COLOURING = /^band (\d+)$/;

/** A world with `descent` also takes the colouring `band N`, which lights up that band's creatures. */
export const litBand = (colouring: string): number | null => {
  const match = BAND_COLOURING.exec(colouring);
  return match && Number(match[1]);
};
