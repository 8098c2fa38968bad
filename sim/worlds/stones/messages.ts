// What passes between the window and the stones world.
import type { Question } from '../../core/questions.ts';
import type { Point } from '../../core/world.ts';

export interface StonesMessages {
  readonly action: StonesAction;
  readonly questions: {
    learning: Question<object, Learning>;
    /** Runs a contest a little further. Null where the world no longer has one of the two moments. */
    contest: Question<ContestRequest, ContestView | null>;
    /** Null unless a stone with a near view is followed. */
    response: Question<{ readonly situation: number }, Response | null>;
  };
  readonly details: StoneDetails;
}

export type StonesAction =
  | { readonly do: 'add' | 'remove'; readonly at: Point }
  | { readonly do: 'move'; readonly at: Point; readonly to: Point };

/** A rule that looks at one cell of the near view, or at none. It gives a wish for each case. */
export interface SimpleRule {
  readonly cell: number | null;
  readonly ifTaken: number;
  readonly otherwise: number;
}

export const keyOfRule = ({ cell, ifTaken, otherwise }: SimpleRule): string => `${cell} ${ifTaken} ${otherwise}`;

export interface CellCondition {
  readonly cell: number;
  readonly isTaken: boolean;
}

export interface RuleOfThumb extends SimpleRule {
  readonly exception: { readonly conditions: readonly CellCondition[]; readonly wish: number } | null;
  /** The share of the situations that the stones are in, where it gives the network's wish. */
  readonly right: number;
}

export interface RuleShare {
  readonly rule: SimpleRule;
  readonly share: number;
}

/** A sample of the networks at one tick. */
export interface Moment {
  readonly tick: number;
  /** The same for the same networks at the same tick, on any branch. */
  readonly key: string;
  /** The commonest first. */
  readonly rules: readonly RuleShare[];
}

/** Only a world with a near view has moments. */
export interface Learning {
  /** Those that can enter a contest. */
  readonly past: readonly Moment[];
  readonly now: Moment | null;
  /** By neuron, under evolved exchange. */
  readonly preferences: readonly number[];
}

export const CONTEST_TICKS = 300;

export interface ContestRequest {
  /** The keys of two past moments. A rival of null is random networks. */
  readonly own: string;
  readonly rival: string | null;
  /** Each round starts from another board. */
  readonly round: number;
  /** The tick of the contest at which to stop. One that it has passed starts it again. */
  readonly until: number;
  /** A watched contest and an unwatched one can run side by side. */
  readonly isWatched: boolean;
}

export interface ContestView {
  readonly tick: number;
  readonly side: number;
  /** Of all weights, those that descend from the first side. */
  readonly share: number;
  /** By stone: its cell, and that share among its own weights. */
  readonly cells: Uint16Array;
  readonly shares: Float32Array;
}

/** What the followed stone would do in a situation. */
export interface Response {
  readonly situation: number;
  /** The hidden neurons, then a and b. */
  readonly sums: readonly number[];
  readonly wish: number;
  readonly isGranted: boolean;
}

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
  /** For a near view, which leaves `seen` empty. */
  readonly near: { readonly situation: number; readonly rule: RuleOfThumb } | null;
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
  /** A receiver's cell, and the steps in x and in y to one of its donors. They may lead over the edge. */
  line: 3,
} as const;

export { MAX_PREFERENCE } from './chance.ts';
export { WISH_X, WISH_Y, WISHES } from './guard.ts';
export { isTakenIn, NEAR_CELLS, SITUATIONS } from './near-view.ts';
