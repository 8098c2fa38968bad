// Opens the world of one run with its whole history, running it again if its file was not kept.
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { worldFileOf } from '../../experiments/checkpoint.ts';
import { FILES, type Results } from '../../experiments/folder.ts';
import { describeRun, firstTickOf } from '../../experiments/plan.ts';
import { defaultJobs, runTasks } from '../../experiments/tasks.ts';
import type { JobContext } from '../../jobs/job-list.ts';
import type { Host } from '../host.ts';

export async function openRun(host: Host, results: Results, run: number, job: JobContext<never>): Promise<boolean> {
  const { folder, plan, journal } = results;
  const result = journal.resultOf(run);
  const title = describeRun(plan, run);
  if (!result) throw new InputError(`Run ${run} has no result.`);
  const kept = worldFileOf(join(folder, FILES.worlds), run);
  if (existsSync(kept)) return (await host.openCopy(kept, title, job.signal)) === 'opened';
  const scratch = mkdtempSync(join(tmpdir(), 'vivarium-run-'));
  try {
    const settings = { unfinished: join(scratch, FILES.unfinished), worlds: scratch, cores: defaultJobs(1) };
    await runTasks(
      { plan, kind: 'run', settings },
      {
        tasks: [run],
        threads: 1,
        signal: job.signal,
        onTick: (tick) => job.report({ share: (tick - firstTickOf(plan)) / plan.ticks }),
        onResult({ digest }) {
          if (digest !== result.digest) throw new Error(`${title} did not end as its results say.`);
        },
      },
    );
    job.signal.throwIfAborted();
    return (await host.openCopy(worldFileOf(scratch, run), title, job.signal)) === 'opened';
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
