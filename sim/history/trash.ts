// What the user deletes is first only listed in the trash, with its rows left in place, so that it can be brought back
// whatever has happened since. Functions that write must be called within a transaction.
import * as z from 'zod/mini';
import { InputError, quoted } from '../core/errors.ts';
import { type Branch, isOnPath, type Position } from './branch-path.ts';
import { eraseBranch, withoutBranch } from './branches.ts';
import { formatOf, giveBackFreePages } from './database.ts';
import { renamerOf } from './family-names.ts';
import { noLongerThere, type Snapshot, type StoredEntry, type WorldFile } from './world-file.ts';

export const ITEM_KINDS = ['branch', 'snapshot', 'note'] as const;

/** Something that the user can delete. */
export interface Item {
  readonly kind: (typeof ITEM_KINDS)[number];
  readonly id: number;
}

export interface TrashedItem extends Item {
  /** Says what was deleted. */
  readonly text: string;
}

const TRASH = z.array(z.object({ kind: z.enum(ITEM_KINDS), id: z.int(), name: z.string() }));

/** In the order of their deletion. */
export function trashOf(file: WorldFile): TrashedItem[] {
  if (formatOf(file.db) < 3) return [];
  const sql = `SELECT kind, id, CASE kind
      WHEN 'branch' THEN (SELECT name FROM branches WHERE id = trash.id)
      WHEN 'snapshot' THEN (SELECT name FROM snapshots WHERE id = trash.id)
      ELSE (SELECT iif(length(text) > 60, substr(text, 1, 59) || '…', text) FROM diary WHERE id = trash.id) END name
    FROM trash ORDER BY position`;
  return file
    .readChecked('trash', () => TRASH.parse(file.db.prepare(sql).all()))
    .map(({ kind, id, name }) => ({ kind, id, text: `Deleted the ${kind} “${name}”` }));
}

const trashedIds = (file: WorldFile, kind: Item['kind']): number[] =>
  trashOf(file)
    .filter((item) => item.kind === kind)
    .map(({ id }) => id);

/** The branches as they will be once the trash is emptied. */
export const keptBranches = (file: WorldFile): Branch[] =>
  trashedIds(file, 'branch').reduce(withoutBranch, file.branches());

export function keptBranch(file: WorldFile, id: number): Branch {
  const branch = keptBranches(file).find((each) => each.id === id);
  if (!branch) throw noLongerThere('branch');
  return branch;
}

/** The branch of a moment. If that branch is in the trash, another whose path includes the moment. */
export function keptOwnerOf(
  file: WorldFile,
  moment: Position,
  kept: Branch[] = keptBranches(file),
): number | undefined {
  return (kept.find(({ id }) => id === moment.branch) ?? kept.find(({ id }) => isOnPath(file.branchPath(id), moment)))
    ?.id;
}

export interface NamedSnapshot extends Snapshot {
  readonly name: string;
  /** As `keptOwnerOf` gives it. */
  readonly keptBranch: number;
}

export function keptSnapshots(file: WorldFile): NamedSnapshot[] {
  const trashed = trashedIds(file, 'snapshot');
  const kept = keptBranches(file);
  return file.snapshots().flatMap(({ name, ...snapshot }) => {
    if (name === null || trashed.includes(snapshot.id)) return [];
    const owner = keptOwnerOf(file, snapshot, kept);
    return owner === undefined ? [] : [{ ...snapshot, name, keptBranch: owner }];
  });
}

export function keptSnapshot(file: WorldFile, id: number): NamedSnapshot {
  const snapshot = keptSnapshots(file).find((each) => each.id === id);
  if (!snapshot) throw noLongerThere('snapshot');
  return snapshot;
}

/** The events and notes of a branch and its past, in order. The events have the user's names for families. */
export function keptEntries(file: WorldFile, branch: number): StoredEntry[] {
  const trashed = trashedIds(file, 'note');
  const renamed = renamerOf(file);
  return file
    .diary(file.branchPath(branch))
    .filter(({ id }) => !trashed.includes(id))
    .map((entry) => (entry.family === null ? entry : { ...entry, text: renamed(entry.text) }));
}

const isNameTaken = (file: WorldFile, { id, name }: Pick<Branch, 'id' | 'name'>): boolean =>
  keptBranches(file).some((other) => other.id !== id && other.name.toLowerCase() === name.toLowerCase());

export function renameBranch(file: WorldFile, id: number, name: string): void {
  keptBranch(file, id);
  if (isNameTaken(file, { id, name })) throw new InputError(`Another branch is called ${quoted(name)} already.`);
  file.db.prepare('UPDATE branches SET name = ? WHERE id = ?').run(name, id);
}

function checkKept(file: WorldFile, { kind, id }: Item): void {
  if (kind === 'branch') keptBranch(file, id);
  else if (kind === 'snapshot') keptSnapshot(file, id);
  else {
    // The world's own entries cannot be deleted.
    const isNote = file.db.prepare('SELECT 1 FROM diary WHERE id = ? AND kind = ?').get(id, kind) !== undefined;
    if (!isNote || trashedIds(file, kind).includes(id)) throw noLongerThere(kind);
  }
}

export function moveToTrash(file: WorldFile, item: Item): void {
  checkKept(file, item);
  file.db.prepare('INSERT INTO trash (kind, id) VALUES (?, ?)').run(item.kind, item.id);
}

export function takeFromTrash(file: WorldFile, { kind, id }: Item): void {
  const { changes } = file.db.prepare('DELETE FROM trash WHERE kind = ? AND id = ?').run(kind, id);
  if (changes === 0) throw new InputError(`That ${kind} is not among the deleted.`);
  if (kind !== 'branch') return;
  // Another branch may have been given its name meanwhile.
  let { name } = file.branch(id);
  while (isNameTaken(file, { id, name })) name += ' (restored)';
  renameBranch(file, id, name);
}

/** A snapshot only loses its name, after which it may be thinned out like any other. */
export function emptyTrash(file: WorldFile): void {
  const { db } = file;
  // The current branch can be in the trash, if the command line went on with it in a working copy left by a crash.
  const branches = trashedIds(file, 'branch').filter((id) => id !== file.cursor().branch);
  db.exec(`
    UPDATE snapshots SET name = NULL WHERE id IN (SELECT id FROM trash WHERE kind = 'snapshot');
    DELETE FROM diary WHERE id IN (SELECT id FROM trash WHERE kind = 'note');
    DELETE FROM trash`);
  for (const id of branches) eraseBranch(file, id);
  giveBackFreePages(db);
}
