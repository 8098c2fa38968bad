// What is known of a world's strains.
import type { StrainSample } from './selection.ts';

export type { Estimate } from '../intervals.ts';
export { STRAIN_COLOURING, suggestedName, UNNAMED_COLOUR } from './colours.ts';
export { ALL_OTHERS, describeCoefficient, LEAST_GENERATIONS, type Pair, selectionIn } from './selection.ts';
export type { StrainSample };

export const LONGEST_STRAIN_NAME = 60;

const STAT_PREFIX = 'strain.';

/** The name of a strain's count, where it stands among statistics. */
export const strainStat = (name: string): string => STAT_PREFIX + name;

/** Null for any other statistic. */
export const strainOfStat = (stat: string): string | null =>
  stat.slice(0, STAT_PREFIX.length).toLowerCase() === STAT_PREFIX ? stat.slice(STAT_PREFIX.length) : null;

export interface StrainFacts {
  readonly name: string;
  readonly colour: string;
  /** Its living creatures. */
  readonly count: number;
  /** The offspring that were born into it. A bud is none. */
  readonly births: number;
  /** The mean of the living, or null if there are none. */
  readonly generation: number | null;
  /** The last tick at which the user put creatures into it, or gave some of its own another name. */
  readonly editedAt: number;
}

export interface StrainRecord {
  readonly strains: readonly StrainFacts[];
  readonly samples: readonly StrainSample[];
}
