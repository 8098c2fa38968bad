// The land is dark and dull, so that the animals are the only bright things on it.
import { layerColourings } from '../../core/layers.ts';
import { type Colouring, FAMILY_RING, type Swatch } from '../../core/picture.ts';
import { byAge, byEnergy, byFamily, WALL_COLOUR, WATER_COLOUR } from '../../genetics/grid/colourings.ts';
import { WILD_LAYERS } from './layers.ts';

// These four also stand for the trades in the panels, so the plants' are lighter than the land that they cover.
export const PLANT_COLOUR = '#8fb257';
export const WOOD_COLOUR = '#2f8f6e';
export const GRAZER_COLOUR = '#f7e3ae';
/** It leans to blue, which keeps it apart from the greens with red-green colour blindness. */
export const HUNTER_COLOUR = '#ff4778';

export const CARRION_COLOUR = '#7d4a44';
export const THORN_COLOUR = '#5d4a78';
/** For a creature of which a colouring has nothing to say. */
export const NEUTRAL_COLOUR = '#c9ced6';
export const LONE_PLANT_COLOUR = '#454c4a';

export interface LandColours {
  readonly soil: string;
  readonly grass: string;
  readonly forest: string;
  readonly shore: string;
  readonly shallows: string;
  readonly depths: string;
}

export const SUMMER: LandColours = {
  soil: '#463a28',
  grass: '#55702f',
  forest: '#14483a',
  shore: '#8a7d55',
  shallows: '#2f7486',
  depths: WATER_COLOUR,
};
export const AUTUMN: LandColours = { ...SUMMER, grass: '#6d6532', forest: '#34452a', shallows: '#33697f' };
export const WINTER: LandColours = {
  soil: '#525c6c',
  grass: '#66767f',
  forest: '#23414b',
  shore: '#87929f',
  shallows: '#5a88a8',
  depths: '#2b4f7a',
};
/** Under the colourings that give the plants colours of their own. */
export const BACKDROP: LandColours = {
  soil: '#14171b',
  grass: '#24292d',
  forest: '#24292d',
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
      { colour: THORN_COLOUR, label: 'Thorns' },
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
    swatches: [{ colour: LONE_PLANT_COLOUR, label: 'Grass' }, { colour: NEUTRAL_COLOUR, label: 'Animal' }, ...AROUND],
  },
  byEnergy(AROUND),
  byAge(AROUND),
  ...layerColourings(WILD_LAYERS),
];
