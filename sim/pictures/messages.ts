// What can be asked of a picture, in the window and on the command line alike.
import { formatCount } from '../core/numbers.ts';
import type { Palette, Style } from '../core/picture.ts';
import type { Point, Size, WorldFacts } from '../core/world.ts';

export { circle, type Drawing, type PlaceSprite } from '../core/drawing.ts';
export { drawCaption } from './caption.ts';

/** A rectangle of cells. */
export interface Area extends Point, Size {}

/** What a picture is to show, and how. All that is left out has a default. */
export interface ShotRequest {
  readonly colouring?: string;
  readonly style?: string;
  readonly palette?: Palette;
  /** Pixels to a cell's side: a whole number, or one over a whole number. */
  readonly scale?: number;
  /** Counted from the top left of the whole picture, unless `origin` is given. */
  readonly area?: Area;
  /** The world's `origin` when the area was chosen, since a grid may grow. */
  readonly origin?: Point;
  /** In place of an area: this many cells round the followed creature, which gets a ring. */
  readonly around?: Size;
  /** Whether the tick is written in a corner. */
  readonly caption?: boolean;
}

export const USUAL_AROUND: Size = { width: 48, height: 27 };

export const LARGEST_SCALE = 128;

export interface Framing extends Size {
  readonly scale: number;
}

const SQUARES: Style = { name: 'squares', label: 'Squares' };
export const ROUND: Style = { name: 'round', label: 'Round' };
export const CREATURES: Style = { name: 'creatures', label: 'Creatures, close up' };

/** The first is the default. A world with no styles of its own gets these, and on a board the pieces are round. */
export const stylesOf = ({ styles, isSquare, artwork }: WorldFacts): readonly Style[] =>
  styles ?? (isSquare ? [ROUND, SQUARES] : [SQUARES, ROUND, ...(artwork ? [CREATURES] : [])]);

const MOST_LAND_PIXELS = 64_000_000;

/** Why a picture of this size is not decoded as land, or null where it is. */
export function refusalOfLandPicture(name: string, { width, height }: Size): string | null {
  if (width * height <= MOST_LAND_PIXELS) return null;
  const most = `${MOST_LAND_PIXELS / 1e6} million`;
  return `${name} has ${formatCount(width)} x ${formatCount(height)} pixels, and a picture of land may have ${most}. Make it smaller first.`;
}
