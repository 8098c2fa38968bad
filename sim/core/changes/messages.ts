// Planned changes, as scenes, snapshots and the window hold them.
import type { Params } from '../params.ts';
import { type Point, type Size, TICKS } from '../state.ts';

export const MOST_CHANGES = 10_000;
/** Of a change. */
export const LONGEST_NAME = 60;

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
  /** It has a new `value` for each cell, or the `share` of its own that each keeps. */
  readonly ground: InArea & { readonly value?: number; readonly share?: number };
  readonly wall: InArea & { readonly on?: boolean; readonly water?: boolean };
}

export const CELL_CHANGE_NAMES = ['kill', 'release', 'ground', 'wall'] as const;

/** It has either `params` or one of the cell changes. */
export interface Change extends Partial<CellChanges> {
  /** When it is next made. For one that is under way, when that began. */
  readonly tick: number;
  readonly every?: number;
  readonly until?: number;
  readonly params?: Params;
  /** The ticks that the parameters take to reach their new values. */
  readonly over?: number;
  /** The ticks from its start until it is taken back, which also takes `over` ticks. For parameters and ground. */
  readonly lasts?: number;
  /** Only while a change of parameters is under way: the values that it began at. */
  readonly from?: Params;
  /** Only while a change of ground is under way. */
  readonly found?: FoundGround;
  /** What the calendar and the diary call it. */
  readonly name?: string;
}

/** Where a change fell, and the ground that it found there, as a byte for each cell in base64. */
export interface FoundGround extends InArea {
  readonly ground: string;
}

/** A change that has just been made, or that has begun to be taken back. */
export interface MadeChange {
  readonly tick: number;
  /** A disc has the centre that it fell on. */
  readonly change: Change;
  /** What it did, with its numbers, as in "killed 210 hunters". */
  readonly text: string;
  readonly isEnd?: boolean;
}

/** What a change of cells did. `found` is for one that lasts. */
export type CellOutcome = Pick<MadeChange, 'change' | 'text'> & Pick<Change, 'found'>;

export const STRIKE_NAMES = ['meteor', 'plague', 'drought', 'iceAge'] as const;
/** A change that the user makes on the spot. Start Again leaves it out. */
export type StrikeName = (typeof STRIKE_NAMES)[number];

export const isUnderWay = ({ from, found }: Change): boolean => from !== undefined || found !== undefined;

/** The ticks from its start to its end. */
export const spanOf = ({ over = 0, lasts = 0 }: Change): number => over + lasts;

export const areaOf = ({ found, kill, release, ground, wall }: Change): Area | undefined =>
  (found ?? kill ?? release ?? ground ?? wall)?.area;

/** As it was before it began. */
export function asPlanned(change: Change): Change {
  const { from, found, ...planned } = change;
  return planned;
}

/** Its next repeat, or null where it has none. */
export function repeatOf(change: Change): Change | null {
  const { tick, every, until = TICKS.max } = change;
  return every !== undefined && tick + every <= until ? { ...asPlanned(change), tick: tick + every } : null;
}
