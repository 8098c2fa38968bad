// The stones' colours, and the board from afar.
import { highlightedClade } from '../../core/descent.ts';
import { type Colouring, FAMILY_RING, type Pixel, pixelOf, type Viewport } from '../../core/picture.ts';
import { type Ancestry, blendedPixel, mainFounderPixel, spotlight } from './ancestry.ts';
import type { Board, Stone } from './board.ts';
import type { StonesParams } from './params.ts';
import type { Population } from './population.ts';
import { CAUGHT_COLOUR } from './stats.ts';

/** Dim, so that a quick run does not flash. */
const FREE_COLOUR = '#5d7699';
const BLACK = '#26282e';

export const STONES_COLOURINGS: readonly Colouring[] = [
  {
    name: 'ancestry',
    label: 'Ancestry',
    help: 'Each founder has a colour. A stone blends those of the founders whose weights it carries.',
    ramp: { colours: FAMILY_RING, from: 'Like colours share weights', to: '' },
    swatches: [],
  },
  {
    name: 'founder',
    label: 'Main founder',
    help: 'The colour of the one founder that a stone has most weights from.',
    ramp: { colours: FAMILY_RING, from: 'A colour to each founder', to: '' },
    swatches: [],
  },
  {
    name: 'jams',
    label: 'Jams',
    help: 'A stone that is caught between two others takes their weights in place of its own.',
    swatches: [
      { colour: CAUGHT_COLOUR, label: 'Caught between two others' },
      { colour: FREE_COLOUR, label: 'Free' },
    ],
    firstFor: { view: 'near' },
  },
  {
    name: 'plain',
    label: 'Plain',
    help: 'Black stones on a wooden board.',
    swatches: [{ colour: BLACK, label: 'A stone' }],
  },
];

const DARK_SQUARES: readonly Pixel[] = ['#131a25', '#161e2b'].map(pixelOf);
const WOODEN_SQUARES: readonly Pixel[] = ['#d2ab6b', '#cda564'].map(pixelOf);
const CAUGHT_PIXEL = pixelOf(CAUGHT_COLOUR);
const FREE_PIXEL = pixelOf(FREE_COLOUR);
const BLACK_PIXEL = pixelOf(BLACK);

export interface StonePalette {
  readonly squares: readonly Pixel[];
  colourOf(stone: Stone): Pixel;
}

export function paletteOf(
  colouring: string,
  { board, stones }: Population,
  params: StonesParams,
  ancestry: Ancestry,
): StonePalette {
  const squares = DARK_SQUARES;
  const clade = highlightedClade(colouring);
  if (clade !== null) return { squares, colourOf: spotlight(stones, ancestry.originOf(clade)) };
  if (colouring === 'plain') return { squares: WOODEN_SQUARES, colourOf: () => BLACK_PIXEL };
  if (colouring === 'jams')
    return { squares, colourOf: (stone) => (board.donorsOf(stone, params).length > 0 ? CAUGHT_PIXEL : FREE_PIXEL) };
  return { squares, colourOf: colouring === 'founder' ? mainFounderPixel : blendedPixel };
}

/** Without `colourOf`, only the squares. */
export function paintBoard(
  board: Board,
  { left, top, columns, rows, stride }: Viewport,
  { squares, colourOf }: Pick<StonePalette, 'squares'> & Partial<StonePalette>,
  pixels: Int32Array,
): void {
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const x = left + column * stride;
      const y = top + row * stride;
      const stone = board.cells[y * board.side + x];
      pixels[row * columns + column] = stone && colourOf ? colourOf(stone) : squares[(x + y) % 2];
    }
  }
}
