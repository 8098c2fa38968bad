// The outcomes of every run, with NaN for none. The time series stay on the disk.
import { outcomeColumns } from '../../experiments/columns.ts';
import { type Entry, uncorrectedOutcomes } from '../../experiments/journal.ts';
import type { Reading } from '../../experiments/observer.ts';
import { firstTickMeasures, type Plan, runCount } from '../../experiments/plan.ts';

export class Outcomes {
  private readonly columns: number;
  private readonly measures: number;
  /** The column of each first tick. */
  private readonly firstTicks: readonly number[];
  /** For each run its columns, and then its measures again, uncorrected. */
  private readonly values: Float64Array;

  constructor(plan: Plan) {
    const columns = outcomeColumns(plan);
    this.columns = columns.length;
    this.measures = plan.measures.length;
    this.firstTicks = firstTickMeasures(plan).map(({ name }) => columns.indexOf(name));
    this.values = new Float64Array(runCount(plan) * (this.columns + this.measures)).fill(Number.NaN);
  }

  private startOf(run: number): number {
    return (run - 1) * (this.columns + this.measures);
  }

  add(entry: Entry): void {
    if ('failure' in entry) return;
    const readings = [...entry.outcomes, ...uncorrectedOutcomes(entry).slice(this.columns - this.measures)];
    this.values.set(
      readings.map((value) => value ?? Number.NaN),
      this.startOf(entry.run),
    );
  }

  /** `outcome` is an index into `outcomeFacts`. */
  of(run: number, outcome: number, isUncorrected: boolean): Reading {
    if (outcome >= this.columns) {
      return Number(this.of(run, this.firstTicks[outcome - this.columns], isUncorrected) !== null);
    }
    const isMeasure = outcome >= this.columns - this.measures;
    const value = this.values[this.startOf(run) + outcome + (isMeasure && isUncorrected ? this.measures : 0)];
    return Number.isNaN(value) ? null : value;
  }
}
