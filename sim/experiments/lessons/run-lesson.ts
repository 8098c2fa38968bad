// Runs a lesson's replicates, as a sweep that keeps its results in memory.
import { randomInt } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SEEDS } from '../../core/setup.ts';
import { mean } from '../../core/sums.ts';
import type { RunResult } from '../journal.ts';
import { firstTickOf, type Plan } from '../plan.ts';
import { type ParallelOptions, runTasks } from '../tasks.ts';
import type { Lesson } from './lesson.ts';
import { type Report, reportOf } from './report.ts';

export const runsIn = ({ groups }: Lesson): number => groups.length * groups[0].plan.seeds.length;

/** From the whole range, so that no two learners are likely to share a run. */
export const drawFirstSeed = (lesson: Lesson): number => randomInt(SEEDS.max - runsIn(lesson));

/** Every run of every group has a seed of its own, counted on from `firstSeed`. */
export async function runLesson(lesson: Lesson, firstSeed: number, options: ParallelOptions): Promise<Report> {
  const { jobs, signal, onProgress } = options;
  const unfinished = mkdtempSync(join(tmpdir(), 'vivarium-lesson-'));
  const shares = new Array<number>(runsIn(lesson)).fill(0);
  const runGroup = async (plan: Plan): Promise<RunResult[]> => {
    const results: RunResult[] = [];
    const advance = (run: number, share: number): void => {
      shares[plan.seeds[run - 1] - firstSeed] = share;
      onProgress?.(mean(shares));
    };
    await runTasks(
      { plan, kind: 'run', settings: { unfinished, worlds: null, cores: 1 } },
      {
        tasks: plan.seeds.map((_, index) => index + 1),
        threads: jobs,
        signal,
        onTick: (tick, run) => advance(run, (tick - firstTickOf(plan)) / plan.ticks),
        onResult(result) {
          results[result.run - 1] = result;
          advance(result.run, 1);
        },
      },
    );
    signal?.throwIfAborted();
    return results;
  };
  try {
    const groups = [];
    for (const [index, { plan: model }] of lesson.groups.entries()) {
      const plan = { ...model, seeds: model.seeds.map((_, run) => firstSeed + index * model.seeds.length + run) };
      groups.push({ plan, results: await runGroup(plan) });
    }
    return reportOf(lesson, groups);
  } finally {
    rmSync(unfinished, { recursive: true, force: true });
  }
}
