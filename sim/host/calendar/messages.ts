// The calendar of planned changes, and strikes.
import type { Area, Change, MadeChange, StrikeName } from '../../core/changes/messages.ts';
import type { Call, On } from '../call-types.ts';

export interface CalendarRow {
  /** As it was planned. */
  readonly change: Change;
  readonly isUnderWay: boolean;
  /** For one that is under way, a disc has the centre that it fell on. */
  readonly area?: Area;
  /** What it does and when, in words. */
  readonly effect: string;
  readonly time: string;
}

/** Its lists are in the order of their ticks, with what is under way first. */
export interface CalendarView {
  readonly total: number;
  /** A few dozen at most. */
  readonly soonest: readonly CalendarRow[];
  /** Likewise, of the branch that runs beside this one. */
  readonly comparedSoonest: readonly CalendarRow[] | null;
  /** The part that was asked for, and how many follow it. */
  readonly listed: readonly CalendarRow[];
  readonly unlisted: number;
  /** For each parameter, the first change that names it. */
  readonly byParam: Readonly<Record<string, CalendarRow>>;
  readonly lastMade: readonly MadeChange[];
  readonly canChangeCells: boolean;
}

/** A change that is added may be as typed, and without a tick it is made at once. */
export interface CalendarCalls {
  calendar: Call<On<{ readonly fromTick: number; readonly count: number }>, CalendarView>;
  /** With both, one takes the other's place. */
  editCalendar: Call<On<{ readonly add?: unknown; readonly remove?: unknown }>>;
  clearCalendar: Call<On>;
  /** `bothWays` strikes a new branch, and runs the spared one beside it. */
  strike: Call<On<{ readonly strike: StrikeName; readonly change: unknown; readonly bothWays: boolean }>>;
}
