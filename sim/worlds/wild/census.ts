// What the census of a place counts in the wild.
import type { ChartSpec } from '../../core/world.ts';
import { type CensusPlan, type Grouping, hueColour, type Measure } from '../../genetics/grid/census/measures.ts';
import { ORGAN_DIRECTIONS } from '../../genetics/grid/grid.ts';
import { GRAZER_COLOUR, HUNTER_COLOUR, PLANT_COLOUR, WOOD_COLOUR } from './colourings.ts';
import type { WildGrid } from './grid.ts';
import { ORGAN_ROLES } from './instructions.ts';
import * as L from './layout.ts';
import { FLAVOUR_GENE, FLAVOURS } from './traits.ts';

const KINDS = [
  { kind: L.GRASS, name: 'grass', label: 'Grass', noun: 'grass plants', colour: PLANT_COLOUR },
  { kind: L.WOOD, name: 'wood', label: 'Wood', noun: 'cells of wood', colour: WOOD_COLOUR },
  { kind: L.GRAZER, name: 'grazers', label: 'Grazers', noun: 'grazers', colour: GRAZER_COLOUR },
  { kind: L.HUNTER, name: 'hunters', label: 'Hunters', noun: 'hunters', colour: HUNTER_COLOUR },
] as const;

const CHARTS: readonly ChartSpec[] = [
  {
    title: 'Animals in the box',
    style: 'lines',
    series: [
      { stat: 'grazers', colour: GRAZER_COLOUR },
      { stat: 'hunters', colour: HUNTER_COLOUR },
    ],
  },
  {
    title: 'Plants in the box',
    style: 'lines',
    series: [
      { stat: 'grass', colour: PLANT_COLOUR },
      { stat: 'wood', colour: WOOD_COLOUR },
    ],
  },
];

const isPlant = (grid: WildGrid, head: number): boolean => (grid.bytes[head] & L.ANIMAL) === 0;

function hasThorn(grid: WildGrid, plant: number): boolean {
  const otherThanLeaves = grid.u8(plant, L.ORGANS) & ~grid.u8(plant, L.LEAVES);
  return ORGAN_DIRECTIONS[otherThanLeaves].some(
    (direction) => (grid.bytes[grid.kernel.beside(plant, direction)] & L.SOFT) !== L.SOFT,
  );
}

const thorns = (grid: WildGrid): Measure => ({
  name: 'thorns',
  label: 'Thorns',
  help: 'The share of the plants that have a thorn.',
  colour: ORGAN_ROLES.spike.colour,
  scale: 'share',
  noun: 'plants',
  predicate: 'have thorns',
  read: (head) => (isPlant(grid, head) ? hasThorn(grid, head) : null),
});

const flavours = (grid: WildGrid): Grouping => ({
  rows: 1,
  groupOf: (head) => (isPlant(grid, head) ? grid.geneOf(head, FLAVOUR_GENE) : null),
  subjectOf: (flavour) => ({
    name: `flavour ${flavour}`,
    label: `Flavour ${flavour}`,
    help: `The share of the plants that have flavour ${flavour}, the commonest here.`,
    colour: hueColour((flavour * 256) / FLAVOURS),
    scale: 'share',
    noun: 'plants',
    predicate: `have flavour ${flavour}`,
  }),
});

export const wildCensus = (grid: WildGrid): CensusPlan => ({
  kinds: KINDS.map(({ kind, ...words }) => ({
    ...words,
    help: `The ${words.noun} per 100 cells of land.`,
    scale: 'density',
    read: (head) => grid.bytes[head] === kind,
  })),
  traits: [thorns(grid)],
  groupings: [flavours(grid)],
  charts: CHARTS,
});
