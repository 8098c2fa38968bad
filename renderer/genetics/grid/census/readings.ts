// The box's numbers over the ticks at which they were read.
import type { PlaceCensus } from '../../../../sim/genetics/grid/census/messages.ts';
import type { Series } from '../../../../sim/host/messages.ts';

const MOST_READINGS = 400;

export interface Reading {
  readonly tick: number;
  readonly totals: Readonly<Record<string, number>>;
}

/** Drops the reading whose neighbours are closest together, so that the rest stay about evenly spread. */
function thinned(readings: readonly Reading[]): Reading[] {
  const gaps = readings.slice(2).map(({ tick }, index) => tick - readings[index].tick);
  return readings.toSpliced(gaps.indexOf(Math.min(...gaps)) + 1, 1);
}

/** After a rewind, the readings of later ticks are dropped, since that future may not come again. */
export function withReading(readings: readonly Reading[], { tick, rows }: PlaceCensus): Reading[] {
  const totals = Object.fromEntries(rows.map(({ name, total }) => [name, total]));
  const all = [...readings.filter((each) => each.tick < tick), { tick, totals }];
  return all.length > MOST_READINGS ? thinned(all) : all;
}

interface Fork {
  readonly id: number;
  readonly parent: number | null;
  readonly forkTick: number;
}

/** The tick at which two branches part. Before it, they have the same past. */
export function partingTick(branches: readonly Fork[], first: number, second: number): number {
  const pathOf = (id: number | null): Fork[] => {
    const branch = branches.find((each) => each.id === id);
    return branch ? [branch, ...pathOf(branch.parent)] : [];
  };
  const paths = [pathOf(first), pathOf(second)];
  if (paths.some(({ length }) => length === 0)) return 0;
  const unshared = paths.flat().filter((branch) => !paths.every((path) => path.includes(branch)));
  return Math.min(...unshared.map(({ forkTick }) => forkTick));
}

export const seriesOf = (readings: readonly Reading[], names: readonly string[]): Series => ({
  ticks: readings.map(({ tick }) => tick),
  stats: Object.fromEntries(names.map((name) => [name, readings.map(({ totals }) => totals[name])])),
  comparedStats: null,
});
