import { type Colouring, type Pixel, pixelOf, type Swatch } from '../../core/picture.ts';
import { STRAIN_COLOURING, UNNAMED_COLOUR } from '../../core/strains/colours.ts';
import type { Roster } from './roster.ts';

export { STRAIN_COLOURING };

/** The window puts the strains themselves before these swatches. */
export const byStrain = (swatches: readonly Swatch[]): Colouring => ({
  name: STRAIN_COLOURING,
  label: 'Strain',
  help: 'The lines that you have named, with the Strain tool or on release. Every descendant keeps its colour.',
  swatches: [{ colour: UNNAMED_COLOUR, label: 'No strain' }, ...swatches],
});

export function strainColourer(roster: Roster): (head: number) => Pixel {
  const pixels = [UNNAMED_COLOUR, ...roster.colours].map(pixelOf);
  return (head) => pixels[roster.labelAt(head)];
}
