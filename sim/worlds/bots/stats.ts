import type { CountedStat } from '../../core/counters.ts';
import type { ChartSpec } from '../../core/world.ts';
import { BITES_COLOUR, FOOD_COLOUR, SUN_COLOUR } from './colourings.ts';

// Each row gets a counter of its name in the kernel.
// biome-ignore format: a table reads best with a row to each entry.
export const BOTS_STATS = [
  { name: 'population', counts: 'total', label: 'Bots', help: 'Living bots.' },
  { name: 'organBearers', counts: 'total', isWithinPopulation: true, label: 'Organ bearers', help: 'Bots with at least one organ.' },
  { name: 'genotypes', counts: 'total', isWithinPopulation: true, label: 'Distinct genomes', help: 'Distinct living genomes. One that arose twice counts once here, and has two rows in the census.' },
  { name: 'foodCells', counts: 'total', label: 'Food cells', help: 'Cells that hold food.' },
  { name: 'births', counts: 'events', label: 'Births', help: 'Children born in the tick.' },
  { name: 'deaths', counts: 'events', label: 'Deaths', help: 'Bots that died in the tick.' },
  { name: 'moves', counts: 'events', label: 'Moves', help: 'Moves made in the tick.' },
  { name: 'energyFromSun', counts: 'events', label: 'Light', help: 'Energy taken from light in the tick, before the cap.' },
  { name: 'energyFromBites', counts: 'events', label: 'Bites', help: 'Energy taken from other bots and their organs, before the cap.' },
  { name: 'energyFromFood', counts: 'events', label: 'Food', help: 'Energy taken from food, before the cap.' },
] as const satisfies readonly CountedStat[];

export const BOTS_CHARTS: readonly ChartSpec[] = [
  {
    title: 'Population',
    style: 'lines',
    series: [
      { stat: 'population', colour: '#6fdcc0' },
      { stat: 'organBearers', colour: '#f5a84e' },
    ],
  },
  { title: 'Diversity', style: 'lines', series: [{ stat: 'genotypes', colour: '#a995ff' }] },
  {
    title: 'Energy sources',
    style: 'shares',
    series: [
      { stat: 'energyFromSun', colour: SUN_COLOUR },
      { stat: 'energyFromBites', colour: BITES_COLOUR },
      { stat: 'energyFromFood', colour: FOOD_COLOUR },
    ],
  },
];
