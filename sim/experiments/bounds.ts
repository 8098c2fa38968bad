// The values that an outcome can take. No interval reaches beyond them.
import { splitSize } from '../core/setup.ts';
import { strainOfStat } from '../core/strains/messages.ts';
import type { WorldFacts } from '../core/world.ts';
import { isGenetic } from '../genetics/genetics.ts';
import { kindNamed } from '../worlds/registry.ts';
import { statColumns } from './columns.ts';
import type { Plan, Quantity } from './plan.ts';

export interface Bounds {
  readonly least: number;
  readonly most: number;
}

function isWithinPopulation({ stats, groups = [] }: WorldFacts, stat: string): boolean {
  const isDeclared = stats.some((each) => each.name === stat && each.isWithinPopulation);
  return isDeclared || groups.some((each) => each.stat === stat) || strainOfStat(stat) !== null;
}

function isShare(kind: WorldFacts, { stat, per }: Quantity): boolean {
  if (per !== null) return per === 'population' && isWithinPopulation(kind, stat);
  return kind.charts.some(({ style, series }) => style === 'fractions' && series.some((each) => each.stat === stat));
}

/** Infinite where only a preset or a scene's file has the size. */
function mostCellsOf({ size, vary, start }: Plan): number {
  if (start && 'setup' in start) return start.setup.width * start.setup.height;
  const sizes = (size === null ? vary.size : [size])?.map((each) => splitSize(String(each)));
  return sizes?.reduce((most, { width, height }) => Math.max(most, Number(width) * Number(height)), 0) ?? Infinity;
}

/** In the order of `outcomeColumns`. No statistic is negative. */
export function outcomeBounds(plan: Plan): Bounds[] {
  const kind = kindNamed(plan.world);
  const mostBots = isGenetic(kind) ? mostCellsOf(plan) : Infinity;
  const boundsOf = ({ stat, per }: Quantity): Bounds => {
    if (isShare(kind, { stat, per })) return { least: 0, most: 1 };
    const isOfBots = per === null && (stat === 'population' || isWithinPopulation(kind, stat));
    return { least: 0, most: isOfBots ? mostBots : Infinity };
  };
  return [
    ...statColumns(plan).map((stat) => boundsOf({ stat, per: null })),
    ...plan.measures.map((each) => (each.reduction === 'first' ? { least: each.from, most: each.to } : boundsOf(each))),
  ];
}
