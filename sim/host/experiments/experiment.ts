// The results of one experiment, which the window can query while runs are still being added.
import { basename } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { outcomeBounds } from '../../experiments/bounds.ts';
import { type Results, readResults } from '../../experiments/folder.ts';
import type { Reading } from '../../experiments/observer.ts';
import { combinationAt, factorsOf, type Plan, runsOf, seedOf, seriesTicks } from '../../experiments/plan.ts';
import { bounded, SeriesMeans, summarise, summariseShare } from '../../experiments/statistics.ts';
import { countRuns } from '../../experiments/tables.ts';
import { factorFacts, mainOutcomeOf, outcomeFacts } from './labels.ts';
import {
  type ChartSeries,
  type ExperimentFacts,
  type Findings,
  type MapCell,
  MOST_RUN_LINES,
  type Slice,
} from './messages.ts';
import { Outcomes } from './outcomes.ts';

const MOST_SERIES = 8;
const MOST_MAP_LEVELS = 24;
const MOST_LISTED_RUNS = 500;
const MOST_POINTS = 400;
const MOST_CACHED_SERIES = 4 * MOST_SERIES;

/** Up to `most` of the numbers below `count`, evenly spread, with `chosen` in place of the nearest. */
export function evenlySpaced(count: number, most: number, chosen: number = 0): number[] {
  if (count <= most) return Array.from({ length: count }, (_, index) => index);
  const gap = (count - 1) / (most - 1);
  return Array.from({ length: most }, (_, index) => Math.round(index * gap)).with(Math.round(chosen / gap), chosen);
}

/** The series of one combination, at the ticks that are shown. */
interface KnownSeries {
  readonly means: SeriesMeans;
  readonly runs: Set<number>;
  /** Of the runs that are drawn: by run, tick and statistic. */
  readonly drawn: Reading[][][];
}

export class Experiment {
  private static lastId = 0;
  readonly id: number = ++Experiment.lastId;
  /** By combination, in order of last use. */
  private readonly cache = new Map<number, KnownSeries>();
  private readonly shownRows: readonly number[];
  private readonly ticks: readonly number[];

  private constructor(
    readonly results: Results,
    readonly outcomes: Outcomes,
  ) {
    const ticks = seriesTicks(results.plan);
    this.shownRows = evenlySpaced(ticks.length, MOST_POINTS);
    this.ticks = this.shownRows.map((row) => ticks[row]);
  }

  /** If `live` is given, the experiment reads from that journal, to which the caller appends. */
  static async read(folder: string, plan: Plan, live?: Results): Promise<Experiment> {
    const outcomes = new Outcomes(plan);
    const results = await readResults(folder, plan, (entry) => outcomes.add(entry));
    return new Experiment(live ?? results, outcomes);
  }

  facts(isKept: boolean): ExperimentFacts {
    const { folder, plan, journal } = this.results;
    return {
      id: this.id,
      name: basename(folder),
      isKept,
      hasSeries: this.ticks.length > 0,
      factors: factorFacts(plan),
      outcomes: outcomeFacts(plan, journal.isUncorrected),
      mainOutcome: mainOutcomeOf(plan),
      ...countRuns(this.results),
    };
  }

  private seriesOf(combination: number): KnownSeries {
    const { plan, journal } = this.results;
    const known = this.cache.get(combination) ?? { means: new SeriesMeans(), runs: new Set<number>(), drawn: [] };
    for (const [index, run] of runsOf(plan, combination).entries()) {
      const series = known.runs.has(run) ? undefined : journal.resultOf(run)?.series;
      if (!series) continue;
      const shown = this.shownRows.filter((row) => row < series.length).map((row) => series[row]);
      known.means.add(shown);
      if (index < MOST_RUN_LINES) known.drawn.push(shown);
      known.runs.add(run);
    }
    this.cache.delete(combination);
    this.cache.set(combination, known);
    const [oldest] = this.cache.keys();
    if (this.cache.size > MOST_CACHED_SERIES) this.cache.delete(oldest);
    return known;
  }

  private chartSeriesOf(combination: number, stat: number): Omit<ChartSeries, 'level'> {
    if (this.ticks.length === 0) return { points: [], runs: [] };
    const { means, drawn } = this.seriesOf(combination);
    const bounds = outcomeBounds(this.results.plan)[stat];
    return {
      points: means.rows.map((row) => bounded(row[stat].summary, bounds)),
      runs: drawn.map((rows) => rows.map((row) => row[stat])),
    };
  }

  private readingOf(run: number, outcome: number): Reading {
    const { journal } = this.results;
    return journal.has(run) ? this.outcomes.of(run, outcome, journal.isUncorrected) : null;
  }

  private mapCellOf(combination: number, outcome: number): MapCell {
    const { plan, journal } = this.results;
    const runs = runsOf(plan, combination).filter((run) => journal.has(run));
    const values = runs.map((run) => this.readingOf(run, outcome));
    // The outcomes that are yes or no come after the columns.
    const bounds = outcomeBounds(plan).at(outcome);
    const summary = bounds
      ? bounded(summarise(values), bounds)
      : summariseShare(values.filter(Boolean).length, runs.length);
    return { runs: runs.length, ...summary };
  }

  findings({ outcome, across, down, levels }: Slice): Findings {
    const { plan, journal } = this.results;
    const counts = factorsOf(plan).map(({ values }) => values.length);
    const stat = outcomeFacts(plan).at(outcome)?.stat;
    if (stat === undefined || !counts.every((count, factor) => levels[factor] < count)) {
      throw new InputError('The experiment has no such results.');
    }
    // A factor that the plan does not have counts as having the single level 0.
    const levelsOf = (factor: number, most: number): number[] =>
      evenlySpaced(counts[factor] ?? 1, most, levels[factor]);
    const at = (column: number, row: number = levels[down]): number =>
      combinationAt(plan, Object.assign([...levels], { [down]: row, [across]: column }));
    const columns = levelsOf(across, MOST_MAP_LEVELS);
    const rows = levelsOf(down, MOST_MAP_LEVELS);
    return {
      ticks: this.ticks,
      series: levelsOf(across, MOST_SERIES).map((level) => ({ level, ...this.chartSeriesOf(at(level), stat) })),
      columns,
      rows,
      mapCells: rows.map((row) => columns.map((column) => this.mapCellOf(at(column, row), outcome))),
      runs: runsOf(plan, combinationAt(plan, levels))
        .slice(0, MOST_LISTED_RUNS)
        .map((run) => ({
          run,
          seed: seedOf(plan, run),
          isFinished: journal.has(run),
          value: this.readingOf(run, outcome),
          trouble: journal.troubles.get(run) ?? null,
        })),
      seeds: plan.seeds.length,
    };
  }
}
