// Finds the booms of a population in its time series.
import { mean } from '../../core/sums.ts';

/** A peak is at least this many times the lowest count on each side of it. */
const SWING = 1.5;

/** The indices of the peaks. One that the series ends before it has fallen from does not count. */
export function peaksIn(counts: readonly number[]): number[] {
  const peaks: number[] = [];
  let isRising = false;
  let extreme = 0;
  for (const [index, count] of counts.entries()) {
    const goesOn = isRising ? count > counts[extreme] : count < counts[extreme];
    const hasTurned = isRising ? count * SWING <= counts[extreme] : count > 0 && count >= counts[extreme] * SWING;
    if (hasTurned && isRising) peaks.push(extreme);
    if (hasTurned) isRising = !isRising;
    if (goesOn || hasTurned) extreme = index;
  }
  return peaks;
}

/** The mean ticks from a leader's peak to the follower's nearest, which is negative where that comes first. */
export function lagOf(ticks: readonly number[], follower: readonly number[], leader: readonly number[]): number | null {
  const leading = peaksIn(leader).map((index) => ticks[index]);
  const following = peaksIn(follower).map((index) => ticks[index]);
  if (leading.length === 0 || following.length === 0) return null;
  const nearer = (one: number, other: number): number => (Math.abs(other) < Math.abs(one) ? other : one);
  const lags = following.map((tick) => leading.map((each) => tick - each).reduce(nearer));
  return mean(lags);
}
