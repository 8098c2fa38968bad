// The land is dark and dull, so that the animals are the only bright things on it.

import { layerColourings } from '../../core/layers.ts';
import { type Colouring, FAMILY_RING, type Swatch } from '../../core/picture.ts';
import { byAge, byEnergy, byFamily, byLineage, overLayer, WALL_COLOUR } from '../../genetics/grid/colourings.ts';
import { byStrain } from '../../genetics/strains/colouring.ts';
import { WILD_LAYERS } from './layers.ts';

// These four also stand for the trades in the panels, so the plants' are lighter than the land that they cover.
export const PLANT_COLOUR = '#8fb257';
export const WOOD_COLOUR = '#148a68';
export const GRAZER_COLOUR = '#f3dc9b';
/** It leans to blue, which keeps it apart from the greens with red-green colour blindness. */
export const HUNTER_COLOUR = '#ff558c';
/** The plum of thorny land, made light enough for the close-up and the panels. */
export const THORN_COLOUR = '#a67fb0';

/** Dark, since all that is bright is alive. */
export const CARRION_COLOUR = '#261214';

// Close up.
export const BONE_COLOUR = '#c9bfae';
export const BARK_COLOUR = '#7f6a45';

/** For a hunter, which has no use for a palate. It lies in the middle of the ring of flavours. */
export const NEUTRAL_COLOUR = '#989898';
/** For grass and for animals, where the bodies of wood are to stand out. */
export const LONE_PLANT_COLOUR = '#39403f';
export const LONE_ANIMAL_COLOUR = '#6b717a';

/** In plain light. No channel may be above 163, which the brightest light takes to 255. */
export interface LandColours {
  readonly soil: string;
  readonly grass: string;
  readonly forest: string;
  readonly thorns: string;
  readonly shore: string;
  readonly shallows: string;
  readonly depths: string;
}

export const SUMMER: LandColours = {
  soil: '#604d2c',
  grass: '#5b7a34',
  forest: '#174839',
  thorns: '#503857',
  shore: '#948760',
  shallows: '#348098',
  depths: '#144a88',
};
export const AUTUMN: LandColours = { ...SUMMER, grass: '#756e35', forest: '#37472a', shallows: '#377088' };
export const WINTER: LandColours = {
  soil: '#4a4f5a',
  grass: '#526d70',
  forest: '#1b3a48',
  thorns: '#463a58',
  shore: '#8591a0',
  shallows: '#5482a0',
  depths: '#274f88',
};
/** Under the colourings that give the plants colours of their own. */
export const BACKDROP: LandColours = {
  soil: '#1a1d22',
  grass: '#2b3035',
  forest: '#2b3035',
  thorns: '#2b3035',
  shore: '#34363a',
  shallows: '#1f3f58',
  depths: '#162c49',
};

const AROUND: readonly Swatch[] = [
  { colour: BACKDROP.shallows, label: 'Water' },
  { colour: WALL_COLOUR, label: 'Wall' },
];

export const WILD_COLOURINGS: readonly Colouring[] = [
  {
    name: 'trade',
    label: 'Trade',
    help: 'Who is a plant, who grazes and who hunts. Land is lighter where it gets more sun, and grey in winter.',
    swatches: [
      { colour: SUMMER.grass, label: 'Grass' },
      { colour: SUMMER.forest, label: 'Forest' },
      { colour: GRAZER_COLOUR, label: 'Grazer' },
      { colour: HUNTER_COLOUR, label: 'Hunter' },
      { colour: SUMMER.thorns, label: 'Thorns' },
      { colour: CARRION_COLOUR, label: 'Carrion' },
      { colour: SUMMER.soil, label: 'Bare' },
      { colour: SUMMER.depths, label: 'Water' },
    ],
  },
  byFamily(AROUND),
  {
    name: 'flavour',
    label: 'Flavour',
    help: 'A plant shows its flavour, and a grazer, brighter, its palate. A grazer thrives on plants of its own colour.',
    ramp: { colours: FAMILY_RING, from: 'Grazers thrive on their own colour', to: '' },
    swatches: [{ colour: NEUTRAL_COLOUR, label: 'Hunter' }, ...AROUND],
  },
  {
    name: 'body',
    label: 'Body',
    help: 'The cells that stems join into one plant share a colour.',
    ramp: { colours: FAMILY_RING, from: 'One colour to a body', to: '' },
    swatches: [
      { colour: LONE_PLANT_COLOUR, label: 'Grass' },
      { colour: LONE_ANIMAL_COLOUR, label: 'Animal' },
      ...AROUND,
    ],
  },
  byEnergy(AROUND),
  byAge(AROUND),
  byLineage(AROUND),
  byStrain(AROUND),
  ...layerColourings(WILD_LAYERS, overLayer('animals')),
];
