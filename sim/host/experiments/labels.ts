// A plan's factors and outcomes in the words of the window.

import { mainStatOf } from '../../core/by-params.ts';
import { formatCount } from '../../core/numbers.ts';
import { strainStat } from '../../core/strains/messages.ts';
import { isPath } from '../../experiments/changes.ts';
import { factorColumns } from '../../experiments/columns.ts';
import { UNCORRECTED } from '../../experiments/first-events.ts';
import {
  type Factor,
  factorsOf,
  firstTickMeasures,
  lastTickOf,
  type Measure,
  type Plan,
} from '../../experiments/plan.ts';
import { kindNamed } from '../../worlds/registry.ts';
import { labelOfNumber } from './change-rows.ts';
import { COMPARISON_WORDS, type FactorFacts, type OutcomeFacts, REDUCTION_WORDS } from './messages.ts';

const MOST_NAMED_FACTORS = 3;

export function factorFacts(plan: Plan): FactorFacts[] {
  const kind = kindNamed(plan.world);
  const columns = factorColumns(plan);
  const labelOf = ({ name, change, tick }: Factor): string => {
    if (change === null) return kind.params[name]?.label ?? (name === 'size' ? 'Size' : 'Preset');
    const label = labelOfNumber(kind, name);
    if (tick === null) return `${label} in change ${change + 1}`;
    return `${label} ${isPath(name) ? 'at' : 'from'} tick ${formatCount(tick)}`;
  };
  return factorsOf(plan).map((each, index) => ({ label: labelOf(each), column: columns[index], values: each.values }));
}

/** The outcome columns, and then for each first tick whether it came at all. */
export function outcomeFacts(plan: Plan, isUncorrected: boolean = false): OutcomeFacts[] {
  const strains = plan.strains.map((name) => ({ name: strainStat(name), label: `Strain ${name}` }));
  const stats = [...kindNamed(plan.world).stats, ...strains];
  const indexOf = (stat: string): number => stats.findIndex(({ name }) => name === stat);
  const meaningOf = (opening: string, { stat, per, threshold, from, to }: Measure): string => {
    const subject = [stat, per].flatMap((name) => (name === null ? [] : stats[indexOf(name)].label)).join(' ÷ ');
    const condition = threshold ? ` ${COMPARISON_WORDS[threshold.comparison]} ${threshold.value}` : '';
    const caveat = isUncorrected ? `. ${UNCORRECTED}` : '';
    return `${opening} ${subject}${condition}, ticks ${formatCount(from)} to ${formatCount(to)}${caveat}`;
  };
  const factsOf = (measure: Measure, isYesOrNo: boolean): OutcomeFacts => ({
    label: isYesOrNo ? `${measure.name}: yes or no` : measure.name,
    meaning: meaningOf(isYesOrNo ? 'Share of the runs that ever had' : REDUCTION_WORDS[measure.reduction], measure),
    stat: indexOf(measure.stat),
    isYesOrNo,
  });
  const end = plan.stop.length > 0 ? 'as the run ended' : `at tick ${formatCount(lastTickOf(plan))}`;
  return [
    ...stats.map(({ label }, stat) => ({ label, meaning: `${label} ${end}`, stat, isYesOrNo: false })),
    ...plan.measures.map((each) => factsOf(each, false)),
    ...firstTickMeasures(plan).map((each) => factsOf(each, true)),
  ];
}

/** The first measure, or else the first strain, or else what the world itself charts first. */
export function mainOutcomeOf({ world, start, preset, params, measures, strains }: Plan): number {
  const kind = kindNamed(world);
  const { stats } = kind;
  if (measures.length > 0) return stats.length + strains.length;
  const main = mainStatOf(kind, preset, { ...(start && 'setup' in start ? start.setup.params : {}), ...params });
  return strains.length > 0 ? stats.length : stats.findIndex(({ name }) => name === main);
}

/** A folder name that is valid on every system and sorts by time. */
export function nameFor(plan: Plan, now: Date): string {
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  const varied = factorColumns(plan).slice(0, MOST_NAMED_FACTORS).join(', ');
  return `${local.slice(0, 10)} ${local.slice(11, 19).replaceAll(':', '.')} ${plan.world} by ${varied || 'seed'}`;
}
