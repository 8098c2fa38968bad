import type { ChartSpec, GroupSpec } from '../../core/world.ts';
import { GRAZER_COLOUR, HUNTER_COLOUR, PLANT_COLOUR, WOOD_COLOUR } from './colourings.ts';
import { ORGAN_ROLES } from './instructions.ts';

export const WILD_GROUPS: readonly GroupSpec[] = [
  { stat: 'plants', noun: 'plant', colour: PLANT_COLOUR },
  { stat: 'grazers', noun: 'grazer', colour: GRAZER_COLOUR },
  { stat: 'hunters', noun: 'hunter', colour: HUNTER_COLOUR },
];

export const WILD_CHARTS: readonly ChartSpec[] = [
  {
    title: 'Grazers and hunters',
    style: 'lines',
    series: [
      { stat: 'grazers', colour: GRAZER_COLOUR },
      { stat: 'hunters', colour: HUNTER_COLOUR, isOnRight: true },
    ],
  },
  {
    title: 'Plants, and the forest among them',
    style: 'lines',
    series: [
      { stat: 'plants', colour: PLANT_COLOUR },
      { stat: 'wood', colour: WOOD_COLOUR },
    ],
  },
  {
    title: 'Leaves and thorns',
    style: 'lines',
    series: [
      { stat: 'leaves', colour: PLANT_COLOUR },
      { stat: 'spikes', colour: ORGAN_ROLES.spike.colour },
    ],
  },
  {
    title: 'Energy along the food chain',
    style: 'lines',
    series: [
      { stat: 'energyFromSun', colour: PLANT_COLOUR },
      { stat: 'energyFromGrazing', colour: GRAZER_COLOUR },
      { stat: 'energyFromHunting', colour: HUNTER_COLOUR },
    ],
  },
];
