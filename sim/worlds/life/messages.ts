// What the Life world and its part of the window share. The window draws cells with the very painter that exports use.
import type { FileText, Question } from '../../core/questions.ts';
import type { Point, Size } from '../../core/world.ts';
import type { Box } from './patterns/runs.ts';

export { coloursOf } from './colours.ts';
export { clippedTo, isEndless, openAxes, partsOf, surfaceOf } from './edges.ts';
export {
  BY_COUNT,
  type Neighbourhood,
  type NeighbourhoodSet,
  RING,
  readCondition,
  shareOf,
  writeCondition,
} from './neighbourhoods.ts';
export type { Box } from './patterns/runs.ts';
export { drawCells } from './styles.ts';

export const MAX_BRUSH = 32;
export const MAX_STATES = 256;

export interface LifeMessages {
  readonly action: LifeAction;
  readonly questions: {
    library: Question<object, readonly Shelf[]>;
    stampOfText: Question<{ readonly text: string }, Stamp>;
    stampOfFile: Question<FileText, Stamp>;
    /** As RLE. The box is counted from the origin, like the places of an action. */
    copy: Question<{ readonly box: Box }, string>;
  };
  readonly details: never;
}

export interface Orientation {
  /** Left for right, before it is turned. */
  readonly flipped: boolean;
  /** Quarter turns clockwise, from 0 to 3. */
  readonly turns: number;
}

/** Places are counted from the world's origin, so that they hold while an open grid grows. */
export type LifeAction =
  /** `path` is x and y in turn. One that `toggles` erases where it would change nothing. */
  | {
      readonly type: 'draw';
      readonly state: number;
      readonly brush: number;
      readonly path: readonly number[];
      readonly toggles?: boolean;
    }
  /** The place is that of its middle. */
  | ({ readonly type: 'stamp'; readonly name: string; readonly rle: string; readonly states: number } & Point &
      Orientation)
  /** Lifts the cells of a box, and puts them down as a stamp with its middle at `to`. */
  | ({ readonly type: 'move'; readonly to: Point } & Box & Orientation)
  /** With random cells, which `salt` varies; at density 0, with none. One that `wraps` goes on round joined edges. */
  | ({ readonly type: 'fill'; readonly density: number; readonly salt: number; readonly wraps?: boolean } & Box);

/** A pattern as it is held for stamping. */
export interface Stamp extends Size {
  readonly name: string;
  readonly help: string;
  /** The rule that it is made for, if it names one. */
  readonly rule: string | null;
  readonly states: number;
  readonly rle: string;
  /** The x, y and length of each run of cells, to show; of a very large pattern, none. */
  readonly runs: readonly number[];
}

export interface Shelf {
  readonly label: string;
  readonly stamps: readonly Stamp[];
}

export const brushBox = ({ x, y }: Point, brush: number): Box => ({
  x: x - (brush >> 1),
  y: y - (brush >> 1),
  width: brush,
  height: brush,
});

/** Where a part of a pattern of the given size comes to lie. */
export function stamped(part: Box, size: Size, middle: Point, { flipped, turns }: Orientation): Box {
  let box = flipped ? { ...part, x: size.width - part.x - part.width } : part;
  let whole = size;
  for (let turn = 0; turn < turns; turn++) {
    box = { x: whole.height - box.y - box.height, y: box.x, width: box.height, height: box.width };
    whole = { width: whole.height, height: whole.width };
  }
  return { ...box, x: box.x + middle.x - (whole.width >> 1), y: box.y + middle.y - (whole.height >> 1) };
}

/** What Undo and Redo call a move. */
export const moveText = ({ x, y, width, height, flipped, turns }: Box & Orientation): string =>
  `${flipped ? 'Flipped' : turns ? 'Rotated' : 'Moved'} ${width} × ${height} cells at (${x}, ${y})`;
