// What passes between the Experiment view and the sim process.
import type { Comparison, Reduction } from '../../experiments/plan.ts';
import type { Summary } from '../../experiments/statistics.ts';
import type { SweepProgress } from '../../experiments/sweep.ts';
import type { Tally } from '../../experiments/tables.ts';
import type { Call, Job, On, Params, ParamValue } from '../messages.ts';

export { formatDuration } from '../../core/words.ts';
export type { Summary };

export const REDUCTION_WORDS: Readonly<Record<Reduction, string>> = {
  first: 'First tick with',
  mean: 'Mean of',
  min: 'Least of',
  max: 'Most of',
};
export const COMPARISON_WORDS: Readonly<Record<Comparison, string>> = {
  above: 'above',
  below: 'below',
  atLeast: 'at least',
  atMost: 'at most',
};

/** With one value it sets a parameter, and with more it varies it. With no tick, it does so from the start. */
export interface SettingDraft {
  readonly name: string;
  readonly values: string;
  readonly tick: string;
}

/** What is left empty takes its default. */
export interface MeasureDraft {
  readonly name: string;
  readonly reduction: Reduction;
  readonly stat: string;
  readonly per: string;
  readonly comparison: Comparison;
  readonly threshold: string;
  readonly from: string;
  readonly to: string;
}

/** A moment of a world, which the sim process holds for a plan to start from. */
export interface HeldStart {
  readonly id: number;
  readonly tick: number;
  /** Otherwise it came with a plan that was opened. */
  readonly isOpenWorld: boolean;
}

/** What every run has in common, unless a setting says otherwise. */
export interface Basis {
  readonly world: string;
  readonly start: HeldStart | null;
  readonly preset: string | null;
  readonly size: string | null;
  readonly params: Params;
}

/** A plan as it stands in the form, with its numbers as they were typed. */
export interface Draft {
  readonly basis: Basis;
  readonly ticks: string;
  readonly seeds: string;
  readonly settings: readonly SettingDraft[];
  readonly measures: readonly MeasureDraft[];
  /** A number is the ticks between rows. */
  readonly series: boolean | number;
  readonly keepsWorlds: boolean;
}

export interface FactorFacts {
  readonly label: string;
  readonly column: string;
  readonly values: readonly ParamValue[];
}

export interface OutcomeFacts {
  readonly label: string;
  /** A sentence on what a run's value is. */
  readonly meaning: string;
  /** The place of the statistic that it comes from. */
  readonly stat: number;
}

/** The experiment that is shown. */
export interface ExperimentFacts extends Tally {
  /** Another for each time that one is opened. */
  readonly id: number;
  readonly name: string;
  /** Whether the app keeps its folder, and so may delete it. */
  readonly isKept: boolean;
  readonly hasSeries: boolean;
  readonly factors: readonly FactorFacts[];
  readonly outcomes: readonly OutcomeFacts[];
  /** The place of the outcome to show first. */
  readonly mainOutcome: number;
}

export interface LabState {
  /** The names of the experiments that the app keeps, the latest first. */
  readonly kept: readonly string[];
  readonly shown: ExperimentFacts | null;
  /** While one runs. Before its first run it has 0 runs. */
  readonly progress: SweepProgress | null;
  /** Why the last one ended early. */
  readonly failure: string | null;
}

/** Which part of the results to show. A level is the place of a value in its factor's list. */
export interface Slice {
  readonly outcome: number;
  /** The factor that has a line, and a column of the map, for each level. */
  readonly across: number;
  /** The factor that has a row of the map for each level. */
  readonly down: number;
  /** The chosen combination: a level for each factor. */
  readonly levels: readonly number[];
}

export interface Line {
  readonly level: number;
  /** One for each tick that any of its runs has reached. */
  readonly points: readonly Summary[];
}

export interface Patch extends Summary {
  /** Those that have a result, with or without a value. */
  readonly runs: number;
}

export interface RunFacts {
  readonly run: number;
  readonly seed: number;
  readonly isFinished: boolean;
  readonly value: number | null;
  readonly trouble: string | null;
}

export interface Findings {
  readonly ticks: readonly number[];
  readonly lines: readonly Line[];
  /** The levels that the map shows: all of them, or an even choice of very many. */
  readonly columns: readonly number[];
  readonly rows: readonly number[];
  /** By row, then by column. */
  readonly patches: readonly (readonly Patch[])[];
  /** The first of the chosen combination's runs. */
  readonly runs: readonly RunFacts[];
  readonly seeds: number;
}

interface Ticket {
  readonly ticket: number;
}

export interface ExperimentCalls {
  /** The open world's settings, or with `isNow` the world itself as it stands. */
  experimentBasis: Call<On<{ readonly isNow: boolean }>, Basis>;
  checkPlan: Call<{ readonly draft: Draft }, { readonly combinations: number; readonly seeds: number }>;
  openPlan: Call<Ticket, Draft>;
  /** Returns the name of the file that it starts from, where one was written beside it. */
  savePlan: Call<Ticket & { readonly draft: Draft }, { readonly startFile: string | null }>;
  lab: Call<null, LabState>;
  /** With no draft, the shown one goes on. */
  runExperiment: Call<{ readonly draft: Draft | null }>;
  stopExperiment: Call<null>;
  /** One that the app keeps, or a folder of results. Returns its plan. */
  openExperiment: Call<{ readonly name: string } | Ticket, Draft>;
  deleteExperiment: Call<{ readonly name: string }>;
  /** Brings back one that was deleted since the app started. */
  restoreExperiment: Call<{ readonly name: string }>;
  /** Into a new folder within the chosen one. Its result is that folder's name. */
  exportExperiment: Call<Ticket, Job<string>>;
  /** Null once another experiment is shown. */
  findings: Call<Slice & { readonly id: number }, Findings | null>;
  /** Opens a run's world at its last tick, after running it again where it was not kept. */
  openRun: Call<{ readonly run: number }, Job<true>>;
}
