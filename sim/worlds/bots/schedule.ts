// Shares a tick out among threads. None of it changes the result. Each thread has a stretch of rows with an equal
// share of the bots, and mostly keeps to it, since rows that change cores must change caches too.
import type { Task } from '../../core/task-board.ts';
import { modulo } from './geometry.ts';
import type { Grid } from './grid.ts';
import { HEADER, TURNS_JOB, WEATHER_JOB } from './layout.ts';
import type { TurnOrder } from './turn-order.ts';

/** Scanning a row costs about as much as one bot for this many cells. */
const CELLS_PER_BOT = 128;

/** Weather costs the same in every row. */
function shareOutWeather(height: number, threads: number): Task[] {
  const border = (thread: number): number => Math.floor((thread * height) / threads);
  return Array.from({ length: threads }, (_, thread) => ({
    job: WEATHER_JOB,
    first: border(thread),
    count: border(thread + 1) - border(thread),
    thread,
    before: [],
  }));
}

/** One thread has nothing to share out, and is spared the planning. */
function phaseByPhase({ bands }: TurnOrder): Task[] {
  const tasks: Task[] = [];
  for (let now = 0; tasks.length < bands.length; now++) {
    for (const { firstRow, rows, phase } of bands) {
      if (phase === now) tasks.push({ job: TURNS_JOB, first: firstRow, count: rows, thread: 0, before: [] });
    }
  }
  return tasks;
}

export class Schedule {
  readonly weatherTasks: readonly Task[];
  private readonly populations: Uint16Array;
  private readonly emptyRowCost: number;
  /** By row. */
  private readonly owners: Uint8Array;

  constructor(
    grid: Grid,
    width: number,
    private readonly height: number,
    private readonly threads: number,
  ) {
    this.weatherTasks = shareOutWeather(height, threads);
    this.populations = new Uint16Array(grid.bytes.buffer, HEADER.ROW_POPULATION, height);
    this.emptyRowCost = Math.ceil(width / CELLS_PER_BOT);
    this.owners = new Uint8Array(height);
  }

  private shareOutRows(): void {
    const { populations, emptyRowCost, owners, height, threads } = this;
    let total = height * emptyRowCost;
    for (let y = 0; y < height; y++) total += populations[y];
    for (let y = 0, cost = 0; y < height; cost += populations[y++] + emptyRowCost) owners[y] = (cost * threads) / total;
  }

  turnTasks(order: TurnOrder): Task[] {
    return this.threads === 1 ? phaseByPhase(order) : this.shareOutTurns(order);
  }

  /**
   * A band waits only for its two neighbours, which gives the same bytes as whole phases in turn with no thread idle at
   * a barrier. Those with most work waiting on them go first, so that the tick ends on light ones.
   */
  private shareOutTurns({ bands, rowStep }: TurnOrder): Task[] {
    this.shareOutRows();
    const { populations, height } = this;
    const urgency: number[] = [];
    const fullestRows = bands.map(({ firstRow, rows }, index) => {
      let [fullest, bots] = [firstRow, 1];
      for (let row = 0; row < rows; row++) {
        const y = (firstRow + height + row * rowStep) % height;
        bots += populations[y];
        if (populations[y] > populations[fullest]) fullest = y;
      }
      urgency[index] = bots;
      return fullest;
    });
    const waiters = bands.map(({ phase }, index) =>
      [modulo(index - 1, bands.length), (index + 1) % bands.length].filter((other) => bands[other].phase > phase),
    );
    for (const phase of [1, 0]) {
      bands.forEach((band, index) => {
        if (band.phase === phase) urgency[index] += Math.max(0, ...waiters[index].map((other) => urgency[other]));
      });
    }
    const queue = bands.map((_, index) => index).sort((a, b) => urgency[b] - urgency[a]);
    return queue.map((index) => ({
      job: TURNS_JOB,
      first: bands[index].firstRow,
      count: bands[index].rows,
      thread: this.owners[fullestRows[index]],
      before: waiters[index].map((other) => queue.indexOf(other)),
    }));
  }
}
