// Takes the census of a box, and of the rest of the world. It only reads the grid.
import * as z from 'zod/mini';
import type { Size } from '../../../core/world.ts';
import type { Families } from '../../descent/families.ts';
import { type Grid, isHead, isWall } from '../grid.ts';
import { type CensusComparison, findingsOf, type Sums } from './findings.ts';
import {
  type CensusPlan,
  conditionMeasures,
  familyGrouping,
  GROUND,
  type Grouping,
  type Measure,
  MOST_GROUPS,
} from './measures.ts';
import type { Box, CensusRow, PlaceCensus } from './messages.ts';
import { boxesAround, clipped, forEachSampled, strideFor } from './sampling.ts';

const MOST_CELLS_HERE = 131_072;
const MOST_CELLS_OF_REST = 32_768;

export const CENSUS_ARGS: z.ZodMiniType<{ box: Box }> = z.object({
  box: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }),
});

/** What was read of an area. */
interface Sample {
  /** Each cell that was read stands for this many. */
  readonly weight: number;
  /** Of the cells of land. */
  readonly ground: Sums;
  readonly heads: readonly number[];
}

function add(sums: Sums, value: number): void {
  sums.count++;
  sums.sum += value;
  sums.squares += value * value;
}

function sampleOf(grid: Grid, boxes: readonly Box[], mostCells: number): Sample {
  const stride = strideFor(boxes, mostCells);
  const ground: Sums = { count: 0, sum: 0, squares: 0 };
  const heads: number[] = [];
  const groundRows: Uint8Array[] = [];
  const read = (x: number, y: number): void => {
    const cell = grid.cellAt(x, y);
    if (isWall(grid.bytes[cell])) return;
    groundRows[y] ??= grid.layers.ground.row(y);
    add(ground, groundRows[y][x]);
    if (isHead(grid.bytes[cell])) heads.push(cell);
  };
  for (const box of boxes) forEachSampled(box, stride, read);
  return { weight: stride * stride, ground, heads };
}

function sumsOf({ scale, read }: Measure, { ground, heads }: Sample): Sums {
  const sums: Sums = { count: 0, sum: 0, squares: 0 };
  for (const head of heads) {
    const value = read(head);
    if (value !== null) add(sums, Number(value));
  }
  return scale === 'density' ? { ...sums, count: ground.count } : sums;
}

/** The groups that are commonest in a sample, each as a share. */
function commonestOf({ rows, groupOf, subjectOf }: Grouping, { heads }: Sample): Measure[] {
  const members = new Uint32Array(MOST_GROUPS);
  for (const head of heads) {
    const group = groupOf(head);
    if (group !== null) members[group]++;
  }
  const measureOf = (group: number): Measure[] => {
    const subject = subjectOf(group);
    const read = (head: number): boolean | null => {
      const its = groupOf(head);
      return its === null ? null : its === group;
    };
    return subject ? [{ ...subject, read }] : [];
  };
  return [...members.keys()]
    .filter((group) => members[group] > 0)
    .sort((a, b) => members[b] - members[a])
    .flatMap(measureOf)
    .slice(0, rows);
}

function rowOf(
  { subject: { name, label, help, colour, scale }, here, rest }: CensusComparison,
  weight: number,
): CensusRow {
  const meanOf = ({ count, sum }: Sums): number | null => (count === 0 ? null : sum / count);
  return { name, label, help, colour, scale, here: meanOf(here), rest: meanOf(rest), total: here.sum * weight };
}

export interface CensusWorld {
  readonly grid: Grid;
  readonly families: Families;
  readonly setup: Size & { readonly tick: number };
}

/** It yields after each measure. */
export function* takeCensus(
  { grid, families, setup }: CensusWorld,
  plan: CensusPlan,
  asked: Box,
): Generator<void, PlaceCensus> {
  const box = clipped(asked, setup);
  const here = sampleOf(grid, [box], MOST_CELLS_HERE);
  const rest = sampleOf(grid, boxesAround(box, setup), MOST_CELLS_OF_REST);
  function* compare(measures: readonly Measure[]): Generator<void, CensusComparison[]> {
    const comparisons: CensusComparison[] = [];
    for (const subject of measures) {
      yield;
      comparisons.push({ subject, here: sumsOf(subject, here), rest: sumsOf(subject, rest) });
    }
    return comparisons;
  }
  yield;
  const groups = [...plan.groupings, familyGrouping(families)].flatMap((each) => commonestOf(each, here));
  const kinds = yield* compare(plan.kinds);
  const traits = yield* compare([...plan.traits, ...groups]);
  const ground = { subject: GROUND, here: here.ground, rest: rest.ground };
  const condition = yield* compare(conditionMeasures(grid));
  return {
    tick: setup.tick,
    landCells: here.ground.count * here.weight,
    population: here.heads.length * here.weight,
    sampling: { here: here.weight, rest: rest.weight },
    rows: [...kinds, ...traits, ...condition, ground].map((each) => rowOf(each, here.weight)),
    findings: findingsOf({ kinds, others: [...traits, ...condition], ground, bots: here.heads.length }),
    charts: plan.charts,
  };
}
