// Does the runs that a folder still lacks. Both the command line and the app call it.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { sum } from '../core/sums.ts';
import { FILES, type Results } from './folder.ts';
import type { Entry } from './journal.ts';
import { firstTickOf } from './plan.ts';
import { sizeOfShard, workOrder } from './shard.ts';
import { type ParallelOptions, runTasks } from './tasks.ts';

/** No time left is estimated before this, since start-up would distort it. */
const SETTLING_MS = 1000;

export interface SweepProgress {
  readonly runs: number;
  /** The number of runs that have a result or have failed. */
  readonly ended: number;
  readonly share: number;
  readonly secondsLeft: number | null;
}

export interface SweepOptions extends ParallelOptions<SweepProgress> {
  onEntry?(entry: Entry): void;
}

/** Runs that failed last time are tried again. */
export const runsToDo = ({ plan, shard, journal }: Results): number[] =>
  [...workOrder(plan, shard)].filter((run) => !journal.has(run));

class Pace {
  private readonly begun: number = performance.now();
  /** How far each run that is under way has come, from 0 to 1. */
  private readonly underWay = new Map<number, number>();
  /** The work, in runs, that was done before this sweep began. */
  private headStart: number;

  constructor(
    private readonly runs: number,
    private ended: number,
  ) {
    this.headStart = ended;
  }

  advance(run: number, share: number): void {
    if (!this.underWay.has(run)) this.headStart += share;
    this.underWay.set(run, share);
  }

  end(run: number): void {
    this.underWay.delete(run);
    this.ended++;
  }

  get progress(): SweepProgress {
    const { runs, ended, headStart } = this;
    const done = ended + sum(this.underWay.values());
    const spentMs = performance.now() - this.begun;
    const isKnown = spentMs > SETTLING_MS && done > headStart;
    const secondsLeft = isKnown ? ((runs - done) * spentMs) / (done - headStart) / 1000 : null;
    return { runs, ended, share: done / runs, secondsLeft };
  }
}

/** The caller holds the folder's lock. Once the signal is aborted, it returns as soon as the checkpoints are written. */
export async function sweep(results: Results, options: SweepOptions): Promise<void> {
  const { jobs, signal, onProgress, onEntry } = options;
  const { folder, plan, shard, journal } = results;
  const runs = runsToDo(results);
  const unfinished = join(folder, FILES.unfinished);
  const pace = new Pace(sizeOfShard(plan, shard), journal.finished);
  const store = (entry: Entry): void => {
    journal.append(entry);
    pace.end(entry.run);
    onEntry?.(entry);
    onProgress?.(pace.progress);
  };
  onProgress?.(pace.progress);
  const settings = {
    unfinished,
    worlds: plan.keep.worlds ? join(folder, FILES.worlds) : null,
    // With fewer runs than jobs, the cores left over go into the runs themselves.
    cores: Math.max(1, Math.floor(jobs / Math.max(1, runs.length))),
  };
  await runTasks(
    { plan, kind: 'run', settings },
    {
      tasks: runs,
      threads: jobs,
      signal,
      onTick(tick, run) {
        pace.advance(run, (tick - firstTickOf(plan)) / plan.ticks);
        onProgress?.(pace.progress);
      },
      onResult: store,
      onFailure: ({ message }, run) => store({ run, failure: message }),
    },
  );
  if (!signal?.aborted) rmSync(unfinished, { recursive: true, force: true });
}
