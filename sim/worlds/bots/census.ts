// What the census of a place counts among the bots.
import type { CensusPlan, Measure } from '../../genetics/grid/census/measures.ts';
import type { Grid } from '../../genetics/grid/grid.ts';
import { BITES_COLOUR, FOOD_COLOUR, ORGAN_COUNT_COLOURS, SUN_COLOUR } from './colourings.ts';
import { type InheritedDiet, inheritedDietOf } from './inherited-diet.ts';
import * as L from './layout.ts';

const DIETS: readonly { diet: InheritedDiet; label: string; predicate: string; colour: string }[] = [
  { diet: 'light', label: 'Basking', predicate: 'live mostly on light', colour: SUN_COLOUR },
  { diet: 'bites', label: 'Biting', predicate: 'live by biting', colour: BITES_COLOUR },
  { diet: 'food', label: 'Scavenging', predicate: 'live on food', colour: FOOD_COLOUR },
];

const POPULATION: Measure = {
  name: 'population',
  label: 'Bots',
  help: 'The bots per 100 cells of land.',
  colour: '#6fdcc0',
  scale: 'density',
  noun: 'bots',
  read: () => true,
};

const shareThat = (predicate: string): Pick<Measure, 'help' | 'scale' | 'noun' | 'predicate'> => ({
  help: `The share of the bots that ${predicate}.`,
  scale: 'share',
  noun: 'bots',
  predicate,
});

export const botsCensus = (grid: Grid): CensusPlan => ({
  kinds: [
    POPULATION,
    ...DIETS.map(
      ({ diet, label, predicate, colour }): Measure => ({
        name: diet,
        label,
        colour,
        ...shareThat(predicate),
        help: `The share of the bots that ${predicate}. A child starts with its parent’s diet, and bites of kin count too.`,
        read: (head) => inheritedDietOf(grid, head) === diet,
      }),
    ),
  ],
  traits: [
    {
      name: 'organs',
      label: 'Organs',
      colour: ORGAN_COUNT_COLOURS[2],
      ...shareThat('have organs'),
      read: (head) => grid.u8(head, L.ORGANS) !== 0,
    },
  ],
  groupings: [],
  charts: [
    { title: 'Bots in the box', style: 'lines', series: DIETS.map(({ diet, colour }) => ({ stat: diet, colour })) },
  ],
});
