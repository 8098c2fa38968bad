// The window's tables are made here, since most need a replay.
import type { Ancestor } from '../../core/descent.ts';
import { batched, writeNewFile } from '../../files/replace.ts';
import { explained } from '../../history/database.ts';
import { WorldFile } from '../../history/world-file.ts';
import { serveWork } from '../../jobs/thread.ts';
import { writeTable } from '../csv.ts';
import type { MadeTable } from '../messages.ts';
import { writeNewick } from '../newick.ts';
import { refillLine } from './lineage.ts';
import { type TableOptions, withTable } from './read.ts';
import { tableNamed } from './registry.ts';
import type { ReplayOptions } from './stretch.ts';

interface TableTask {
  readonly what: string;
  readonly options: TableOptions;
  /** A file that is not there yet. Without it, the rows are returned. */
  readonly out?: { readonly path: string; readonly isNewick: boolean };
}

export type Task = TableTask | { readonly kept: readonly Ancestor[] };

export type TableInput = Task & { readonly source: string; readonly branch: number };

const PROGRESS_MS = 100;

function makeTable(file: WorldFile, branch: number, task: TableTask, replay: ReplayOptions): MadeTable {
  const { what, options, out } = task;
  const notes: string[] = [];
  const note = (text: string): void => void notes.push(text);
  return withTable(file, branch, tableNamed(what), options, { ...replay, onDamage: note, onNote: note }, (table) => {
    const rows = out ? [] : [...table.rows];
    const write = (path: string, text: Iterable<string>): number => writeNewFile(path, batched(text));
    const count = out ? (out.isNewick ? writeNewick : writeTable)(out.path, table, write) : rows.length;
    return { header: table.header, rows, count, notes };
  });
}

await serveWork<TableInput, MadeTable | Ancestor[], number>(({ source, branch, ...task }, report) => {
  let reportedAt = 0;
  const onProgress = (share: number): void => {
    if (performance.now() - reportedAt < PROGRESS_MS) return;
    reportedAt = performance.now();
    report(share);
  };
  const replay = { threads: { spareCores: 1 }, onDamage: (): void => undefined, onProgress };
  // With no transaction round the whole, which would keep the running world from checkpointing its log.
  const file = WorldFile.open(source, 'read');
  try {
    return 'kept' in task ? refillLine(file, branch, task.kept, replay) : makeTable(file, branch, task, replay);
  } catch (error) {
    throw explained(source, error);
  } finally {
    file.db.close();
  }
});
