import type { Preset } from '../../core/world.ts';

export const WILD_PRESETS: readonly Preset[] = [
  {
    name: 'savanna',
    label: 'Savanna',
    help: 'Forest on the bright ground and grass on the dim, with herds and their hunters.',
    params: {},
  },
];
