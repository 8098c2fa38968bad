// What the window is shown of the stones.

import { highlightedClade } from '../../core/descent.ts';
import { type Colouring, FAMILY_RING, type Pixel, pixelOf, type Viewport } from '../../core/picture.ts';
import {
  blendedPixel,
  countOrigins,
  MUTATED_COLOUR,
  mainFounderPixel,
  nameOfOrigin,
  pixelOfOrigin,
  spotlight,
} from './ancestry.ts';
import type { Board, Stone } from './board.ts';
import { matrixGuard, WISHES } from './guard.ts';
import type { Receiver } from './heredity.ts';
import { type NeuronView, Records, type StoneDetails } from './messages.ts';
import type { Network } from './network.ts';
import { neuronsOf, type StonesSetup } from './params.ts';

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
    swatches: [{ colour: MUTATED_COLOUR, label: 'Only mutations left' }],
  },
];

const SQUARES: readonly Pixel[] = ['#131a25', '#161e2b'].map(pixelOf);

function colourer(stones: readonly Stone[], colouring: string): (stone: Stone) => Pixel {
  const clade = highlightedClade(colouring);
  if (clade !== null) return spotlight(stones, clade);
  return colouring === 'founder' ? mainFounderPixel : blendedPixel;
}

/** With no colouring, only the squares. */
export function paintBoard(
  board: Board,
  { left, top, columns, rows, stride }: Viewport,
  colouring: string | null,
  pixels: Int32Array,
): void {
  const colourOf = colouring === null ? null : colourer(board.stones(), colouring);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const x = left + column * stride;
      const y = top + row * stride;
      const stone = board.cells[y * board.side + x];
      pixels[row * columns + column] = stone && colourOf ? colourOf(stone) : SQUARES[(x + y) % 2];
    }
  }
}

export function closeUpRecords(
  stones: readonly Stone[],
  colouring: string,
  wishes: readonly number[],
  receivers: readonly Receiver[],
): Int32Array {
  const colourOf = colourer(stones, colouring);
  const records = stones.flatMap((stone) => [Records.stone, stone.id, stone.cell, colourOf(stone)]).concat(wishes);
  for (const { stone, donors } of receivers) {
    for (let pair = 0; pair < donors.length; pair += 2)
      records.push(Records.line, stone.cell, donors[pair].cell, donors[pair + 1].cell);
  }
  return Int32Array.from(records);
}

export function detailsOf(stone: Stone, setup: StonesSetup, board: Board, network: Network): StoneDetails {
  const stones = board.stones();
  network.see(stones);
  const wish = network.wishOf(stone, setup.params.view === 'centred');
  const neighbours = board.lookRound(stone.cell, []);
  const neurons = neuronsOf(setup).map(
    ({ start, length }, number): NeuronView => ({
      bias: stone.weights[start],
      weights: stone.weights.slice(start + 1, start + length),
      sum: network.sums[number],
      preference: stone.preferences?.[number] ?? null,
    }),
  );
  const origins = Array.from(countOrigins([stone]), (count, origin) => ({
    label: nameOfOrigin(origin),
    colour: pixelOfOrigin(origin),
    share: count / stone.origins.length,
  }));
  return {
    side: board.side,
    colour: blendedPixel(stone),
    seen: Array.from(network.inputs.subarray(0, stones.length)),
    itself: network.inputs[stones.indexOf(stone)],
    hidden: neurons.slice(0, -2),
    outputs: neurons.slice(-2),
    wish: WISHES[wish],
    ahead: neighbours[wish],
    isGranted: matrixGuard(wish, neighbours) === 1,
    origins: origins.filter(({ share }) => share > 0).sort((a, b) => b.share - a.share),
  };
}
