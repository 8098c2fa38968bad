// A player is nothing but its table of scores.
import { SHAPES } from './shapes.ts';

/** For each shape the score for making it, then for each the score for denying it. */
export type Table = Uint8Array;

export const ROLES = ['attack', 'defence'] as const;
export const TABLE_LENGTH: number = ROLES.length * SHAPES.length;
export const TOP_SCORE = 100;

/** What a score weighs when the shapes on a cell are added up. Four more is twice as much. */
export const weightOf = (score: number): number => (4 + (score & 3)) << (score >> 2);

/** The statistic that follows one of the champion's scores, such as `attackOpenFour`. */
export const statOf = (role: (typeof ROLES)[number], shape: string): string =>
  role + shape[0].toUpperCase() + shape.slice(1);

export interface ListedTable {
  readonly attack: readonly number[];
  readonly defence: readonly number[];
}

export const tableOf = ({ attack, defence }: ListedTable): Table => Uint8Array.from([...attack, ...defence]);

export const listed = (table: Table): ListedTable => ({
  attack: Array.from(table.subarray(0, SHAPES.length)),
  defence: Array.from(table.subarray(SHAPES.length)),
});
