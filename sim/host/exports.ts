import { writeTable } from '../export/csv.ts';
import { withTable } from '../export/tables/read.ts';
import { checkHasTable, tableNamed } from '../export/tables/registry.ts';
import { writeLandFile } from '../files/land-file.ts';
import { writeSceneFile } from '../files/scene-file.ts';
import type { Simulation } from '../history/simulation.ts';
import type { Exported } from './messages.ts';

/** Returns sentences on any damage that was found. */
export function exportFrom({ world, history, position }: Simulation, path: string, what: Exported): string {
  const notices: string[] = [];
  if (what === 'scene') writeSceneFile(path, world);
  else if (what === 'land') writeLandFile(path, world);
  else {
    const spec = tableNamed(what);
    const options = { threads: 1, onDamage: (notice: string): void => void notices.push(notice) };
    checkHasTable(world.kind, spec);
    if ('ofMoment' in spec) writeTable(path, spec.ofMoment(world));
    else withTable(history, position.branch, spec, {}, options, (table) => writeTable(path, table));
  }
  return notices.join(' ');
}
