// Where each family lives.

import { sum } from '../../core/sums.ts';
import type { Families } from '../descent/families.ts';
import { type GridSetup, sunInRow } from '../grid/geometry.ts';
import { type Grid, isHead } from '../grid/grid.ts';
import type { Range } from './messages.ts';

/** Along the world's longer side. */
const MOST_PARTS = 16;
/** In a larger world, only every few rows are read. */
const MOST_CELLS_READ = 1 << 18;

interface Sums {
  readonly members: number[];
  heads: number;
  ground: number;
  light: number;
}

const roundedMean = (total: number, count: number): number => Math.round((10 * total) / count) / 10;

/** By family id, for those of which a member was found. */
export function surveyRanges(grid: Grid, { tree, history }: Families, setup: GridSetup): Map<number, Range> {
  const { width, height, tick } = setup;
  const [columns, rows] = [width, height].map((side) =>
    Math.min(side, Math.ceil((side * MOST_PARTS) / Math.max(width, height))),
  );
  const stride = Math.ceil((width * height) / MOST_CELLS_READ);
  const byLabel: Sums[] = [];
  for (let y = 0; y < height; y += stride) {
    const ground = grid.layers.ground.row(y);
    const sun = sunInRow(setup, y);
    const firstCell = grid.cellAt(0, y);
    const firstPart = Math.floor((y * rows) / height) * columns;
    for (let x = 0; x < width; x++) {
      if (!isHead(grid.bytes[firstCell + x])) continue;
      const label = tree.labelAt(firstCell + x);
      byLabel[label] ??= { members: new Array<number>(columns * rows).fill(0), heads: 0, ground: 0, light: 0 };
      const sums = byLabel[label];
      sums.members[firstPart + Math.floor((x * columns) / width)] += stride;
      sums.heads++;
      sums.ground += ground[x];
      sums.light += Math.floor((sun * ground[x]) / 100);
    }
  }
  // The list has holes, where a family had no member.
  const total = (name: 'heads' | 'ground' | 'light'): number => sum(Object.values(byLabel).map((each) => each[name]));
  const all = {
    ground: roundedMean(total('ground'), total('heads')),
    light: roundedMean(total('light'), total('heads')),
  };
  const ranges = new Map<number, Range>();
  for (const [index, { id }] of history.families.entries()) {
    const own = byLabel[index + 1];
    if (!own) continue;
    const means = (name: keyof typeof all): Range['light'] => ({
      own: roundedMean(own[name], own.heads),
      all: all[name],
    });
    ranges.set(id, { tick, columns, rows, members: own.members, ground: means('ground'), light: means('light') });
  }
  return ranges;
}

const membersOf = (range: Range | undefined): number => sum(range?.members ?? []);

/** Remembers the range of each family that is more numerous than when its range was last remembered. */
export function noteRanges(grid: Grid, families: Families, setup: GridSetup): void {
  const { ranges } = families.accounts.stored;
  for (const [id, range] of surveyRanges(grid, families, setup)) {
    if (membersOf(range) > membersOf(ranges[id])) ranges[id] = { ...range, members: [...range.members] };
  }
}
