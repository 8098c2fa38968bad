// Reds are darker than greens throughout, so that the two stay apart with red-green colour blindness.
import { layerColourings } from '../../core/layers.ts';
import { type Colouring, FAMILY_RING, type Swatch } from '../../core/picture.ts';
import { BOTS_LAYERS } from './layers.ts';

export const SUN_COLOUR = '#b9e769';
export const BITES_COLOUR = '#e2455f';
export const FOOD_COLOUR = '#56a8ff';

export const ENERGY_RAMP: readonly string[] = ['#4a32a8', '#c85a7c', '#f79a3c', '#fff6c0'];
export const AGE_RAMP: readonly string[] = ['#f1fbc4', '#63d6b4', '#3691cf', '#5345b0'];
/** For no organs, one, two, and three or more. */
export const ORGAN_COUNT_COLOURS: readonly string[] = ['#44628c', '#c9742f', '#f7b84a', '#fff4c4'];

export const NIGHT_COLOUR = '#070a11';
export const NOON_COLOUR = '#172a38';
export const CRUMB_COLOUR = '#4a4636';
export const WALL_COLOUR = '#7d8798';
export const WATER_COLOUR = '#1d4470';

const GROUND: readonly Swatch[] = [
  { colour: NOON_COLOUR, label: 'Day' },
  { colour: NIGHT_COLOUR, label: 'Night' },
  { colour: CRUMB_COLOUR, label: 'Food' },
  { colour: WALL_COLOUR, label: 'Wall' },
  { colour: WATER_COLOUR, label: 'Water' },
];

export const BOTS_COLOURINGS: readonly Colouring[] = [
  {
    name: 'family',
    label: 'Family',
    help: 'A child inherits its colour, and a mutation shifts it a little.',
    ramp: { colours: FAMILY_RING, from: 'Like colours are relatives', to: '' },
    swatches: GROUND,
  },
  {
    name: 'diet',
    label: 'Diet',
    help: 'Where a bot’s energy has lately come from.',
    swatches: [
      { colour: SUN_COLOUR, label: 'Basks' },
      { colour: BITES_COLOUR, label: 'Hunts' },
      { colour: FOOD_COLOUR, label: 'Scavenges' },
      ...GROUND,
    ],
  },
  {
    name: 'energy',
    label: 'Energy',
    help: 'How much energy a bot holds.',
    ramp: { colours: ENERGY_RAMP, from: 'Starving', to: 'Full' },
    swatches: GROUND,
  },
  {
    name: 'age',
    label: 'Age',
    help: 'How much of its life span a bot has used.',
    ramp: { colours: AGE_RAMP, from: 'Newborn', to: 'Old' },
    swatches: GROUND,
  },
  {
    name: 'organs',
    label: 'Organs',
    help: 'How many organs a bot has.',
    swatches: [
      ...['None', 'One', 'Two', 'More'].map((label, count) => ({ colour: ORGAN_COUNT_COLOURS[count], label })),
      ...GROUND,
    ],
  },
  ...layerColourings(BOTS_LAYERS),
];
