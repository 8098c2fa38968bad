// What a world has a census count, and what every world on the grid has it count.
import { FAMILY_PIXELS, hexOf } from '../../../core/picture.ts';
import type { ChartSpec } from '../../../core/world.ts';
import type { Families } from '../../descent/families.ts';
import { nameOf, pixelOfFamily } from '../../descent/identity.ts';
import { AGE_RAMP, ENERGY_RAMP } from '../colourings.ts';
import type { Grid } from '../grid.ts';
import * as L from '../layout.ts';
import type { CensusRow } from './messages.ts';

export interface CensusSubject extends Pick<CensusRow, 'name' | 'label' | 'help' | 'colour' | 'scale'> {
  /** What is counted, in the plural, or what a mean is taken of. */
  readonly noun: string;
  /** For a share: what those in it do, as in "have thorns". */
  readonly predicate?: string;
}

export interface Measure extends CensusSubject {
  /** For a density or a share, whether the head counts. Null where it does not apply. */
  read(head: number): number | boolean | null;
}

export const MOST_GROUPS = 256;

/** Sorts heads into groups. Those that are commonest in the box each get a row. */
export interface Grouping {
  readonly rows: number;
  /** Below MOST_GROUPS, or null where it does not apply. */
  groupOf(head: number): number | null;
  /** Null for a group that gets no row. */
  subjectOf(group: number): CensusSubject | null;
}

export interface CensusPlan {
  /** The ways of life. The first finding is about these. */
  readonly kinds: readonly Measure[];
  readonly traits: readonly Measure[];
  readonly groupings: readonly Grouping[];
  readonly charts: readonly ChartSpec[];
}

/** The colour of a hue from 0 to 255. */
export const hueColour = (hue: number): string => hexOf(FAMILY_PIXELS[hue]);

export const familyGrouping = (families: Families): Grouping => ({
  rows: 2,
  groupOf: (head) => families.tree.labelAt(head),
  subjectOf(label): CensusSubject | null {
    const family = families.history.families[label - 1];
    if (!family) return null;
    const name = nameOf(families, family);
    return {
      name: `family ${family.id}`,
      label: `Family ${name}`,
      help: `The share of the bots that belong to the family ${name}, one of the commonest here.`,
      colour: hexOf(pixelOfFamily(family)),
      scale: 'share',
      noun: 'bots',
      predicate: `belong to the family ${name}`,
    };
  },
});

export const GROUND: CensusSubject = {
  name: 'ground',
  label: 'Ground',
  help: 'The mean per cent of the sun that the land gets.',
  colour: '#f5c46b',
  scale: 'mean',
  noun: 'ground',
};

export const conditionMeasures = (grid: Grid): Measure[] => [
  {
    name: 'energy',
    label: 'Energy',
    help: 'The mean energy of a bot.',
    colour: ENERGY_RAMP[2],
    scale: 'mean',
    noun: 'energy of a bot',
    read: (head) => grid.u16(head, L.ENERGY),
  },
  {
    name: 'age',
    label: 'Age',
    help: 'The mean age of a bot, in ticks.',
    colour: AGE_RAMP[2],
    scale: 'mean',
    noun: 'age of a bot',
    read: (head) => grid.u32(head, L.AGE),
  },
];
