// Shares a tick among threads. No result depends on how.
import type { Task } from '../../core/task-board.ts';
import type { Grid } from './grid.ts';

/** More than one, so that a thread that is ahead can help another. */
const TASKS_PER_THREAD = 4;

/** Runs of bands with about as many restless tiles each, for each of the two planes that may hold this generation. */
export function tasksFor(grid: Grid, threads: number): Task[][] {
  const count = threads * TASKS_PER_THREAD;
  const weightOf = (band: number): number => 1 + 4 * grid.restlessTilesIn(band);
  let total = 0;
  for (let band = 0; band < grid.bands; band++) total += weightOf(band);
  const starts: number[] = [];
  for (let band = 0, before = 0; band < grid.bands; before += weightOf(band++)) {
    while (starts.length * total <= (before + weightOf(band) / 2) * count) starts.push(band);
  }
  return [0, 1].map((job) =>
    starts.map((first, task) => ({
      job,
      first,
      count: (starts[task + 1] ?? grid.bands) - first,
      thread: Math.floor(task / TASKS_PER_THREAD),
      before: [],
    })),
  );
}
