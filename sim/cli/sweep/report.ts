// How a sweep or a merge ends: its tables, what it says, and its exit status.

import { join } from 'node:path';
import { formatCount } from '../../core/numbers.ts';
import { counted } from '../../core/words.ts';
import { UNCORRECTED } from '../../experiments/first-events.ts';
import { FILES, type Results } from '../../experiments/folder.ts';
import { countRuns, writeTables } from '../../experiments/tables.ts';
import { type JsonOption, print, printJson, warn } from '../print.ts';

export interface ReportOptions extends JsonOption {
  readonly decimalComma?: boolean;
}

export const countedRuns = (count: number): string => counted(count, 'run');

/** Throws, once all is written, unless every run has a result. */
export function report(results: Results, options: ReportOptions, extra: object = {}): void {
  const files = writeTables(results, options.decimalComma === true);
  const counts = countRuns(results);
  const { runs, finished, failed, waiting } = counts;
  const failures = join(results.folder, FILES.failures);
  const stoppedShort = results.journal.troubles.size - failed;
  if (options.json) printJson({ world: results.plan.world, ...counts, ...extra, files });
  else print([`Finished ${formatCount(finished)} of ${countedRuns(runs)}. Wrote:`, ...files].join('\n  '));
  if (stoppedShort > 0) warn(`${countedRuns(stoppedShort)} could not go on to the last tick: see ${failures}.`);
  if (results.journal.isUncorrected) warn(UNCORRECTED);
  if (waiting > 0) throw new Error(`Stopped with ${countedRuns(waiting)} to go. The same command goes on from here.`);
  if (failed > 0) throw new Error(`${countedRuns(failed)} failed: see ${failures}. Sweeping again tries only those.`);
}
