import type { Point, Size } from '../../core/world.ts';
import type { Call, On } from '../call-types.ts';

export interface PatternCalls {
  /** As a world of its own. */
  openPattern: Call<{ readonly text: string }>;
  /** The box is counted from the world's origin. With none, the whole grid with its edges. */
  savePattern: Call<On<{ readonly ticket: number; readonly box: (Point & Size) | null }>>;
}
