import type { Box, Shelf, Stamp } from '../../worlds/life/messages.ts';
import type { Call, On } from '../messages.ts';

/** A box is on the grid as it was when the world began, like the places of a LifeAction. */
export interface PatternCalls {
  stampLibrary: Call<null, readonly Shelf[]>;
  stampOfText: Call<On<{ readonly text: string }>, Stamp>;
  stampOfFile: Call<On<{ readonly ticket: number }>, Stamp>;
  /** As a world of its own. */
  openPattern: Call<{ readonly text: string }>;
  /** As RLE. */
  copyPattern: Call<On<{ readonly box: Box }>, string>;
  /** With no box, the whole grid with its edges. */
  savePattern: Call<On<{ readonly ticket: number; readonly box: Box | null }>>;
}
