// What the window is told about each family's births, deaths and meals. All of it is counted as it happens.
import type { Question } from '../../core/questions.ts';
import { sum } from '../../core/sums.ts';

/** A family, or with the id 0 those of one trade that are in no family. */
export interface Party {
  /** That of its clade. */
  readonly family: number;
  /** Null in a world without trades. */
  readonly trade: string | null;
}

export const SOURCES = ['sun', 'food'] as const;
export type Source = (typeof SOURCES)[number];

/** Energy that was gained, before the cap. A family that eats its own kin is at both ends. */
export interface Flow {
  readonly eater: Party;
  readonly eaten: Party | Source;
  readonly energy: number;
}

/** What a meal was. Kin are the eater's own family, and prey are any others. */
export type Diet = Source | 'kin' | 'prey';

export const isSameParty = (a: Party | Source, b: Party): boolean =>
  typeof a !== 'string' && a.family === b.family && a.trade === b.trade;

function dietOfFlow({ eater, eaten }: Flow): Diet {
  if (typeof eaten === 'string') return eaten;
  return isSameParty(eaten, eater) ? 'kin' : 'prey';
}

/** The largest first. */
export const energyByDiet = (meals: readonly Flow[]): [Diet, number][] =>
  Array.from(Map.groupBy(meals, dietOfFlow), ([diet, alike]): [Diet, number] => [
    diet,
    sum(alike.map(({ energy }) => energy)),
  ]).sort(([, a], [, b]) => b - a);

/** Where most of a family's energy comes from. Eating kin brings it nothing new, so that does not count. */
export const livingOf = (largestFirst: readonly Diet[]): Diet | undefined =>
  largestFirst.find((diet) => diet !== 'kin');

export interface LifeCounts {
  /** Children and seedlings that its members had. */
  readonly births: number;
  readonly buds: number;
  // Deaths, by cause.
  readonly starved: number;
  readonly old: number;
  readonly eaten: number;
  readonly overgrown: number;
  /** By an edit or a planned change. */
  readonly removed: number;
  /** Sums over the dead: of their ages, of the young that they had had, and how many had had any. */
  readonly ages: number;
  readonly young: number;
  readonly parents: number;
}

export const deathsOf = ({ starved, old, eaten, overgrown, removed }: LifeCounts): number =>
  starved + old + eaten + overgrown + removed;

/** What was counted in the ticks after `from`, up to `to`. With `from` equal to `to`, nothing is known yet. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
  /** The largest first. */
  readonly flows: readonly Flow[];
}

/** Where a family's members are. */
export interface Range {
  readonly tick: number;
  readonly columns: number;
  readonly rows: number;
  /** The members in each part of the world, in reading order. In a large world they are estimated from some rows. */
  readonly members: readonly number[];
  /** Means over its members, and over all creatures. Light is what a cell gets by day before any shade. */
  readonly ground: { readonly own: number; readonly all: number };
  readonly light: { readonly own: number; readonly all: number };
}

export interface FamilyAccount extends Party {
  readonly name: string;
  /** Whether the user released it under this name. */
  readonly isReleased: boolean;
  readonly members: number;
  /** Since it was named, or since counting began in a file from before there were accounts. Only flows to or from it. */
  readonly total: Stretch & LifeCounts;
  /** The same for the last 100 to 200 ticks. */
  readonly recent: Stretch & LifeCounts;
  /** As it is now, or for an ended family as it was when most numerous. Null if it was never surveyed. */
  readonly range: Range | null;
}

export interface WebNode extends Party {
  readonly name: string;
  readonly members: number;
}

export interface FoodWeb extends Stretch {
  /** The world's trades, from the sun upward. Empty in a world without them. */
  readonly trades: readonly string[];
  /** All that have members, or are at an end of a flow. */
  readonly nodes: readonly WebNode[];
}

export interface AccountQuestions {
  /** Null for a family that is not kept at this tick, and for the id 0. */
  readonly account: Question<{ readonly family: number }, FamilyAccount | null>;
  /** For the last 100 to 200 ticks, or for all that were counted. */
  readonly web: Question<{ readonly stretch: 'recent' | 'total' }, FoodWeb>;
}
