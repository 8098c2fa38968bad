// What passes between the window and the five-in-a-row world. Cells are numbered in reading order.
import type { Question } from '../../core/questions.ts';
import type { Point } from '../../core/world.ts';
import type { ListedTable } from './table.ts';

export { cellName, columnName, HEAT_COLOURS, STONES, starPoints, WOOD } from './look.ts';
export { SHAPES } from './shapes.ts';
export { type ListedTable, ROLES, statOf, TOP_SCORE } from './table.ts';

export const COLOURS = ['black', 'white'] as const;
export type Colour = (typeof COLOURS)[number];

/** It carries its own table, so a game goes on whatever becomes of the history. */
export interface Champion extends ListedTable {
  readonly generation: number;
}

export type Opponent = 'classic' | 'person' | Champion;

export interface Game {
  readonly moves: readonly number[];
  readonly opponent: Opponent;
  /** The person's, against a table. */
  readonly colour: Colour;
}

export interface GameResult {
  readonly winner: Colour | 'draw';
  /** The two ends of each winning line. */
  readonly lines: readonly (readonly [number, number])[];
}

export type GomokuAction =
  | { readonly do: 'start'; readonly opponent: Opponent; readonly colour: Colour }
  | { readonly do: 'move'; readonly at: Point }
  /** For a game from a scene that stops at the opponent's turn. */
  | { readonly do: 'answer' }
  | { readonly do: 'undo' };

export const OPPONENT_KINDS = ['classic', 'person', 'champion'] as const;
export type OpponentKind = (typeof OPPONENT_KINDS)[number];
export const kindOfOpponent = (opponent: Opponent): OpponentKind =>
  typeof opponent === 'string' ? opponent : 'champion';

export interface Results {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

/** The person's finished games. Between two people, they are black's. */
export type Tally = Readonly<Record<OpponentKind, Results>>;

export interface GameView extends Game {
  readonly outcome: GameResult | null;
  readonly canUndo: boolean;
  readonly awaitsAnswer: boolean;
}

/** Its results are those of the whole generation. */
export interface Contestant extends Results {
  /** Its place in its generation, from 1. */
  readonly rank: number;
  readonly table: ListedTable;
}

/** One of a generation's games. */
export interface Match {
  readonly generation: number;
  readonly black: Contestant;
  readonly white: Contestant;
  readonly moves: readonly number[];
  readonly outcome: GameResult;
}

export interface GomokuMessages {
  readonly action: GomokuAction;
  readonly questions: {
    game: Question<object, GameView & { readonly tally: Tally }>;
    /** For each cell, from 0 to 1, where 1 is the best that the side to move has. */
    heat: Question<{ readonly moves: readonly number[]; readonly player: 'classic' | ListedTable }, readonly number[]>;
    /** Counted round and round, among the champion's games or among the rest. Null before the first generation. */
    match: Question<{ readonly index: number; readonly ofChampion: boolean }, Match | null>;
  };
  readonly details: never;
}

export const colourToMove = (moves: readonly unknown[]): Colour => COLOURS[moves.length % 2];

export function opponentName(opponent: Opponent): string {
  if (opponent === 'person') return 'another person';
  return opponent === 'classic' ? 'the classic player' : `the champion of generation ${opponent.generation}`;
}
