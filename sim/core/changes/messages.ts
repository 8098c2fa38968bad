// Planned changes, as scenes, snapshots and the window hold them.
import type { Params } from '../params.ts';
import type { Point, Size } from '../state.ts';

export const MOST_CHANGES = 10_000;

export type Box = Point & Size;
/** Without a centre, it falls at a random place each time. */
export type Disc = Partial<Point> & { readonly radius: number };
export type Area = Box | Disc;

/** No area means the whole world. */
interface InArea {
  readonly area?: Area;
}

/** What a change can do to the cells of a world that has such things. */
export interface CellChanges {
  readonly kill: InArea & { readonly share: number; readonly trade?: string };
  readonly release: InArea & { readonly genome: readonly number[]; readonly count: number; readonly strain?: string };
  readonly ground: InArea & { readonly value: number };
  readonly wall: InArea & { readonly on?: boolean; readonly water?: boolean };
}

export const CELL_CHANGE_NAMES = ['kill', 'release', 'ground', 'wall'] as const;

/** It has either `params` or one of the cell changes. */
export interface Change extends Partial<CellChanges> {
  /** When it is next made. For a ramp that is under way, when that began. */
  readonly tick: number;
  readonly every?: number;
  readonly until?: number;
  readonly params?: Params;
  /** The ticks that the parameters take to reach their new values. */
  readonly over?: number;
  /** Only in a ramp that is under way: the values that it began at. */
  readonly from?: Params;
  /** What the calendar and the diary call it. */
  readonly name?: string;
}

/** A change that has just been made. */
export interface MadeChange {
  readonly tick: number;
  /** A disc has the centre that it fell on. */
  readonly change: Change;
  /** What it did, with its numbers, as in "Killed 210 hunters". */
  readonly text: string;
}
