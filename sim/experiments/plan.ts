// A checked plan, as plain data that can be sent to a thread, and the numbering of its runs.

import type { Change } from '../core/changes/messages.ts';
import { memoise } from '../core/memoise.ts';
import type { Params, ParamValue } from '../core/params.ts';
import type { Setup } from '../core/world.ts';

export const MOST_RUNS = 1_000_000;

export type Varied = Readonly<Record<string, readonly ParamValue[]>>;

/** A scene's change, with what is varied in it. Any number that is varied holds its first value. */
export interface PlanChange extends Change {
  /** Those that are not varied. */
  readonly params: Params;
  /** By a parameter's name, or else by the path of a number, such as `kill.share`. */
  readonly vary: Varied;
}

export const REDUCTIONS = ['first', 'mean', 'min', 'max'] as const;
export const COMPARISONS = ['above', 'below', 'atLeast', 'atMost'] as const;

export type Reduction = (typeof REDUCTIONS)[number];
export type Comparator = (typeof COMPARISONS)[number];

export interface Threshold {
  readonly comparison: Comparator;
  readonly value: number;
}

/** A statistic or a strain's count. */
export interface Quantity {
  readonly stat: string;
  /** Another to divide by. */
  readonly per: string | null;
}

/** A run ends at the first tick at which it holds. */
export interface StopRule extends Quantity {
  readonly threshold: Threshold;
}

export interface Measure extends Quantity {
  readonly name: string;
  readonly reduction: Reduction;
  /** Only for the reduction `first`. */
  readonly threshold: Threshold | null;
  /** Both ends are included. */
  readonly from: number;
  readonly to: number;
}

/** What the runs start from: a scene or pattern file, the text of a scene, or the state of a saved world. */
export type Start = {
  readonly world: string;
  readonly tick: number;
  /** Equal for two starts that give the same runs, wherever their files are. */
  readonly identity: string;
  /** With those that its calendar will release. */
  readonly strains: readonly string[];
} & (
  | { readonly path: string }
  | { readonly text: string }
  | { readonly setup: Setup; readonly chunks: readonly Uint8Array[] }
);

export interface Plan {
  readonly world: string;
  readonly start: Start | null;
  readonly preset: string | null;
  readonly size: string | null;
  readonly ticks: number;
  readonly seeds: readonly number[];
  readonly params: Params;
  /** Parameters, and also `preset` and `size`. */
  readonly vary: Varied;
  readonly changes: readonly PlanChange[];
  /** All that its runs can have. */
  readonly strains: readonly string[];
  readonly measures: readonly Measure[];
  readonly stop: readonly StopRule[];
  /** `series` is the ticks from one row to the next. */
  readonly keep: { readonly series: number | null; readonly worlds: boolean };
}

/** One thing that is varied, from the start or in a change. */
export interface Factor {
  readonly name: string;
  /** The index of its change. */
  readonly change: number | null;
  /** Null from the start, and where no tick tells its change apart: the tick is varied, or a like factor has it too. */
  readonly tick: number | null;
  readonly values: readonly ParamValue[];
}

export const firstTickOf = ({ start }: Pick<Plan, 'start'>): number => start?.tick ?? 0;
export const lastTickOf = (plan: Pick<Plan, 'start' | 'ticks'>): number => firstTickOf(plan) + plan.ticks;

export const firstTickMeasures = ({ measures }: Plan): Measure[] =>
  measures.filter(({ reduction }) => reduction === 'first');

function listFactors({ vary, changes }: Plan): Factor[] {
  const factors = [{ tick: null, vary }, ...changes].flatMap(({ tick, vary }, index) =>
    Object.entries(vary).map(([name, values]) => ({
      name,
      change: index === 0 ? null : index - 1,
      tick: 'tick' in vary ? null : tick,
      values,
    })),
  );
  const keyOf = ({ name, tick }: Factor): string => `${name} ${tick}`;
  const alike = Map.groupBy(factors, keyOf);
  return factors.map((factor) => (alike.get(keyOf(factor))?.length === 1 ? factor : { ...factor, tick: null }));
}

/** Kept, since every row of a table asks for them. */
export const factorsOf: (plan: Plan) => readonly Factor[] = memoise(listFactors);

export const combinationCount = (plan: Plan): number =>
  factorsOf(plan).reduce((count, { values }) => count * values.length, 1);

export const runCount = (plan: Plan): number => combinationCount(plan) * plan.seeds.length;

// Runs count from 1 and combinations from 0. The seed changes fastest, and the first factor slowest.

export const combinationOf = ({ seeds }: Plan, run: number): number => Math.floor((run - 1) / seeds.length);
export const seedOf = ({ seeds }: Plan, run: number): number => seeds[(run - 1) % seeds.length];

export const runsOf = ({ seeds }: Plan, combination: number): number[] =>
  seeds.map((_, index) => combination * seeds.length + index + 1);

/** The value of each factor. */
export function valuesAt(plan: Plan, combination: number): ParamValue[] {
  let rest = combination;
  const pick = ({ values }: Factor): ParamValue => {
    const value = values[rest % values.length];
    rest = Math.floor(rest / values.length);
    return value;
  };
  return factorsOf(plan).toReversed().map(pick).reverse();
}

/** `levels` has, for each factor, the index of a value in its list. */
export const combinationAt = (plan: Plan, levels: readonly number[]): number =>
  factorsOf(plan).reduce((combination, { values }, index) => combination * values.length + levels[index], 0);

/** As in `mutationRate 0.1, sunTop 4 from tick 500`. */
export function describeCombination(plan: Plan, combination: number): string {
  const values = valuesAt(plan, combination);
  const placeOf = ({ change, tick }: Factor): string => {
    if (change === null) return '';
    return tick === null ? ` in change ${change + 1}` : ` from tick ${tick}`;
  };
  return factorsOf(plan)
    .map((factor, index) => `${factor.name} ${values[index]}${placeOf(factor)}`)
    .join(', ');
}

export function describeRun(plan: Plan, run: number): string {
  const parts = [`seed ${seedOf(plan, run)}`, describeCombination(plan, combinationOf(plan, run))];
  return `Run ${run} (${parts.filter(Boolean).join(', ')})`;
}

/** The ticks of a run's time series: at a fixed interval from the first tick, plus the last tick. */
export function seriesTicks(plan: Plan): number[] {
  const every = plan.keep.series;
  if (every === null) return [];
  const first = firstTickOf(plan);
  const last = lastTickOf(plan);
  return Array.from({ length: Math.ceil(plan.ticks / every) + 1 }, (_, row) => Math.min(first + row * every, last));
}
