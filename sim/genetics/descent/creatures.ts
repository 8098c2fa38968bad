// What a world supplies so that its descent can be tracked.
import type { Point } from '../../core/world.ts';
import type { AccountCounters } from '../accounts/counters.ts';

export type HeadVisitor = (head: number) => void;

/** The ways of life that a genome fixes. A trade is its position in `names`. */
export interface Trades {
  readonly names: readonly string[];
  ofHead(head: number): number;
  ofGenotype(genotype: number): number;
  populationOf(trade: number): number;
}

/** Creatures of one new genotype, which the user has just put into the world under a name. */
export interface Newcomer {
  readonly name: string;
  /** One of them. */
  readonly head: number;
  members: number;
}

/** A world's living creatures. A head is any number but 0 that stands for one of them until the next tick. */
export interface Creatures {
  /** What one is called, in the singular. */
  readonly noun: string;
  readonly population: number;
  /** The head of the creature that the user follows, or 0. */
  readonly followed: number;
  /** Where there are trades, families are found within each, and all the members of one have the same. */
  readonly trades?: Trades;
  readonly accountCounters?: AccountCounters;
  /** By genotype: those that are yet to be made families. */
  readonly newcomers?: Map<number, Newcomer>;
  /** In an order that is the same in any replay. */
  forEachHead(visit: HeadVisitor): void;
  /** The same, but it yields after each part of a large world. */
  forEachHeadInParts(visit: HeadVisitor): Generator<void>;
  /** How many have each inherited family label, in a row of LABELS for each trade. */
  countLabelsInParts(): Generator<void, Uint32Array>;
  genotypeOf(head: number): number;
  /** From 0 to 255. */
  hueOf(head: number): number;
  pointOf(head: number): Point;
}

/** How families are looked for. */
export interface FoundingRules {
  /** How many creatures of each trade are looked at. */
  readonly sampleSize: number;
  /** The share of its trade that makes a family of a line that is in none. */
  readonly leastRootShare: number;
}

/** All of them, or those that pass a test. */
export function headsOf(creatures: Creatures, isWanted?: (head: number) => boolean): number[] {
  const heads: number[] = [];
  creatures.forEachHead((head) => (!isWanted || isWanted(head)) && heads.push(head));
  return heads;
}
