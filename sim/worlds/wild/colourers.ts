// The colour of each creature, under each colouring.

import { highlightedClade } from '../../core/descent.ts';
import { FAMILY_PIXELS, pixelOf } from '../../core/picture.ts';
import type { Families } from '../../genetics/descent/families.ts';
import {
  ageColourer,
  type Colourer,
  cladeColourer,
  energyColourer,
  familyColourer,
  lineageColourer,
} from '../../genetics/grid/painting.ts';
import { STRAIN_COLOURING, strainColourer } from '../../genetics/strains/colouring.ts';
import * as colours from './colourings.ts';
import type { WildGrid } from './grid.ts';
import * as L from './layout.ts';
import type { WildSetup } from './params.ts';
import { FLAVOUR_GENE, FLAVOURS, PALATE_GENE } from './traits.ts';

const NEUTRAL = pixelOf(colours.NEUTRAL_COLOUR);
const LONE_PLANT = pixelOf(colours.LONE_PLANT_COLOUR);
const LONE_ANIMAL = pixelOf(colours.LONE_ANIMAL_COLOUR);
const OUTSIDE_CLADE = pixelOf(colours.BACKDROP.grass);

const TRADE_PIXELS = new Int32Array(256);
TRADE_PIXELS[L.GRASS] = pixelOf(colours.PLANT_COLOUR);
TRADE_PIXELS[L.WOOD] = pixelOf(colours.WOOD_COLOUR);
TRADE_PIXELS[L.GRAZER] = pixelOf(colours.GRAZER_COLOUR);
TRADE_PIXELS[L.HUNTER] = pixelOf(colours.HUNTER_COLOUR);

export const tradeColourer =
  ({ bytes }: WildGrid): Colourer =>
  (head) =>
    TRADE_PIXELS[bytes[head]];

const flavourColourer =
  (grid: WildGrid): Colourer =>
  (head) => {
    const kind = grid.bytes[head];
    if (kind === L.HUNTER) return NEUTRAL;
    return FAMILY_PIXELS[(grid.geneOf(head, kind === L.GRAZER ? PALATE_GENE : FLAVOUR_GENE) * 256) / FLAVOURS];
  };

/** A body takes its colour from the place of its root. */
function bodyColourer(grid: WildGrid): Colourer {
  const hues = new Map<number, number>();
  const hueOf = (head: number): number => {
    const path: number[] = [];
    let hue = hues.get(head);
    for (let cell = head; hue === undefined; hue ??= hues.get(cell)) {
      path.push(cell);
      const parent = grid.parentOf(cell);
      if (parent === 0) {
        const { x, y } = grid.pointOf(cell);
        hue = (x * 97 + y * 59) & 0xff;
      }
      cell = parent;
    }
    for (const cell of path) hues.set(cell, hue);
    return hue;
  };
  return (head) => {
    const kind = grid.bytes[head];
    return kind === L.WOOD ? FAMILY_PIXELS[hueOf(head)] : kind === L.GRASS ? LONE_PLANT : LONE_ANIMAL;
  };
}

/** Null for the trades, whose plants are the landscape itself. */
export function colourer(
  grid: WildGrid,
  families: Families,
  { params }: WildSetup,
  colouring: string,
): Colourer | null {
  const clade = highlightedClade(colouring);
  if (clade !== null) return cladeColourer(grid, families, clade, OUTSIDE_CLADE);
  switch (colouring) {
    case 'family':
      return familyColourer(grid, families);
    case 'lineage':
      return lineageColourer(grid);
    case 'flavour':
      return flavourColourer(grid);
    case 'body':
      return bodyColourer(grid);
    case STRAIN_COLOURING:
      return strainColourer(grid.strains);
    case 'energy':
      return energyColourer(grid);
    case 'age': {
      const ofPlant = ageColourer(grid, params.maxAge);
      const ofAnimal = ageColourer(grid, params.animalAge);
      return (head) => (grid.bytes[head] & L.ANIMAL ? ofAnimal(head) : ofPlant(head));
    }
    default:
      return null;
  }
}
