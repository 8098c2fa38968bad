// Finding, making, naming and deleting branches. What writes must be called within a transaction.

import { InputError, quoted, unknownName } from '../core/errors.ts';
import { readNumber } from '../core/numbers.ts';
import { type Branch, ownerOf, type Position } from './line.ts';
import type { WorldFile } from './world-file.ts';

/** The branch that the user means: by its name in any letter case, else by its number. With none, the last used. */
export function branchNamed(file: WorldFile, typed: string | undefined): number {
  if (typed === undefined) return file.cursor().branch;
  const branches = file.branches();
  const wanted = typed.trim().toLowerCase();
  const named = branches.filter(({ name }) => name.toLowerCase() === wanted);
  if (named.length > 1) {
    throw new InputError(
      `Several branches are called ${quoted(typed)}. Choose by number: ${named.map(({ id }) => id).join(', ')}.`,
    );
  }
  const found = named[0] ?? branches.find(({ id }) => String(id) === wanted);
  if (!found)
    throw unknownName(
      'branch',
      typed,
      branches.map(({ name }) => name),
    );
  return found.id;
}

/** A tick of a branch as the user typed it, or else its last. `what` is what to call it in an error. */
export function momentAt(file: WorldFile, branch: number, what: string, typed: unknown): Position {
  const end = file.endOf(branch);
  const stored = { min: file.settings.firstTick, max: end.tick, whole: true };
  return { ...end, tick: readNumber(what, typed ?? end.tick, stored) };
}

/** Returns the new branch. */
export function forkBranch(file: WorldFile, at: Position): number {
  const branches = file.branches();
  const id = Math.max(...branches.map((branch) => branch.id)) + 1;
  let number = id;
  while (branches.some(({ name }) => name.toLowerCase() === `branch ${number}`)) number++;
  file.db
    .prepare('INSERT INTO branches (id, name, parent, fork_tick, fork_edits, last_tick) VALUES (?, ?, ?, ?, ?, ?)')
    .run(id, `Branch ${number}`, ownerOf(file.lineOf(at.branch), at), at.tick, at.edits, at.tick);
  return id;
}

export function renameBranch(file: WorldFile, id: number, name: string): void {
  if (file.branches().some((other) => other.id !== id && other.name.toLowerCase() === name.toLowerCase())) {
    throw new InputError(`Another branch is called ${quoted(name)} already.`);
  }
  file.db.prepare('UPDATE branches SET name = ? WHERE id = ?').run(name, file.branch(id).id);
}

/** Whether deleting it would lose nothing. */
export function isBare(file: WorldFile, id: number): boolean {
  const { parent, forkTick, lastTick } = file.branch(id);
  const sql = `SELECT 1 FROM edits WHERE branch = @id UNION ALL SELECT 1 FROM diary WHERE branch = @id
    UNION ALL SELECT 1 FROM snapshots WHERE branch = @id AND name IS NOT NULL UNION ALL SELECT 1 FROM branches WHERE parent = @id`;
  return parent !== null && lastTick === forkTick && file.db.prepare(sql).get({ id }) === undefined;
}

const TABLES_BY_BRANCH: readonly string[] = ['generations', 'edits', 'snapshots', 'diary'];

function deleteRowsAfter({ db }: WorldFile, after: Position): void {
  const isLater = { generations: 'tick > @tick', edits: 'number > @edits' } as Readonly<Record<string, string>>;
  for (const table of TABLES_BY_BRANCH) {
    db.prepare(
      `DELETE FROM ${table} WHERE branch = @branch AND (${isLater[table] ?? 'tick > @tick OR edits > @edits'})`,
    ).run(after);
  }
}

/**
 * Other branches may share its past. The last to leave it then inherits that past, and with it the number. Returns
 * the number that this heir had, or null.
 */
export function deleteBranch(file: WorldFile, id: number): number | null {
  const { db } = file;
  const children = file.branches().filter(({ parent }) => parent === id);
  const heir: Branch | undefined = children.sort((a, b) => b.forkTick - a.forkTick || b.forkEdits - a.forkEdits)[0];
  if (!heir && file.branch(id).parent === null) throw new InputError('The only branch cannot be deleted.');
  deleteRowsAfter(file, { branch: id, tick: heir?.forkTick ?? -1, edits: heir?.forkEdits ?? -1 });
  if (heir) {
    for (const table of [...TABLES_BY_BRANCH, 'settings'])
      db.prepare(`UPDATE ${table} SET branch = ? WHERE branch = ?`).run(id, heir.id);
    db.prepare('UPDATE branches SET parent = ? WHERE parent = ?').run(id, heir.id);
    db.prepare('UPDATE branches SET name = ?, last_tick = ?, thinned_to = min(thinned_to, ?) WHERE id = ?').run(
      heir.name,
      heir.lastTick,
      heir.forkTick,
      id,
    );
  }
  db.prepare('DELETE FROM branches WHERE id = ?').run(heir?.id ?? id);
  return heir?.id ?? null;
}

/** Whether the edit that led to `end`, the last moment of its branch, has no future and nothing else that rests on it. */
export function isLooseEdit(file: WorldFile, end: Position): boolean {
  const sql = `SELECT 1 FROM edits WHERE branch = @branch AND tick = @tick AND number = @edits
    AND NOT EXISTS (SELECT 1 FROM branches WHERE parent = @branch AND fork_edits >= @edits)
    AND NOT EXISTS (SELECT 1 FROM snapshots WHERE branch = @branch AND edits >= @edits AND name IS NOT NULL)`;
  return file.db.prepare(sql).get(end) !== undefined;
}

/** Makes `end` the last moment of its branch, by dropping loose edits. Notes stay. */
export function dropEditsAfter(file: WorldFile, end: Position): void {
  file.db.prepare('UPDATE diary SET edits = @edits WHERE branch = @branch AND edits > @edits').run(end);
  deleteRowsAfter(file, end);
}
