// Whether two sets of replays differ by more than chance.
import { tPoint } from '../core/intervals.ts';
import { sum } from '../core/sums.ts';
import { summarise } from '../experiments/statistics.ts';

/** The exact rank-sum test: the share of all ways to deal out the values in which `high` ranks at least this well. */
export function chanceOfLead(high: readonly number[], low: readonly number[]): number {
  const sorted = [...high, ...low].sort((a, b) => a - b);
  // Twice the mean rank, so that it is whole even among equals.
  const rankOf = (value: number): number => sorted.indexOf(value) + sorted.lastIndexOf(value);
  // By how many values are chosen, and by the sum of their ranks.
  const ways = Array.from({ length: high.length + 1 }, () => new Float64Array(2 * high.length * sorted.length));
  ways[0][0] = 1;
  for (const rank of sorted.map(rankOf)) {
    for (let chosen = high.length; chosen > 0; chosen--) {
      const more = ways[chosen];
      const fewer = ways[chosen - 1];
      for (let total = 0; total <= (chosen - 1) * rank; total++) more[total + rank] += fewer[total];
    }
  }
  return sum(ways[high.length].subarray(sum(high.map(rankOf)))) / sum(ways[high.length]);
}

/** Holm's correction: each chance as it stands once all the others were tried too. */
export function allowingForOthers(chances: readonly number[]): number[] {
  const sorted = chances.toSorted((a, b) => a - b);
  const scaled = sorted.map((chance, index) => chance * (sorted.length - index));
  return chances.map((chance) => Math.min(1, Math.max(...scaled.slice(0, sorted.indexOf(chance) + 1))));
}

/** The top of the 95% interval of the lead of one mean over the other. The sets are of one size. */
export function greatestLead(high: readonly number[], low: readonly number[]): number {
  const [first, second] = [high, low].map(summarise);
  const error = Math.sqrt((Number(first.sd) ** 2 + Number(second.sd) ** 2) / high.length);
  return Number(first.mean) - Number(second.mean) + tPoint(2 * high.length - 2) * error;
}
