// Reds are darker than greens throughout, so that the two stay apart with red-green colour blindness.

import { layerColourings } from '../../core/layers.ts';
import type { Colouring, Swatch } from '../../core/picture.ts';
import {
  byAge,
  byEnergy,
  byFamily,
  byLineage,
  overLayer,
  WALL_COLOUR,
  WATER_COLOUR,
} from '../../genetics/grid/colourings.ts';
import { byStrain } from '../../genetics/strains/colouring.ts';
import { BOTS_LAYERS } from './layers.ts';

export const SUN_COLOUR = '#b9e769';
export const BITES_COLOUR = '#e2455f';
export const FOOD_COLOUR = '#56a8ff';

/** For no organs, one, two, and three or more. */
export const ORGAN_COUNT_COLOURS: readonly string[] = ['#44628c', '#c9742f', '#f7b84a', '#fff4c4'];

export const NIGHT_COLOUR = '#070a11';
export const NOON_COLOUR = '#172a38';
export const CRUMB_COLOUR = '#4a4636';

const GROUND: readonly Swatch[] = [
  { colour: NOON_COLOUR, label: 'Day' },
  { colour: NIGHT_COLOUR, label: 'Night' },
  { colour: CRUMB_COLOUR, label: 'Food' },
  { colour: WALL_COLOUR, label: 'Wall' },
  { colour: WATER_COLOUR, label: 'Water' },
];

export const BOTS_COLOURINGS: readonly Colouring[] = [
  byFamily(GROUND),
  {
    name: 'diet',
    label: 'Inherited diet',
    help: 'Where a bot’s energy has lately come from. A child starts with its parent’s colour, and bites of kin count too. The guide has what each family ate.',
    swatches: [
      { colour: SUN_COLOUR, label: 'Basks' },
      { colour: BITES_COLOUR, label: 'Bites' },
      { colour: FOOD_COLOUR, label: 'Scavenges' },
      ...GROUND,
    ],
  },
  byEnergy(GROUND),
  byAge(GROUND),
  {
    name: 'organs',
    label: 'Organs',
    help: 'How many organs a bot has.',
    swatches: [
      ...['None', 'One', 'Two', 'More'].map((label, count) => ({ colour: ORGAN_COUNT_COLOURS[count], label })),
      ...GROUND,
    ],
  },
  byLineage(GROUND),
  byStrain(GROUND),
  ...layerColourings(BOTS_LAYERS, overLayer('bots')),
];
