// What every kind of world on the grid declares alike.
import { bandCount } from '../../core/bands.ts';
import type { Size, WorldKind } from '../../core/world.ts';
import { MAX_SIDE } from './layout.ts';

export const GRID_FACTS = {
  creature: 'bot',
  workUnit: 'turns',
  defaultSize: { width: 384, height: 216 },
  sides: { min: 8, max: MAX_SIDE },
  isSquare: false,
  hasDescent: true,
  hasLand: true,
  contentKeys: ['bots', 'food', 'walls', 'founders'],
} as const satisfies Partial<WorldKind>;

const CELLS_PER_THREAD = 16_384;

export const usefulThreads = ({ width, height }: Size, reach: number): number =>
  Math.floor(Math.min(bandCount(height, reach) / 2, (width * height) / CELLS_PER_THREAD));
