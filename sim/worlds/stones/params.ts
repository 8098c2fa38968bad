import { InputError } from '../../core/errors.ts';
import { formatCount } from '../../core/numbers.ts';
import { chance, choice, fixed, offAt, onOrOff, type ParamsOf, type ParamTable, whole } from '../../core/params.ts';
import { sum } from '../../core/sums.ts';
import type { Size } from '../../core/world.ts';
import { NEAR_CELLS } from './near-view.ts';

const FEWEST_STONES = 3;
export const SIDES = { min: 2, max: 128 } as const;
export const DEFAULT_SIDE = 24;
const DEFAULT_STONES = 120;
const MAX_WEIGHT_BYTES = 1 << 30;

// biome-ignore format: a table reads best with a row to each entry.
export const STONES_PARAMS = {
  view: { ...choice(['centred', 'fixed', 'near'], ['Movement', 'View', 'A stone sees the board with itself in the middle (centred), the board as it lies (fixed), or its eight neighbours (near). Only a new world can switch to or from near.']), fixedChoice: 'near' },
  wrap: offAt(false, onOrOff(false, ['Movement', 'Wrap', 'A stone that steps off one edge comes back at the other. Lines and the near view wrap too.'])),
  moveOnce: onOrOff(true, ['Movement', 'Move once', 'When off, a stone that steps right or down is met again, and wishes again in the same tick.']),

  lines: choice(['touching', 'sight'], ['Exchange', 'Lines', 'Donors are the two ends of an unbroken run, or the nearest stones on either side at any distance.']),
  diagonals: onOrOff(true, ['Exchange', 'Diagonals', 'Whether diagonals count as lines, beside rows and columns.']),
  exchange: choice(['random', 'evolved'], ['Exchange', 'Kind of exchange', 'Weights are copied at random, or more often from the neurons that their donor prefers.']),
  exchangeFactor: chance(0.1, ['Exchange', 'Exchange factor', 'The share of its weights that a stone with donors takes from them in a tick.']),
  mutationRate: chance(0.0002, ['Exchange', 'Mutation rate', 'The chance that a weight gets a new random value in a tick.']),

  stones: fixed({ ...whole(DEFAULT_STONES, FEWEST_STONES, SIDES.max * SIDES.max - 1, ['Board', 'Stones', 'How many stones there are: fewer than the cells, and by default about a fifth of them.']), followsSize: true }),
  hidden: fixed(whole(8, 1, 64, ['Board', 'Hidden neurons', 'The neurons between what a stone sees and what it wishes.'])),
} as const satisfies ParamTable;

export type StonesParams = ParamsOf<typeof STONES_PARAMS>;

export interface StonesSetup extends Size {
  readonly seed: number;
  readonly tick: number;
  readonly params: StonesParams;
}

export const defaultStones = (side: number): number =>
  side === DEFAULT_SIDE ? DEFAULT_STONES : Math.max(FEWEST_STONES, Math.floor((side * side) / 5));

/** A stretch of a stone's weights: a bias, then one for each input. */
export interface Neuron {
  readonly start: number;
  readonly length: number;
}

/** The hidden neurons, then a and b. */
export function neuronsOf({ width, params: { hidden, view } }: StonesSetup): Neuron[] {
  const length = 1 + (view === 'near' ? NEAR_CELLS.length : width * width);
  return [
    ...Array.from({ length: hidden }, (_, index) => ({ start: index * length, length })),
    ...[0, 1].map((index) => ({ start: hidden * length + index * (hidden + 1), length: hidden + 1 })),
  ];
}

export const weightCount = (setup: StonesSetup): number => sum(neuronsOf(setup).map(({ length }) => length));

export const mostStones = (setup: StonesSetup): number =>
  Math.min(setup.width * setup.width - 1, Math.floor(MAX_WEIGHT_BYTES / weightCount(setup)));

export function checkStoneCount(setup: StonesSetup, count: number): void {
  const { width: side, params } = setup;
  const most = mostStones(setup);
  if (count >= FEWEST_STONES && count <= most) return;
  const reason =
    most < side * side - 1
      ? ` With ${params.hidden} hidden neurons each, more would pass the 1 GiB that weights may take.`
      : '';
  throw new InputError(
    `A ${side}x${side} board takes from ${FEWEST_STONES} to ${formatCount(most)} stones, not ${formatCount(count)}.${reason}`,
  );
}
