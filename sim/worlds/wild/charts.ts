import type { ChartSpec } from '../../core/world.ts';
import { GRAZER_COLOUR, HUNTER_COLOUR, PLANT_COLOUR } from './colourings.ts';

export const WILD_CHARTS: readonly ChartSpec[] = [
  {
    title: 'Trades',
    style: 'lines',
    series: [
      { stat: 'plants', colour: PLANT_COLOUR },
      { stat: 'grazers', colour: GRAZER_COLOUR },
      { stat: 'hunters', colour: HUNTER_COLOUR },
    ],
  },
];
