import { layerColourings } from '../../core/layers.ts';
import type { Colouring } from '../../core/picture.ts';
import { WILD_LAYERS } from './layers.ts';

export const PLANT_COLOUR = '#4f7f45';
export const WOOD_COLOUR = '#1f5240';
export const GRAZER_COLOUR = '#ffe9a8';
export const HUNTER_COLOUR = '#ff4d6d';
export const WATER_COLOUR = '#1d4470';
export const SOIL_COLOUR = '#4a3d28';

export const WILD_COLOURINGS: readonly Colouring[] = [
  {
    name: 'trade',
    label: 'Trade',
    help: 'Who is a plant, who grazes and who hunts.',
    swatches: [
      { colour: PLANT_COLOUR, label: 'Grass' },
      { colour: WOOD_COLOUR, label: 'Forest' },
      { colour: GRAZER_COLOUR, label: 'Grazer' },
      { colour: HUNTER_COLOUR, label: 'Hunter' },
      { colour: WATER_COLOUR, label: 'Water' },
    ],
  },
  ...layerColourings(WILD_LAYERS),
];
