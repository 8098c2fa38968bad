// Shares a tick out among threads. None of it changes the result. Each thread has a stretch of rows with an equal
// share of the creatures, and mostly keeps to it, since rows that change cores must change caches too.
import type { BandOrder } from './bands.ts';
import type { Task } from './task-board.ts';

/** Scanning a row costs about as much as one creature for this many cells. */
const CELLS_PER_CREATURE = 128;

/** For a job that costs the same in every row, and in which rows do not touch each other. */
export function evenTasks(job: number, height: number, threads: number): Task[] {
  const border = (thread: number): number => Math.floor((thread * height) / threads);
  return Array.from({ length: threads }, (_, thread) => ({
    job,
    first: border(thread),
    count: border(thread + 1) - border(thread),
    thread,
    before: [],
  }));
}

export class BandSchedule {
  private readonly emptyRowCost: number;
  /** The thread of each row. */
  private readonly owners: Uint8Array;

  constructor(
    /** The kernel's job that runs the turns of a band. */
    private readonly job: number,
    /** The creatures in each row, which the kernel keeps roughly up to date. */
    private readonly populations: Uint16Array,
    width: number,
    private readonly threads: number,
  ) {
    this.emptyRowCost = Math.ceil(width / CELLS_PER_CREATURE);
    this.owners = new Uint8Array(populations.length);
  }

  tasks(order: BandOrder): Task[] {
    return this.threads === 1 ? this.phaseByPhase(order) : this.shareOutBands(order);
  }

  /** One thread has nothing to share out, and is spared the planning. */
  private phaseByPhase({ bands }: BandOrder): Task[] {
    const tasks: Task[] = [];
    for (let now = 0; tasks.length < bands.length; now++) {
      for (const { firstRow, rows, phase } of bands) {
        if (phase === now) tasks.push({ job: this.job, first: firstRow, count: rows, thread: 0, before: [] });
      }
    }
    return tasks;
  }

  private shareOutRows(): void {
    const { populations, emptyRowCost, owners, threads } = this;
    const height = populations.length;
    let total = height * emptyRowCost;
    for (let y = 0; y < height; y++) total += populations[y];
    for (let y = 0, cost = 0; y < height; cost += populations[y++] + emptyRowCost) owners[y] = (cost * threads) / total;
  }

  /**
   * A band waits only for its two neighbours, which gives the same bytes as whole phases in turn with no thread idle at
   * a barrier. Those with most work waiting on them go first, so that the tick ends on light ones.
   */
  private shareOutBands({ bands, rowStep }: BandOrder): Task[] {
    this.shareOutRows();
    const { populations } = this;
    const height = populations.length;
    const urgency: number[] = [];
    const fullestRows = bands.map(({ firstRow, rows }, index) => {
      let fullest = firstRow;
      let creatures = 1;
      for (let row = 0; row < rows; row++) {
        const y = (firstRow + height + row * rowStep) % height;
        creatures += populations[y];
        if (populations[y] > populations[fullest]) fullest = y;
      }
      urgency[index] = creatures;
      return fullest;
    });
    const waiters = bands.map(({ phase }, index) =>
      [(index + bands.length - 1) % bands.length, (index + 1) % bands.length].filter(
        (other) => bands[other].phase > phase,
      ),
    );
    for (const phase of [1, 0]) {
      bands.forEach((band, index) => {
        if (band.phase === phase) urgency[index] += Math.max(0, ...waiters[index].map((other) => urgency[other]));
      });
    }
    const queue = bands.map((_, index) => index).sort((a, b) => urgency[b] - urgency[a]);
    return queue.map((index) => ({
      job: this.job,
      first: bands[index].firstRow,
      count: bands[index].rows,
      thread: this.owners[fullestRows[index]],
      before: waiters[index].map((other) => queue.indexOf(other)),
    }));
  }
}
