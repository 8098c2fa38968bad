import type { ChartSpec, StatSpec } from '../../core/world.ts';
import { BITES_COLOUR, FOOD_COLOUR, SUN_COLOUR } from './colourings.ts';

/** In the order of the kernel's counters. */
export const BOTS_STATS = [
  { name: 'population', label: 'Bots', help: 'Living bots.' },
  { name: 'organBearers', label: 'Organ bearers', help: 'Bots with at least one organ.' },
  { name: 'genotypes', label: 'Genotypes', help: 'Distinct living genomes.' },
  { name: 'foodCells', label: 'Food cells', help: 'Cells that hold food.' },
  { name: 'births', label: 'Births', help: 'Children born in the tick.' },
  { name: 'deaths', label: 'Deaths', help: 'Bots that died in the tick.' },
  { name: 'moves', label: 'Moves', help: 'Moves made in the tick.' },
  { name: 'energyFromSun', label: 'Light', help: 'Energy taken from light in the tick, before the cap.' },
  { name: 'energyFromBites', label: 'Bites', help: 'Energy taken from other bots and their organs, before the cap.' },
  { name: 'energyFromFood', label: 'Food', help: 'Energy taken from food, before the cap.' },
] as const satisfies readonly StatSpec[];

export type BotsStats = Record<(typeof BOTS_STATS)[number]['name'], number>;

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
