// Watches one run, tick by tick, for its measures and its time series.
import * as z from 'zod/mini';
import type { Stats, World } from '../core/world.ts';
import { statColumns } from './columns.ts';
import { type Comparison, type Measure, type Plan, seriesTicks } from './plan.ts';

/** Null where there is no such number. */
export type Reading = number | null;

export const READINGS = z.array(z.nullable(z.number()));

export const OBSERVATIONS = z.object({
  /** For each measure: its value so far, which for a mean is the sum, and the ticks that went into it. */
  tallies: z.array(z.object({ value: z.nullable(z.number()), ticks: z.number() })),
  series: z.array(READINGS),
});

export type Observations = z.output<typeof OBSERVATIONS>;
type Accumulator = Observations['tallies'][number];

const PASSES: Readonly<Record<Comparison, (value: number, threshold: number) => boolean>> = {
  above: (value, threshold) => value > threshold,
  below: (value, threshold) => value < threshold,
  atLeast: (value, threshold) => value >= threshold,
  atMost: (value, threshold) => value <= threshold,
};

function addTo(
  accumulator: Accumulator,
  { reduction, stat, per, threshold }: Measure,
  tick: number,
  stats: Stats,
): void {
  const value = per === null ? stats[stat] : stats[stat] / stats[per];
  // Skips a division by zero, as in a world that has died out.
  if (!Number.isFinite(value)) return;
  accumulator.ticks++;
  if (reduction === 'mean') accumulator.value = (accumulator.value ?? 0) + value;
  else if (reduction !== 'first') accumulator.value = Math[reduction](accumulator.value ?? value, value);
  else if (threshold && PASSES[threshold.comparison](value, threshold.value)) accumulator.value = tick;
}

export class Observer {
  private readonly columns: readonly string[];
  private readonly seriesTicks: readonly number[];

  constructor(
    private readonly plan: Plan,
    readonly seen: Observations = { tallies: plan.measures.map(() => ({ value: null, ticks: 0 })), series: [] },
  ) {
    this.columns = statColumns(plan);
    this.seriesTicks = seriesTicks(plan);
  }

  /** To be called once at each tick. Statistics take time in some worlds, so they are read only where needed. */
  look(world: World): void {
    const { tick } = world.setup;
    const { tallies, series } = this.seen;
    let stats: Stats | undefined;
    for (const [index, measure] of this.plan.measures.entries()) {
      const isSettled = measure.reduction === 'first' && tallies[index].value !== null;
      if (isSettled || tick < measure.from || tick > measure.to) continue;
      stats ??= world.stats();
      addTo(tallies[index], measure, tick, stats);
    }
    if (tick === this.seriesTicks[series.length]) series.push(this.rowOf(stats ?? world.stats()));
  }

  rowOf(stats: Stats): Reading[] {
    return this.columns.map((name) => (Number.isFinite(stats[name]) ? stats[name] : null));
  }

  /** A mean, minimum or maximum is null if the run stopped before the end of its range of ticks. */
  measuresAt(lastTick: number): Reading[] {
    return this.plan.measures.map(({ reduction, to }, index) => {
      const { value, ticks } = this.seen.tallies[index];
      if (value === null || (reduction !== 'first' && lastTick < to)) return null;
      return reduction === 'mean' ? value / ticks : value;
    });
  }
}
