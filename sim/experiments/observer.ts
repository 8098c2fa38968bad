// Watches one run, tick by tick, for its measures and its time series.

import * as z from 'zod/mini';
import { strainOfStat } from '../core/strains/messages.ts';
import { strainStats } from '../core/strains/strains.ts';
import type { Stats, World } from '../core/world.ts';
import { statColumns } from './columns.ts';
import { isYetToHappen, readsFirstEvents } from './first-events.ts';
import { type Comparator, type Measure, type Plan, type Quantity, seriesTicks, type Threshold } from './plan.ts';

/** Null where there is no such number. */
export type Reading = number | null;

export const READINGS = z.array(z.nullable(z.number()));

/** For each measure: its value so far, which for a mean is the sum, and the ticks that went into it. */
const TALLIES = z.array(z.object({ value: z.nullable(z.number()), ticks: z.number() }));

export const OBSERVATIONS = z.object({
  tallies: TALLIES,
  /** For a plan that `readsFirstEvents`. A run that release 0.1.0 began lacks them, and its `tallies` are uncorrected. */
  uncorrected: z.optional(TALLIES),
  series: z.array(READINGS),
});

export type Observations = z.output<typeof OBSERVATIONS>;
type Accumulator = Observations['tallies'][number];

const PASSES: Readonly<Record<Comparator, (value: number, threshold: number) => boolean>> = {
  above: (value, threshold) => value > threshold,
  below: (value, threshold) => value < threshold,
  atLeast: (value, threshold) => value >= threshold,
  atMost: (value, threshold) => value <= threshold,
};

export const passes = (value: number, threshold: Threshold): boolean =>
  Number.isFinite(value) && PASSES[threshold.comparison](value, threshold.value);

/** It has no count for a strain that is still to be released. */
export const readingsOf = (world: World): Stats => ({ ...world.stats(), ...strainStats(world.strains) });

const amountOf = ({ stat, per }: Quantity, stats: Stats): number =>
  per === null ? stats[stat] : stats[stat] / stats[per];

function addTo(accumulator: Accumulator, measure: Measure, tick: number, stats: Stats): void {
  const { reduction, threshold } = measure;
  const value = amountOf(measure, stats);
  // Skips a division by zero, as in a world that has died out.
  if (!Number.isFinite(value)) return;
  accumulator.ticks++;
  if (reduction === 'mean') accumulator.value = (accumulator.value ?? 0) + value;
  else if (reduction !== 'first') accumulator.value = Math[reduction](accumulator.value ?? value, value);
  else if (threshold && passes(value, threshold)) accumulator.value ??= tick;
}

function nothingSeen(plan: Plan): Observations {
  const tallies = (): Accumulator[] => plan.measures.map(() => ({ value: null, ticks: 0 }));
  return { tallies: tallies(), uncorrected: readsFirstEvents(plan) ? tallies() : undefined, series: [] };
}

export class Observer {
  private readonly columns: readonly string[];
  private readonly seriesTicks: readonly number[];

  constructor(
    private readonly plan: Plan,
    readonly seen: Observations = nothingSeen(plan),
  ) {
    this.columns = statColumns(plan);
    this.seriesTicks = seriesTicks(plan);
  }

  /** To be called once at each tick. Statistics take time in some worlds, so they are read only where needed. */
  look(world: World): void {
    const { tick } = world.setup;
    const { tallies, uncorrected, series } = this.seen;
    let stats: Stats | undefined;
    for (const [index, measure] of this.plan.measures.entries()) {
      const isSettled = measure.reduction === 'first' && tallies[index].value !== null;
      if (isSettled || tick < measure.from || tick > measure.to) continue;
      stats ??= readingsOf(world);
      if (!isYetToHappen(this.plan, measure, tick)) addTo(tallies[index], measure, tick, stats);
      if (uncorrected) addTo(uncorrected[index], measure, tick, stats);
    }
    if (tick === this.seriesTicks[series.length]) series.push(this.rowOf(stats ?? readingsOf(world)));
  }

  /** Whether one of the plan's `stop` rules holds. */
  isStopped(world: World): boolean {
    const { stop } = this.plan;
    if (stop.length === 0) return false;
    const stats = readingsOf(world);
    return stop.some(
      (rule) => !isYetToHappen(this.plan, rule, world.setup.tick) && passes(amountOf(rule, stats), rule.threshold),
    );
  }

  rowOf(stats: Stats): Reading[] {
    const missing = (name: string): Reading => (strainOfStat(name) === null ? null : 0);
    return this.columns.map((name) => (Number.isFinite(stats[name]) ? stats[name] : missing(name)));
  }

  /** A mean, minimum or maximum is null if its range of ticks goes beyond `lastTick`. */
  measuresAt(lastTick: number, tallies: readonly Accumulator[] = this.seen.tallies): Reading[] {
    return this.plan.measures.map(({ reduction, to }, index) => {
      const { value, ticks } = tallies[index];
      if (value === null || (reduction !== 'first' && lastTick < to)) return null;
      return reduction === 'mean' ? value / ticks : value;
    });
  }
}
