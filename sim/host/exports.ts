import { formatCount } from '../core/numbers.ts';
import { TICKS } from '../core/setup.ts';
import { writeDiaryCsv, writeGenealogyCsv } from '../export/history-csv.ts';
import { writeStatsCsv } from '../export/stats-csv.ts';
import { writeLandFile } from '../files/land-file.ts';
import { writeSceneFile } from '../files/scene-file.ts';
import type { Simulation } from '../history/simulation.ts';
import type { Exported } from './messages.ts';

const ALL_TICKS = { from: 0, to: TICKS.max, every: 1 } as const;

/** Returns a sentence on what the file lacks, or nothing. */
export function exportFrom({ world, history, position }: Simulation, path: string, what: Exported): string {
  if (what === 'scene') writeSceneFile(path, world);
  else if (what === 'land') writeLandFile(path, world);
  else if (what === 'diary') writeDiaryCsv(path, history, position.branch, ALL_TICKS);
  else if (what !== 'stats') writeGenealogyCsv(path, world, what);
  const gaps = what === 'stats' && writeStatsCsv(path, history, position.branch, ALL_TICKS).gaps;
  if (!gaps) return '';
  const range = `${formatCount(gaps.from)} and ${formatCount(gaps.to)}`;
  return `It lacks ${formatCount(gaps.rows)} thinned-out ticks between ${range}. The command “vivarium export” refills them by replay.`;
}
