// What passes between the window and the stones world.
import type { Point } from '../../core/world.ts';

export interface StonesMessages {
  readonly action: StonesAction;
  readonly questions: never;
  readonly details: StoneDetails;
}

export type StonesAction =
  | { readonly do: 'add' | 'remove'; readonly at: Point }
  | { readonly do: 'move'; readonly at: Point; readonly to: Point };

export interface NeuronView {
  readonly bias: number;
  /** One for each input. */
  readonly weights: Int8Array;
  /** The bias plus the weights of the active inputs. It fires above 0. */
  readonly sum: number;
  readonly preference: number | null;
}

/** A stone's network, at work on the board as it stands. */
export interface StoneDetails {
  readonly side: number;
  /** A pixel. */
  readonly colour: number;
  /** The cells of its view in which it sees a stone, and the one of them that is itself. */
  readonly seen: readonly number[];
  readonly itself: number;
  readonly hidden: readonly NeuronView[];
  readonly outputs: readonly NeuronView[];
  readonly wish: 'up' | 'down' | 'right' | 'left';
  /** What is on the wished cell. */
  readonly ahead: 'empty' | 'stone' | 'off the board';
  readonly isGranted: boolean;
  /** The largest first. */
  readonly origins: readonly { readonly label: string; readonly colour: number; readonly share: number }[];
}

/**
 * A close-up is a list of records, each a type and three numbers. Cells are in reading order.
 * The stones come first. The rest tell the last tick, and are left out where that is not known.
 */
export const RECORD_FIELDS = 4;
export const Records = {
  /** Its id, its cell and its colour as a pixel. */
  stone: 0,
  /** A stone's id, the cell where it wished, and the wish. */
  granted: 1,
  refused: 2,
  /** A receiver's cell, and those of the two stones that bound its line. */
  line: 3,
} as const;

export { WISH_X, WISH_Y } from './guard.ts';
