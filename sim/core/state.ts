// What the state of every world has, whatever its contents.
import type { NumberRange } from './numbers.ts';
import type { Params } from './params.ts';

export const TICKS: NumberRange = { min: 0, max: 2_000_000_000, whole: true };

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** All of a world's state but its contents. */
export interface Setup extends Size {
  readonly seed: number;
  readonly tick: number;
  readonly params: Params;
}
