// A checked lesson: its words, a plan for each group of runs, and how the results choose its conclusion.
import type { Plan, Quantity, Threshold } from '../plan.ts';

export const SUMMARIES = ['mean', 'median', 'min', 'max', 'sd', 'n'] as const;

/** One number about a group's runs, written `group.measure.summary`. */
export interface Figure {
  readonly group: number;
  readonly measure: number;
  readonly summary: (typeof SUMMARIES)[number];
}

/** Words with figures between them. */
export type Template = readonly (string | Figure)[];

export interface Condition {
  readonly figure: Figure;
  /** Another to divide by. */
  readonly per: Figure | null;
  readonly threshold: Threshold;
}

export interface Conclusion {
  readonly conditions: readonly Condition[];
  /** The index of the prediction that it bears out. */
  readonly supports: number | null;
  readonly text: Template;
}

export type MeasureSource =
  /** The plan's measure of the same name. */
  | { readonly type: 'plan' }
  | { readonly type: 'peaks'; readonly stat: string }
  | { readonly type: 'lag'; readonly stat: string; readonly behind: string };

export interface LessonMeasure {
  readonly name: string;
  readonly label: string;
  /** It is shown in per cent. */
  readonly isShare: boolean;
  readonly source: MeasureSource;
}

export interface ChartLine extends Quantity {
  readonly label: string;
  readonly colour: string | null;
}

export type LessonChart =
  /** With `showsOneRun` it first shows a single run, since a mean would hide its swings. */
  | { readonly title: string; readonly lines: readonly ChartLine[]; readonly showsOneRun: boolean }
  /** A dot for each run's value of that measure. */
  | { readonly title: string; readonly measure: number };

export interface Group {
  readonly name: string;
  readonly label: string;
  /** Its seeds only stand for the replicates. Each try draws its own. */
  readonly plan: Plan;
}

export interface Lesson {
  /** Equal for two lessons whose runs can be pooled, whatever their words. */
  readonly id: string;
  readonly title: string;
  readonly setting: string;
  readonly question: string;
  readonly predictions: readonly string[];
  readonly watch: { readonly text: string; readonly colouring: string | null; readonly speed: number };
  readonly groups: readonly Group[];
  readonly measures: readonly LessonMeasure[];
  readonly charts: readonly LessonChart[];
  /** The first that holds is drawn. The first of all is what the lesson teaches, and the last always holds. */
  readonly conclusions: readonly Conclusion[];
  readonly explanation: string;
}
