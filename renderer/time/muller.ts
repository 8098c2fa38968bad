// Lays out nested bands: each lies in the middle of the one that it arose in.
import type { Band, Descent } from '../../sim/host/messages.ts';

export interface Ribbon {
  readonly band: Band;
  readonly depth: number;
  /** By sample, from 0 to 1. They take in the bands within it, which are drawn over it. */
  readonly low: readonly number[];
  readonly high: readonly number[];
}

export function childrenOf({ bands }: Descent): Map<number | null, Band[]> {
  return Map.groupBy(bands, ({ parent }) => parent);
}

/** Parents first. */
export function ribbonsOf(descent: Descent): Ribbon[] {
  const children = childrenOf(descent);
  const widths = new Map(descent.bands.map(({ id, shares }) => [id, [...shares]]));
  const widthOf = ({ id }: Band): number[] => widths.get(id) ?? [];
  for (const band of descent.bands.toReversed()) {
    const above = band.parent === null ? undefined : widths.get(band.parent);
    if (above) for (const [at, width] of widthOf(band).entries()) above[at] += width;
  }
  const ribbons: Ribbon[] = [];
  const lay = (parent: Band | null, start: readonly number[], depth: number): void => {
    const within = children.get(parent?.id ?? null) ?? [];
    let edge = start;
    for (const band of within) {
      const low = edge.map((at, index) => at + (parent?.shares[index] ?? 0) / (within.length + 1));
      edge = low.map((at, index) => at + widthOf(band)[index]);
      ribbons.push({ band, depth, low, high: edge });
      lay(band, low, depth + 1);
    }
  };
  lay(
    null,
    descent.ticks.map(() => 0),
    0,
  );
  return ribbons;
}

/** The first and last sample to draw it through: those next to the ones at which it has any width. */
function spanOf({ low, high }: Ribbon): [first: number, last: number] | null {
  const hasWidth = (at: number, index: number): boolean => at > low[index];
  const first = high.findIndex(hasWidth);
  return first < 0 ? null : [Math.max(0, first - 1), Math.min(high.length - 1, high.findLastIndex(hasWidth) + 1)];
}

/** An SVG path. `x` and `y` are given the sample's index. */
export function outlineOf(ribbon: Ribbon, x: (at: number) => number, y: (share: number, at: number) => number): string {
  const [first, last] = spanOf(ribbon) ?? [0, -1];
  const edge = (shares: readonly number[]): string[] =>
    shares
      .slice(first, last + 1)
      .map((share, index) => `${x(first + index).toFixed(1)},${y(share, first + index).toFixed(1)}`);
  return last < 0 ? '' : `M${[...edge(ribbon.high), ...edge(ribbon.low).reverse()].join(' ')}Z`;
}
