import { blend, type Colouring, type Palette, type Pixel, pixelOf } from '../../core/picture.ts';

const GROUND = '#0c111b';
const ALIVE = '#7ff0d0';
const NEWLY_DYING = '#4d8df0';
const LONG_DYING = '#3a2670';

export const STAYS_DEAD = 0;
export const STAYS = 1;
export const GOES = 2;
export const COMES = 3;
export const FADES = 4;
const FATES: readonly string[] = [GROUND, '#e4e9f1', '#f5913d', '#2c63c9', '#333c4e'];

export const LIFE_COLOURINGS: readonly Colouring[] = [
  {
    name: 'state',
    label: 'State',
    help: 'Each state has a colour, which you can change.',
    swatches: [
      { colour: GROUND, label: 'Dead' },
      { colour: ALIVE, label: 'Alive' },
    ],
  },
  {
    name: 'fate',
    label: 'Fate',
    help: 'What the rule will do to each cell in the next tick.',
    swatches: [
      { colour: FATES[STAYS], label: 'Survives' },
      { colour: FATES[GOES], label: 'Dies' },
      { colour: FATES[COMES], label: 'Will be born' },
      { colour: FATES[FADES], label: 'Dying already' },
    ],
  },
];

/** By state; for the colouring by fate, by fate. The first is the ground. */
export function coloursOf(colouring: string, states: number, palette: Palette = []): Pixel[] {
  if (colouring === 'fate') return FATES.map(pixelOf);
  const first = pixelOf(NEWLY_DYING);
  const last = pixelOf(LONG_DYING);
  return Array.from({ length: states }, (_, state) => {
    const chosen = palette[state] || [GROUND, ALIVE][state];
    return chosen ? pixelOf(chosen) : blend(first, last, Math.round((256 * (state - 2)) / Math.max(1, states - 3)));
  });
}
