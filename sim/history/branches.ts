// Finding, making, naming and erasing branches. Functions that write must be called within a transaction.

import { InputError, quoted, unknownName } from '../core/errors.ts';
import { readNumber } from '../core/numbers.ts';
import { type Branch, ownerOf, type Position } from './branch-path.ts';
import type { WorldFile } from './world-file.ts';

/**
 * Finds a branch as the user typed it: by its name in any letter case, else by its number, as `2` or `Branch 2`. With
 * none, the last used.
 */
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
  const found = named[0] ?? branches.find(({ id }) => [`${id}`, `branch ${id}`].includes(wanted));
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

/** Returns the new branch. A name that is taken gets a number. */
export function forkBranch(file: WorldFile, at: Position, wanted: string): number {
  const taken = new Set(file.branches().map(({ name }) => name.toLowerCase()));
  const nextId = 'UPDATE settings SET last_branch_id = last_branch_id + 1 RETURNING last_branch_id';
  const id = Number(file.db.prepare(nextId).pluck().get());
  let name = wanted;
  for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${wanted} (${number})`;
  file.db
    .prepare('INSERT INTO branches (id, name, parent, fork_tick, fork_edits, last_tick) VALUES (?, ?, ?, ?, ?, ?)')
    .run(id, name, ownerOf(file.branchPath(at.branch), at), at.tick, at.edits, at.tick);
  return id;
}

/** Whether deleting it would lose nothing. */
export function isBare(file: WorldFile, id: number): boolean {
  const { parent, forkTick, lastTick } = file.branch(id);
  const sql = `SELECT 1 FROM edits WHERE branch = @id UNION ALL SELECT 1 FROM diary WHERE branch = @id
    UNION ALL SELECT 1 FROM snapshots WHERE branch = @id AND name IS NOT NULL UNION ALL SELECT 1 FROM branches WHERE parent = @id`;
  return parent !== null && lastTick === forkTick && file.db.prepare(sql).get({ id }) === undefined;
}

const TABLES_BY_BRANCH: readonly string[] = ['generations', 'edits', 'snapshots', 'diary'];

function deleteRowsAfter({ db, editReader }: WorldFile, after: Position): void {
  const isLater: Readonly<Record<string, string>> = {
    generations: 'tick > @tick',
    edits: '(tick, number) > (@tick, @edits)',
  };
  for (const table of TABLES_BY_BRANCH) {
    db.prepare(
      `DELETE FROM ${table} WHERE branch = @branch AND (${isLater[table] ?? 'tick > @tick OR edits > @edits'})`,
    ).run(after);
  }
  editReader.forgetAfter(after.branch, after.edits);
}

/** The child that forked last. It takes over a deleted branch's rows, which all the children share. */
const heirOf = (branches: readonly Branch[], id: number): Branch | undefined =>
  branches
    .filter(({ parent }) => parent === id)
    .sort((a, b) => b.forkTick - a.forkTick || b.forkEdits - a.forkEdits)[0];

/** The branches as they are once one of them has gone. Each keeps its id. */
export function withoutBranch(branches: readonly Branch[], id: number): Branch[] {
  const gone = branches.find((each) => each.id === id);
  const heir = heirOf(branches, id);
  const others = branches.filter((each) => each !== gone);
  if (!gone || !heir) return others;
  return others.map((each) => {
    if (each === heir) return { ...each, parent: gone.parent, forkTick: gone.forkTick, forkEdits: gone.forkEdits };
    return each.parent === id ? { ...each, parent: heir.id } : each;
  });
}

/** Deletes a branch for good, with all that happened only on it. */
export function eraseBranch(file: WorldFile, id: number): void {
  const { db } = file;
  const branches = file.branches();
  const heir = heirOf(branches, id);
  deleteRowsAfter(file, { branch: id, tick: heir?.forkTick ?? -1, edits: heir?.forkEdits ?? -1 });
  if (heir) {
    for (const table of TABLES_BY_BRANCH)
      db.prepare(`UPDATE ${table} SET branch = ? WHERE branch = ?`).run(heir.id, id);
    file.editReader.forget(heir.id);
    const move = db.prepare(
      'UPDATE branches SET parent = @parent, fork_tick = @forkTick, fork_edits = @forkEdits WHERE id = @id',
    );
    for (const branch of withoutBranch(branches, id)) move.run(branch);
    db.prepare(
      `UPDATE branches SET (thinning_span, thinned_to) =
        (SELECT thinning_span, min(thinned_to, ?) FROM branches WHERE id = ?) WHERE id = ?`,
    ).run(heir.forkTick, id, heir.id);
  }
  db.prepare('DELETE FROM branches WHERE id = ?').run(id);
}

/** Whether the last edit before `end`, the end of its branch, has no later tick, branch or named snapshot that depends on it. */
export function isDroppableEdit(file: WorldFile, end: Position): boolean {
  const sql = `SELECT 1 FROM edits WHERE branch = @branch AND tick = @tick AND number = @edits
    AND NOT EXISTS (SELECT 1 FROM branches WHERE parent = @branch AND fork_edits >= @edits)
    AND NOT EXISTS (SELECT 1 FROM snapshots WHERE branch = @branch AND edits >= @edits AND name IS NOT NULL)`;
  return file.db.prepare(sql).get(end) !== undefined;
}

/** Makes `end` the last moment of its branch, by dropping the edits after it. Notes stay. */
export function dropEditsAfter(file: WorldFile, end: Position): void {
  file.db.prepare('UPDATE diary SET edits = @edits WHERE branch = @branch AND edits > @edits').run(end);
  deleteRowsAfter(file, end);
}
