// All that crosses between the sim process and the others. A command goes in; a reply comes back.

import type { Successor } from '../core/following.ts';
import type { Params } from '../core/params.ts';
import type { Palette, Viewport } from '../core/picture.ts';
import type { WorldOptions } from '../core/setup.ts';
import type { StrainFacts } from '../core/strains/messages.ts';
import type { Ending, Point, Selection, Size, Stats, WorldFacts } from '../core/world.ts';
import type { Appearance } from '../history/appearance.ts';
import type { JobState, Progress } from '../jobs/messages.ts';
import type { CalendarCalls } from './calendar/messages.ts';
import type { Call, On } from './call-types.ts';
import type { ExperimentCalls } from './experiments/messages.ts';
import type { FilmCalls } from './films/messages.ts';
import type { GuideCalls } from './guide/messages.ts';
import type { LandCalls } from './land/messages.ts';
import type { LessonCalls } from './lessons/messages.ts';
import type { PatternCalls } from './patterns/messages.ts';
import type { RecapCalls } from './recap/messages.ts';
import type { TableCalls } from './tables/messages.ts';
import type { TimeCalls } from './time/messages.ts';
import type { WhyCalls } from './why/messages.ts';
import type { WorkbenchCalls } from './workbench/messages.ts';

export { chartsFor, hasAll, mainStatOf } from '../core/by-params.ts';
export type { Ancestor, Clade, Descent, FamilyFacts } from '../core/descent.ts';
export { isSameGenotype, mutationBetween } from '../core/descent.ts';
export type { ParamSpec, Params, ParamValue } from '../core/params.ts';
export type { Colouring, Palette, Viewport } from '../core/picture.ts';
export type { FileText, QuestionMap } from '../core/questions.ts';
export { mean, sum } from '../core/sums.ts';
export type { ChartSpec, Point, Selection, Size, WorldFacts, WorldMessages } from '../core/world.ts';
export type { Progress } from '../jobs/messages.ts';
export type { Job } from './call-types.ts';
export { Client } from './channel.ts';

/** A simulation as it was when it was opened. Only the size can change. */
export interface SimInfo extends Size {
  readonly sim: number;
  readonly world: string;
  readonly seed: number;
  readonly firstTick: number;
  readonly preset: string | null;
  readonly appearance: Appearance | null;
}

/** Ticks a second, or null for as fast as possible. */
export type Speed = number | null;

export interface Status extends Size {
  /** Where the top left cell of the world's first grid lies, since a grid may grow. */
  readonly origin: Point;
  readonly tick: number;
  readonly lastTick: number;
  readonly branch: number;
  readonly isInThePast: boolean;
  readonly running: boolean;
  readonly speed: Speed;
  /** Whether it runs slower than chosen, so that a creature can be followed. */
  readonly isSlowed: boolean;
  /** The ticks a second that it really makes. */
  readonly rate: number;
  readonly stats: Stats;
  readonly strains: readonly StrainFacts[];
  readonly params: Params;
  readonly warnings: readonly string[];
  readonly ending: Ending | null;
  readonly selection: Selection | null;
  readonly title: string;
  /** The user's file, once there is one. */
  readonly path: string | null;
  readonly isSaved: boolean;
  /** Whether the last write to the working copy failed. */
  readonly isStorageFailing: boolean;
  /** The way to another moment, while it is under way. The share runs from 0 to 1. */
  readonly seek: { readonly tick: number; readonly share: number } | null;
  /** The branch that runs beside this one. */
  readonly compared: number | null;
  /** What each would take back or make again. */
  readonly undo: string | null;
  readonly redo: string | null;
  /** The kinds of event at which the run pauses. */
  readonly pauseAt: readonly string[];
  /** Goes up whenever the named snapshots, the branches or the diary change. */
  readonly historyVersion: number;
  /** The calendar is as it was while both this and `historyVersion` are. */
  readonly calendarVersion: number;
}

interface Urgency {
  /** It does not wait for the end of a large world's tick, so it may get a mixture of two ticks. */
  readonly isUrgent?: boolean;
}

export interface FrameRequest extends Urgency {
  readonly view: Viewport;
  readonly colouring: string;
  readonly palette?: Palette;
  readonly closeUp: boolean;
  /** Asks for the snapshot nearest to this tick, in place of the world as it stands. */
  readonly preview?: number;
}

export interface Picture {
  readonly view: Viewport;
  readonly pixels: Int32Array<ArrayBuffer>;
  /** For a close-up: what stands on the ground in `pixels`. */
  readonly things: Int32Array | null;
}

/** The picture of the other branch. */
export interface Comparison extends Picture {
  /** Where the open world's top left cell lies in the other. */
  readonly shift: Point;
  readonly stats: Stats;
  /** A 1 for each cell of the open world that is not as in the other. */
  readonly differences: { readonly view: Viewport; readonly differs: Uint8Array };
}

export interface Frame extends Picture {
  readonly status: Status;
  readonly compared?: Comparison;
  /** The tick that a preview shows. */
  readonly previewed?: number;
  /** Whether some of it is coarse or old. An exact one follows. */
  readonly isOutdated?: boolean;
}

export interface Series {
  readonly ticks: readonly number[];
  /** A statistic is null at the ticks that were run before it existed. */
  readonly stats: Readonly<Record<string, readonly (number | null)[]>>;
  /** Of the branch that runs beside this one. */
  readonly comparedStats: Series['stats'] | null;
}

export interface RecentRun extends Size {
  readonly run: string;
  readonly title: string;
  readonly seed: number;
  readonly tick: number;
  readonly bytes: number;
  readonly usedAt: number;
  readonly thumbnail: Uint8Array | null;
}

/** What the page may ask. It can name no file, but for a ticket to one that the user chose in a dialog. */
export type PageCalls = WorldCalls &
  TimeCalls &
  GuideCalls &
  RecapCalls &
  CalendarCalls &
  WorkbenchCalls &
  WhyCalls &
  FilmCalls &
  TableCalls &
  PatternCalls &
  LandCalls &
  LessonCalls &
  ExperimentCalls;

export interface WorldCalls {
  /** A job that has ended is told of once. */
  job: Call<{ readonly job: number }, JobState>;
  cancelJob: Call<{ readonly job: number }>;
  /** This, `queryFile` and `act` carry what the open world declares in its `WorldMessages`, and it parses them. */
  query: Call<On<{ readonly question: unknown; readonly isOfCompared?: boolean } & Urgency>, unknown>;
  /** A question whose arguments are the `FileText` of a file that the user chose. */
  queryFile: Call<On<{ readonly ask: string; readonly ticket: number; readonly entry?: string }>, unknown>;
  hello: Call<null, { readonly kinds: readonly WorldFacts[]; readonly current: SimInfo | null }>;
  create: Call<{ readonly world: string; readonly options: WorldOptions }>;
  recentRuns: Call<
    null,
    { readonly runs: readonly RecentRun[]; readonly mostRuns: number; readonly mostBytes: number }
  >;
  resumeRun: Call<{ readonly run: string }, Opening>;
  /** Cancels the Save or Open under way. */
  cancelFileJob: Call<null>;
  /** The same size and parameters, with a new seed. */
  startAgain: Call<On>;
  /** Null if a later one has taken its place. */
  frame: Call<On<FrameRequest>, Frame | null>;
  play: Call<On<{ readonly running: boolean }>>;
  step: Call<On>;
  setSpeed: Call<On<{ readonly speed: Speed }>>;
  select: Call<On<{ readonly point: Point | null; readonly reach: number }>, boolean>;
  /** Follows the killer or the youngest child of the followed creature. */
  goOn: Call<On<{ readonly successor: Successor }>>;
  setParams: Call<On<{ readonly params: Readonly<Record<string, unknown>> }>>;
  act: Call<On<{ readonly action: unknown }>>;
  digest: Call<On, { readonly tick: number; readonly digest: string }>;
  series: Call<On<{ readonly from: number; readonly to: number }>, Series>;
}

export type Opening = 'opened' | 'cancelled';
export type Saving = 'saved' | 'changed elsewhere' | 'cancelled';

export type Exported = 'scene' | 'land';

export type Resume = 'as it was' | 'paused' | 'no';

/** What the main process may ask. */
export interface MainCalls {
  start: Call<{ readonly resume: Resume }>;
  open: Call<{ readonly path: string }, Opening>;
  /** The names of those in a file that is a zip. */
  patternsIn: Call<{ readonly path: string }, readonly string[]>;
  /** Whether a dropped file is a picture that the open world would take as its land. */
  isLand: Call<On<{ readonly path: string }>, boolean>;
  /** Without `overwrite`, a file that something else has changed since we last read or wrote it is left alone. */
  save: Call<On<{ readonly path: string; readonly overwrite: boolean }>, Saving>;
  export: Call<On<{ readonly path: string; readonly what: Exported }>>;
  /** Returns a ticket by which the page can name the file. */
  grant: Call<{ readonly path: string }, number>;
  /** A sentence on each thing that quitting now would cost. */
  losses: Call<null, readonly string[]>;
  quit: Call<null>;
}

export interface Notice {
  readonly tone: 'info' | 'error';
  /** Until it is dismissed, as an error does. */
  readonly stays?: boolean;
  readonly text: string;
}

export type PageEvent =
  | { readonly event: 'opened'; readonly info: SimInfo }
  /** Of a long Save or Open. Null once it has ended. */
  | { readonly event: 'fileJob'; readonly progress: Progress | null }
  /** There is something new to draw. It is sent once after each frame, so a page that is not drawing gets no more. */
  | { readonly event: 'changed'; readonly sim: number };

/** Why nothing else can be saved or opened. `text` is that of the `fileJob` event's progress. */
export const refusalDuring = (text: string): string => `${text} is not finished. Wait for it, or cancel it.`;

export interface DocumentState {
  readonly sim: number;
  readonly title: string;
  readonly path: string | null;
  readonly running: boolean;
}

export type MainEvent =
  | { readonly event: 'document'; readonly document: DocumentState }
  | { readonly event: 'jobs'; readonly isBusy: boolean }
  | { readonly event: 'notice'; readonly notice: Notice };
