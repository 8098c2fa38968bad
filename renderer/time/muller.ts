// Lays out nested bands: each lies in the middle of the one that it arose in.
import type { Clade, Descent } from '../../sim/host/messages.ts';

export interface Ribbon {
  readonly clade: Clade;
  readonly depth: number;
  /** By sample, from 0 to 1. They take in the clades within it, which are drawn over it. */
  readonly low: readonly number[];
  readonly high: readonly number[];
}

export function childrenOf({ clades }: Descent): Map<number | null, Clade[]> {
  return Map.groupBy(clades, ({ parent }) => parent);
}

/** Divides the gaps between samples evenly, into no more than `mostGaps` in all. */
export function subdivided(descent: Descent, mostGaps: number): Descent {
  const parts = Math.floor(mostGaps / Math.max(1, descent.ticks.length - 1));
  if (parts < 2) return descent;
  const between = (from: number, to: number): number[] =>
    Array.from({ length: parts }, (_, part) => to - ((to - from) * (parts - 1 - part)) / parts);
  const finer = (values: readonly number[]): number[] =>
    values.flatMap((value, at) => (at === 0 ? value : between(values[at - 1], value)));
  const clades = descent.clades.map((clade) => ({ ...clade, shares: finer(clade.shares) }));
  return { ...descent, ticks: finer(descent.ticks), clades };
}

/** Parents first. */
export function ribbonsOf(descent: Descent): Ribbon[] {
  const children = childrenOf(descent);
  const widths = new Map(descent.clades.map(({ id, shares }) => [id, [...shares]]));
  const widthOf = ({ id }: Clade): number[] => widths.get(id) ?? [];
  for (const clade of descent.clades.toReversed()) {
    const above = clade.parent === null ? undefined : widths.get(clade.parent);
    if (above) for (const [at, width] of widthOf(clade).entries()) above[at] += width;
  }
  const ribbons: Ribbon[] = [];
  const lay = (parent: Clade | null, start: readonly number[], depth: number): void => {
    const within = children.get(parent?.id ?? null) ?? [];
    let edge = start;
    for (const clade of within) {
      const low = edge.map((at, index) => at + (parent?.shares[index] ?? 0) / (within.length + 1));
      edge = low.map((at, index) => at + widthOf(clade)[index]);
      ribbons.push({ clade, depth, low, high: edge });
      lay(clade, low, depth + 1);
    }
  };
  lay(
    null,
    descent.ticks.map(() => 0),
    0,
  );
  return ribbons;
}

type Edges = Pick<Ribbon, 'low' | 'high'>;

/** The first and last sample to draw it through: those next to the ones at which it has any width. */
function spanOf({ low, high }: Edges): [first: number, last: number] | null {
  const hasWidth = (at: number, index: number): boolean => at > low[index];
  const first = high.findIndex(hasWidth);
  return first < 0 ? null : [Math.max(0, first - 1), Math.min(high.length - 1, high.findLastIndex(hasWidth) + 1)];
}

/** An SVG path. `x` and `y` are given the sample's index. */
export function outlineOf(ribbon: Edges, x: (at: number) => number, y: (share: number, at: number) => number): string {
  const [first, last] = spanOf(ribbon) ?? [0, -1];
  const edge = (shares: readonly number[]): string[] =>
    shares
      .slice(first, last + 1)
      .map((share, index) => `${x(first + index).toFixed(1)},${y(share, first + index).toFixed(1)}`);
  return last < 0 ? '' : `M${[...edge(ribbon.high), ...edge(ribbon.low).reverse()].join(' ')}Z`;
}
