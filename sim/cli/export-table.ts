import { checkOutput, extensionOf, isSameFile } from '../api/outputs.ts';
import { InputError } from '../core/errors.ts';
import { counted } from '../core/words.ts';
import { writeTable } from '../export/csv.ts';
import { NEWICK_EXTENSION, writeNewick } from '../export/newick.ts';
import { checkFlags, type TableOptions, withTable } from '../export/tables/read.ts';
import { tableNamed } from '../export/tables/registry.ts';
import { branchNamed } from '../history/branches.ts';
import { checkPages } from '../history/database.ts';
import { WorldFile } from '../history/world-file.ts';
import { print, warn } from './print.ts';
import { barLine, StatusLine } from './status-line.ts';

export interface TableFlags extends TableOptions {
  readonly out: string;
  readonly what?: string;
  readonly branch?: string;
  readonly force?: boolean;
}

export function exportTable(path: string, options: TableFlags): void {
  const isNewick = extensionOf(options.out) === NEWICK_EXTENSION;
  const spec = tableNamed(options.what ?? (isNewick ? 'phylogeny' : 'stats'));
  checkFlags(spec, options);
  if (isSameFile(path, options.out)) throw new InputError(`--out names the world file itself: ${path}.`);
  if (isNewick && !('isTree' in spec)) throw new InputError('Only --what phylogeny can be written as Newick.');
  checkOutput(options.out, ['.csv', NEWICK_EXTENSION], options.force === true);
  const line = new StatusLine();
  const notes: string[] = [];
  const replay = {
    threads: { spareCores: 0 },
    onDamage: warn,
    onProgress: (share: number): void => line.show((seconds) => `Replaying ${barLine(share, seconds)}`),
    onNote: (note: string): void => void notes.push(note),
  };
  const rows = WorldFile.read(path, (file) => {
    const branch = branchNamed(file, options.branch);
    checkPages(file);
    try {
      return withTable(file, branch, spec, options, replay, (table) =>
        (isNewick ? writeNewick : writeTable)(options.out, table),
      );
    } finally {
      line.clear();
    }
  });
  print([...notes, `Wrote ${counted(rows, isNewick ? 'genotype' : 'row')} to ${options.out}.`].join('\n'));
}
