// The values that an outcome can take. No interval reaches beyond them.
import { strainOfStat } from '../core/strains/messages.ts';
import type { WorldFacts } from '../core/world.ts';
import { kindNamed } from '../worlds/registry.ts';
import { statColumns } from './columns.ts';
import type { Plan, Quantity } from './plan.ts';

export interface Bounds {
  readonly least: number;
  readonly most: number;
}

function isShare({ stats, charts, groups = [] }: WorldFacts, { stat, per }: Quantity): boolean {
  const isIt = (each: { readonly stat: string }): boolean => each.stat === stat;
  if (per === null) return charts.some(({ style, series }) => style === 'fractions' && series.some(isIt));
  const isDeclared = stats.some(({ name, isWithinPopulation }) => name === stat && isWithinPopulation);
  return per === 'population' && (isDeclared || groups.some(isIt) || strainOfStat(stat) !== null);
}

/** In the order of `outcomeColumns`. No statistic is negative. */
export function outcomeBounds(plan: Plan): Bounds[] {
  const kind = kindNamed(plan.world);
  const boundsOf = (quantity: Quantity): Bounds => ({ least: 0, most: isShare(kind, quantity) ? 1 : Infinity });
  return [
    ...statColumns(plan).map((stat) => boundsOf({ stat, per: null })),
    ...plan.measures.map((each) => (each.reduction === 'first' ? { least: each.from, most: each.to } : boundsOf(each))),
  ];
}
