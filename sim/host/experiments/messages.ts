// What passes between the Experiment view and the sim process.

import type { Change } from '../../core/changes/messages.ts';
import type { Params, ParamValue } from '../../core/params.ts';
import type { Comparator, Reduction } from '../../experiments/plan.ts';
import type { Summary } from '../../experiments/statistics.ts';
import type { SweepProgress } from '../../experiments/sweep.ts';
import type { RunCounts } from '../../experiments/tables.ts';
import type { Call, Job, On } from '../call-types.ts';

export { formatDuration } from '../../core/words.ts';
export type { Summary };

/** The most runs of one combination that the chart draws a line for. */
export const MOST_RUN_LINES = 20;

export const REDUCTION_WORDS: Readonly<Record<Reduction, string>> = {
  first: 'First tick with',
  mean: 'Mean of',
  min: 'Least of',
  max: 'Most of',
};
export const COMPARISON_WORDS: Readonly<Record<Comparator, string>> = {
  above: 'above',
  below: 'below',
  atLeast: 'at least',
  atMost: 'at most',
};

/** One value sets a parameter, and several vary it. An empty tick means from the start. */
export interface SettingRowValues {
  readonly name: string;
  readonly values: string;
  readonly tick: string;
}

/** A change that a setting's row cannot hold. */
export interface ChangeRowValues {
  readonly title: string;
  readonly change: Change;
  /** What can be varied, by the names that `vary` takes. */
  readonly numbers: readonly { readonly name: string; readonly label: string; readonly value: string }[];
  /** Values as typed. */
  readonly vary: Readonly<Record<string, string>>;
  /** For one from the open world's calendar: what identifies it there. */
  readonly source: string | null;
}

/** An empty field takes its default. */
export interface MeasureRowValues {
  readonly name: string;
  readonly reduction: Reduction;
  readonly stat: string;
  readonly per: string;
  readonly comparison: Comparator;
  readonly threshold: string;
  readonly from: string;
  readonly to: string;
}

export type StopRowValues = Pick<MeasureRowValues, 'stat' | 'per' | 'comparison' | 'threshold'>;

/** A moment of a world, which the sim process holds for a plan to start from. */
export interface HeldStart {
  readonly id: number;
  readonly tick: number;
  /** False if it came with a plan that was opened. */
  readonly isOpenWorld: boolean;
  /** For new worlds: what they take from the open one, as in "founders and land". */
  readonly carried?: string;
  /** For the form to offer. */
  readonly strains?: readonly string[];
}

/** What every run has in common, unless a setting says otherwise. */
export interface Basis {
  readonly world: string;
  readonly start: HeldStart | null;
  readonly preset: string | null;
  readonly size: string | null;
  readonly params: Params;
  /** The open world's calendar, as the form last took it in. */
  readonly calendar?: readonly ChangeRowValues[];
}

/** A plan as it stands in the form, with its numbers as they were typed. */
export interface FormValues {
  readonly basis: Basis;
  readonly ticks: string;
  readonly seeds: string;
  readonly settings: readonly SettingRowValues[];
  readonly changes: readonly ChangeRowValues[];
  readonly measures: readonly MeasureRowValues[];
  readonly stop: readonly StopRowValues[];
  /** A number is the ticks between rows. */
  readonly series: boolean | number;
  readonly keepsWorlds: boolean;
}

/** A calendar may reach past the end of the runs, but a plan may not. */
export const isLeftOut = ({ ticks }: FormValues, { source, change, vary }: ChangeRowValues): boolean =>
  source !== null && Object.keys(vary).length === 0 && change.tick >= Number(ticks.replace(/[\s,_]/g, ''));

export interface FactorFacts {
  readonly label: string;
  readonly column: string;
  readonly values: readonly ParamValue[];
}

export interface OutcomeFacts {
  readonly label: string;
  /** A sentence on what a run's value is. */
  readonly meaning: string;
  /** The index of the statistic that it comes from. */
  readonly stat: number;
  /** A run's value is then 1 or 0, and a mean is the share of the runs with 1. */
  readonly isYesOrNo: boolean;
}

/** The experiment that is shown. */
export interface ExperimentFacts extends RunCounts {
  /** A new id each time that an experiment is opened. */
  readonly id: number;
  readonly name: string;
  /** Whether the app keeps its folder, and so may delete it. */
  readonly isKept: boolean;
  readonly hasSeries: boolean;
  readonly factors: readonly FactorFacts[];
  readonly outcomes: readonly OutcomeFacts[];
  /** The index of the outcome to show first. */
  readonly mainOutcome: number;
}

export interface ExperimentsState {
  /** The names of the experiments that the app keeps, the latest first. */
  readonly kept: readonly string[];
  readonly shown: ExperimentFacts | null;
  /** Null unless an experiment is running. It has 0 runs while the plan is being checked. */
  readonly progress: SweepProgress | null;
  /** Why the last one ended early. */
  readonly failure: string | null;
}

/** Which part of the results to show. A level is the index of a value in its factor's list. */
export interface Slice {
  readonly outcome: number;
  /** The factor that has a chart series, and a column of the heat map, for each level. */
  readonly across: number;
  /** The factor that has a row of the map for each level. */
  readonly down: number;
  /** The chosen combination: a level for each factor. */
  readonly levels: readonly number[];
}

export interface ChartSeries {
  readonly level: number;
  /** One for each tick that any of its runs has reached. */
  readonly points: readonly Summary[];
  /** The first few runs' own readings. */
  readonly runs: readonly (readonly (number | null)[])[];
}

export interface MapCell extends Summary {
  /** The number of runs that have a result, with or without a value. */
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
  readonly series: readonly ChartSeries[];
  /** The levels that the heat map shows: all, or an evenly spaced subset if there are too many. */
  readonly columns: readonly number[];
  readonly rows: readonly number[];
  /** By row, then by column. */
  readonly mapCells: readonly (readonly MapCell[])[];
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
  checkPlan: Call<{ readonly form: FormValues }, { readonly combinations: number; readonly seeds: number }>;
  openPlan: Call<Ticket, FormValues>;
  /** Returns the name of the file that it starts from, where one was written beside it. */
  savePlan: Call<Ticket & { readonly form: FormValues }, { readonly startFile: string | null }>;
  experiments: Call<null, ExperimentsState>;
  /** With no form, it resumes the experiment that is shown. */
  runExperiment: Call<{ readonly form: FormValues | null }>;
  stopExperiment: Call<null>;
  /** Opens an experiment that the app keeps, or a folder of results. Returns its plan. */
  openExperiment: Call<{ readonly name: string } | Ticket, FormValues>;
  deleteExperiment: Call<{ readonly name: string }>;
  /** Brings back one that was deleted since the app started. */
  restoreExperiment: Call<{ readonly name: string }>;
  /** Exports to a new folder inside the chosen one. The result is the new folder's name. */
  exportExperiment: Call<Ticket, Job<string>>;
  /** Null once another experiment is shown. */
  findings: Call<Slice & { readonly id: number }, Findings | null>;
  /** Opens a run's world at its last tick, after running it again where it was not kept. */
  openRun: Call<{ readonly run: number }, Job<boolean>>;
}
