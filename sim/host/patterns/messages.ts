import type { Point, Size } from '../../core/world.ts';
import type { Appearance } from '../../history/appearance.ts';
import type { Call, On } from '../call-types.ts';

export interface PatternCalls {
  /** As a world of its own. */
  openPattern: Call<{ readonly text: string }>;
  /** The names of those in a file that is a zip. */
  patternsIn: Call<{ readonly ticket: number }, readonly string[]>;
  /** One of those, as a world of its own. */
  openPacked: Call<{ readonly ticket: number; readonly entry: string }>;
  setAppearance: Call<On<{ readonly appearance: Appearance }>>;
  /** The box is counted from the world's origin. With none, the whole grid with its edges. */
  savePattern: Call<On<{ readonly ticket: number; readonly box: (Point & Size) | null }>>;
}
