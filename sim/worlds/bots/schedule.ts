// Turns a tick's bands into tasks. A band waits only for its two neighbours, which gives the same bytes as whole
// phases one after the other, with no thread idle at a barrier.
import type { Task } from '../../core/task-board.ts';
import { modulo } from './geometry.ts';
import type { Grid } from './grid.ts';
import { ROW_POPULATION, TURNS_JOB, WEATHER_JOB } from './layout.ts';
import type { Band, TurnOrder } from './turn-order.ts';

export function weatherTasks(height: number, threads: number): Task[] {
  const border = (thread: number): number => Math.floor((thread * height) / threads);
  return Array.from({ length: threads }, (_, thread) => ({
    job: WEATHER_JOB,
    first: border(thread),
    count: border(thread + 1) - border(thread),
    after: [],
  }));
}

function botsIn(grid: Grid, { firstRow, rows }: Band, rowStep: number, height: number): number {
  let bots = 0;
  for (let row = 0; row < rows; row++) {
    bots += grid.view.getUint16(ROW_POPULATION + modulo(firstRow + row * rowStep, height) * 2, true);
  }
  return bots;
}

/** Crowded bands start first, so that the tick ends on light ones and the threads finish together. */
export function turnTasks(grid: Grid, { bands, rowStep }: TurnOrder, height: number): Task[] {
  const neighbours = (index: number): number[] => [modulo(index - 1, bands.length), (index + 1) % bands.length];
  // A band is as urgent as the most work that waits on it in a chain.
  const urgency = bands.map((band) => botsIn(grid, band, rowStep, height) + 1);
  for (const phase of [1, 0]) {
    bands.forEach((band, index) => {
      if (band.phase !== phase) return;
      urgency[index] += Math.max(...neighbours(index).map((next) => (bands[next].phase > phase ? urgency[next] : 0)));
    });
  }
  const queue = bands.map((_, index) => index).sort((a, b) => urgency[b] - urgency[a]);
  const position: number[] = [];
  return queue.map((index, at) => {
    position[index] = at;
    const earlier = neighbours(index).filter((other) => bands[other].phase < bands[index].phase);
    return {
      job: TURNS_JOB,
      first: bands[index].firstRow,
      count: bands[index].rows,
      after: earlier.map((other) => position[other]),
    };
  });
}
