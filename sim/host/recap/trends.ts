// What rose and what fell in a stretch.
import type { Clade, Descent } from '../../core/descent.ts';
import { mean } from '../../core/sums.ts';
import type { WorldFacts } from '../../core/world.ts';
import type { Series } from '../messages.ts';
import type { FamilyTrend, Trend } from './messages.ts';

const END_SHARE = 0.1;
/** A trend changes a number by this factor, and by at least this many. */
const LEAST_FACTOR = 1.25;
const LEAST_CHANGE = 20;
const MOST_TRENDS = 3;
const LEAST_SHARE_CHANGE = 0.02;
/** A family that never had this many in the stretch is left out, however rare its trade. */
const FEWEST_MEMBERS = 20;
/** Of those that rose, and of those that fell. */
const MOST_FAMILIES = 2;

const factorOf = ({ before, after }: Trend): number => Math.max(before, after) / Math.max(1, Math.min(before, after));

/** Null where each end's mean lies within the other's range, since a number that only swings has no trend. */
function trendOf(ticks: readonly number[], values: readonly number[]): Omit<Trend, 'label' | 'colour'> | null {
  const count = Math.ceil(values.length * END_SHARE);
  const first = values.slice(0, count);
  const last = values.slice(-count);
  const before = mean(first);
  const after = mean(last);
  const hasRisen = after > before;
  const isWithin = (value: number, end: readonly number[]): boolean =>
    value >= Math.min(...end) && value <= Math.max(...end);
  if (isWithin(before, last) && isWithin(after, first)) return null;
  const tick = ticks[values.indexOf(hasRisen ? Math.max(...values) : Math.min(...values))];
  return { before: Math.round(before), after: Math.round(after), tick };
}

/** Of the numbers of things that the charts draw as lines. */
export function trendsOf({ charts, stats: specs }: WorldFacts, { ticks, stats }: Series): Trend[] {
  const lines = charts.flatMap(({ style, series }) => (style === 'lines' ? series : []));
  return lines
    .flatMap(({ stat, colour }) => {
      const spec = specs.find(({ name }) => name === stat);
      const values = stats[stat].filter((value) => value !== null);
      const isTotal = spec && 'counts' in spec && spec.counts === 'total';
      const trend = isTotal && values.length > 1 && trendOf(ticks.slice(-values.length), values);
      return trend ? { ...trend, label: spec.label, colour } : [];
    })
    .filter((trend) => factorOf(trend) >= LEAST_FACTOR && Math.abs(trend.after - trend.before) >= LEAST_CHANGE)
    .sort((a, b) => factorOf(b) - factorOf(a))
    .slice(0, MOST_TRENDS);
}

export function familyTrendsOf({ ticks, clades, populations, tradeShares }: Descent, from: number): FamilyTrend[] {
  const distances = ticks.map((tick) => Math.abs(tick - from));
  const start = distances.indexOf(Math.min(...distances));
  const trendOfClade = ({ id, shares: ofAll, family }: Clade): FamilyTrend[] => {
    const members = ofAll.map((share, at) => share * (populations?.[at] ?? 0)).slice(start);
    if (!family || Math.max(...members) < FEWEST_MEMBERS) return [];
    const shares = ofAll.map((share, at) => share && share / (tradeShares?.[family.trade ?? '']?.[at] ?? 1));
    const peak = members.indexOf(Math.max(...members)) + start;
    const after = shares[shares.length - 1];
    // One that came and went within the stretch has fallen too.
    const hasFallen = after < shares[start] + LEAST_SHARE_CHANGE && after < shares[peak] / 2;
    const change = { clade: id, before: shares[hasFallen ? peak : start], after };
    if (after === 0 && family.ended !== null) return [{ ...change, tick: family.ended, moment: 'its end' }];
    if (!hasFallen && family.founder.born > from)
      return [{ ...change, tick: family.founder.born, moment: 'its birth' }];
    return [{ ...change, tick: ticks[peak], moment: 'its peak' }];
  };
  const all = clades.flatMap(trendOfClade);
  const greatest = (sign: number): FamilyTrend[] => {
    const gainOf = ({ before, after }: FamilyTrend): number => sign * (after - before);
    return all
      .filter((trend) => gainOf(trend) >= LEAST_SHARE_CHANGE)
      .sort((a, b) => gainOf(b) - gainOf(a))
      .slice(0, MOST_FAMILIES);
  };
  return [...greatest(1), ...greatest(-1)];
}
