import { InputError } from '../core/errors.ts';
import type { World } from '../core/world.ts';
import { diaryOf } from '../history/diary.ts';
import type { WorldFile } from '../history/world-file.ts';
import { writeCsv } from './csv.ts';
import type { TickRange } from './stats-csv.ts';

// The diary and the genealogy as CSV files. Each function returns the number of rows.

export function writeDiaryCsv(
  path: string,
  file: WorldFile,
  branch: number,
  { from, to }: Omit<TickRange, 'every'>,
): number {
  const entries = diaryOf(file, branch).filter(({ tick }) => tick >= from && tick <= to);
  return writeCsv(
    path,
    ['tick', 'kind', 'text'],
    entries.map(({ tick, kind, text }) => [tick, kind, text]),
  );
}

export function writeGenealogyCsv(path: string, world: World, what: 'phylogeny' | 'census'): number {
  if (!world.genealogy) throw new InputError(`A ${world.kind.name} world has no genotypes, and so no ${what}.`);
  const { header, rows } = world.genealogy[what]();
  return writeCsv(path, header, rows);
}
