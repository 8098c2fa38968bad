// The colourings that every world on the grid has. Reds are darker than greens, for red-green colour blindness.
import { type Colouring, FAMILY_RING, type Swatch } from '../../core/picture.ts';

export const ENERGY_RAMP: readonly string[] = ['#4a32a8', '#c85a7c', '#f79a3c', '#fff6c0'];
export const AGE_RAMP: readonly string[] = ['#f1fbc4', '#63d6b4', '#3691cf', '#5345b0'];

export const WALL_COLOUR = '#7d8798';
export const WATER_COLOUR = '#1d4470';
export const NO_FAMILY_COLOUR = '#566074';

/** What is drawn over a layer. `creatures` names those that stand out from it. */
export const overLayer = (creatures: string): Swatch[] => [
  { colour: '#b9b09a', label: `Pale specks are ${creatures}` },
  { colour: WATER_COLOUR, label: 'Water' },
  { colour: WALL_COLOUR, label: 'Wall' },
];

export const byFamily = (swatches: readonly Swatch[]): Colouring => ({
  name: 'family',
  label: 'Family',
  help: 'Each family has one colour, here and in the guide. It is near to that of the family that it arose in.',
  ramp: { colours: FAMILY_RING, from: '', to: '' },
  swatches: [{ colour: NO_FAMILY_COLOUR, label: 'In no family' }, ...swatches],
});

export const byLineage = (swatches: readonly Swatch[]): Colouring => ({
  name: 'lineage',
  label: 'Lineage',
  help: 'A child inherits its colour, and a mutation shifts it a little.',
  ramp: { colours: FAMILY_RING, from: 'Like colours are relatives', to: '' },
  swatches,
});

export const byEnergy = (swatches: readonly Swatch[]): Colouring => ({
  name: 'energy',
  label: 'Energy',
  help: 'How much energy a bot holds.',
  ramp: { colours: ENERGY_RAMP, from: 'Starving', to: 'Full' },
  swatches,
});

export const byAge = (swatches: readonly Swatch[]): Colouring => ({
  name: 'age',
  label: 'Age',
  help: 'How much of its life span a bot has used.',
  ramp: { colours: AGE_RAMP, from: 'Newborn', to: 'Old' },
  swatches,
});
