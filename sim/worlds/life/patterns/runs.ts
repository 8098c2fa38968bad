// The form that all pattern formats are read into.
import type { Point, Size } from '../../../core/world.ts';

export interface Box extends Point, Size {}

/** Is called for each run of cells in one state, which is never 0. */
export type RunVisitor = (x: number, y: number, length: number, state: number) => void;

/** Cells that are read again for each visitor, so that no pattern is ever held as a list. */
export type Runs = (visit: RunVisitor) => void;

export interface PatternCells {
  readonly runs: Runs;
  /** Round the cells in a state other than 0. */
  readonly box: Box;
}

export const shifted =
  (runs: Runs, by: Point): Runs =>
  (visit) =>
    runs((x, y, length, state) => visit(x + by.x, y + by.y, length, state));

/** Null where there are no cells. */
export function boxRound(runs: Runs): Box | null {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  runs((x, y, length) => {
    left = Math.min(left, x);
    right = Math.max(right, x + length);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y + 1);
  });
  return left === Infinity ? null : { x: left, y: top, width: right - left, height: bottom - top };
}
