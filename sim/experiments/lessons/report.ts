// What one try of a lesson found: each run's measures, its charts, and the conclusion in the learner's own numbers.
import type { Cell } from '../../export/csv.ts';
import { outcomeColumns, statColumns } from '../columns.ts';
import type { RunResult } from '../journal.ts';
import { passes, type Reading } from '../observer.ts';
import { type Plan, type Quantity, seedOf, seriesTicks } from '../plan.ts';
import { medianOf, summarise } from '../statistics.ts';
import { lagOf, peaksIn } from './cycles.ts';
import type { Condition, Figure, Lesson, LessonMeasure } from './lesson.ts';
import { formatMeasure, type LessonRun, type LineReadings, type LinesOfGroup, type Report } from './messages.ts';

export type { Report };

export interface GroupResults {
  readonly plan: Plan;
  readonly results: readonly RunResult[];
}

const CHART_DIGITS = 4;
const MOST_DRAWN_RUNS = 30;

function seriesOf(plan: Plan, { series }: RunResult, { stat, per }: Quantity): Reading[] {
  const columns = statColumns(plan);
  return series.map((row) => {
    const readingOf = (name: string): number => row[columns.indexOf(name)] ?? Number.NaN;
    const value = readingOf(stat) / (per === null ? 1 : readingOf(per));
    return Number.isFinite(value) ? value : null;
  });
}

function measured(plan: Plan, result: RunResult, { name, source }: LessonMeasure): Reading {
  if (source.type === 'plan') return result.outcomes[outcomeColumns(plan).indexOf(name)];
  const countsOf = (stat: string): number[] => seriesOf(plan, result, { stat, per: null }).map((count) => count ?? 0);
  if (source.type === 'peaks') return peaksIn(countsOf(source.stat)).length;
  return lagOf(seriesTicks(plan), countsOf(source.stat), countsOf(source.behind));
}

/** Of the runs that have a value. */
function figureIn(runs: Report['runs'], { group, measure, summary }: Figure): Reading {
  const values = runs[group].flatMap((run) => run.values[measure] ?? []);
  if (summary === 'median') return medianOf(values, false);
  if (summary === 'min' || summary === 'max') return values.length > 0 ? Math[summary](...values) : null;
  return summarise(values)[summary];
}

/** Not where a figure is missing. Anything but 0 is infinitely many times 0. */
function holds(runs: Report['runs'], { figure, per, threshold }: Condition): boolean {
  const ratio = (figureIn(runs, figure) ?? Number.NaN) / (per ? (figureIn(runs, per) ?? Number.NaN) : 1);
  return passes(Math.max(-Number.MAX_VALUE, Math.min(Number.MAX_VALUE, ratio)), threshold);
}

export function concluded(lesson: Lesson, runs: Report['runs']): Report['conclusion'] {
  const index = lesson.conclusions.findIndex(({ conditions }) => conditions.every((each) => holds(runs, each)));
  const { supports, text } = lesson.conclusions[index];
  const told = (figure: Figure): string =>
    formatMeasure(figureIn(runs, figure), lesson.measures[figure.measure].isShare && figure.summary !== 'n');
  return {
    isAsTaught: index === 0,
    supports,
    text: text.map((part) => (typeof part === 'string' ? part : told(part))).join(''),
  };
}

/** The window keeps a report from one start to the next, so shares are cut short. */
const shortened = (value: Reading): Reading =>
  value === null || Number.isInteger(value) ? value : Number(value.toPrecision(CHART_DIGITS));

const readingsOf = (runs: readonly Reading[][]): LineReadings => ({
  mean: runs[0].map((_, row) => shortened(summarise(runs.map((run) => run[row] ?? null)).mean)),
  runs: runs.slice(0, MOST_DRAWN_RUNS).map((run) => run.map(shortened)),
});

export function reportOf(lesson: Lesson, groups: readonly GroupResults[]): Report {
  const runs = groups.map(({ plan, results }) =>
    results.map(
      (result): LessonRun => ({
        seed: seedOf(plan, result.run),
        digest: result.digest,
        values: lesson.measures.map((measure) => measured(plan, result, measure)),
      }),
    ),
  );
  const linesOf = ({ plan, results }: GroupResults, lines: readonly Quantity[]): LinesOfGroup => ({
    ticks: seriesTicks(plan),
    lines: lines.map((line) => readingsOf(results.map((result) => seriesOf(plan, result, line)))),
  });
  return {
    runs,
    series: lesson.charts.map((chart) => ('lines' in chart ? groups.map((group) => linesOf(group, chart.lines)) : [])),
    conclusion: concluded(lesson, runs),
  };
}

// biome-ignore format: one row.
export const CLASS_COLUMNS: readonly string[] = ['lesson', 'design', 'learner', 'prediction', 'group', 'replicate', 'seed', 'digest'];

/** A row for each run. Every learner's table of one lesson has the same columns, so they can be stacked. */
export function classTable(
  { title, id, groups, measures, predictions }: Lesson,
  learner: { readonly name: string; readonly prediction: number; readonly runs: Report['runs'] },
): { header: string[]; rows: Cell[][] } {
  const whose = [title, id, learner.name, predictions[learner.prediction]];
  return {
    header: [...CLASS_COLUMNS, ...measures.map(({ name }) => name)],
    rows: groups.flatMap(({ name }, group) =>
      learner.runs[group].map(({ seed, digest, values }, index) => [
        ...whose,
        name,
        index + 1,
        seed,
        digest,
        ...values.map((value) => value ?? ''),
      ]),
    ),
  };
}
