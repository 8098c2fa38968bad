// Writes tables on a thread, since for a large experiment that would stall the open world.

import { readResults, withFolder } from '../../experiments/folder.ts';
import { copyRuns } from '../../experiments/merge.ts';
import type { Plan } from '../../experiments/plan.ts';
import { writeTables } from '../../experiments/tables.ts';
import { serveWork } from '../../jobs/thread.ts';

export interface TablesInput {
  readonly folder: string;
  readonly plan: Plan;
  /** A new folder to copy the results to. Without it, the caller holds the lock of `folder`. */
  readonly copy?: string;
}

await serveWork(async ({ folder, plan, copy }: TablesInput) => {
  const source = await readResults(folder, plan);
  if (copy === undefined) return writeTables(source, false);
  return withFolder({ folder: copy, plan, shard: source.shard }, async (target) => {
    await copyRuns(source, target);
    return writeTables(target, true);
  });
});
