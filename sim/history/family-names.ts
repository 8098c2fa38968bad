// The names that the user gives to families. They hold for every tick and branch, so no snapshot has them.
import * as z from 'zod/mini';
import { formatOf } from './database.ts';
import type { WorldFile } from './world-file.ts';

export interface FamilyName {
  /** That of its clade. */
  readonly key: number;
  /** The name that the world gave it. */
  readonly original: string;
  readonly name: string;
}

const SYNTAX = /[\\^$.*+?()[\]{}|]/g;
const NAMES = z.array(z.object({ key: z.int(), original: z.string(), name: z.string() }));

export function familyNamesOf(file: WorldFile): FamilyName[] {
  const { db } = file;
  if (formatOf(db) < 3) return [];
  return file.readChecked('family names', () =>
    NAMES.parse(db.prepare('SELECT key, original, name FROM family_names').all()),
  );
}

export const namesByKey = (file: WorldFile): Map<number, string> =>
  new Map(familyNamesOf(file).map(({ key, name }) => [key, name]));

/** Call it within a transaction. */
export function storeFamilyName({ db }: WorldFile, named: FamilyName): void {
  const sql =
    named.name === named.original
      ? 'DELETE FROM family_names WHERE key = @key'
      : 'REPLACE INTO family_names VALUES (@key, @original, @name)';
  db.prepare(sql).run(named);
}

/** Gives a function that puts the user's name into a text that the world wrote about a family. */
export function renamerOf(file: WorldFile): (text: string) => string {
  const names = new Map(familyNamesOf(file).map(({ original, name }) => [original, name]));
  if (names.size === 0) return (text) => text;
  const originals = [...names.keys()].sort((a, b) => b.length - a.length).map((name) => name.replace(SYNTAX, '\\$&'));
  // A name with a number after it is that of another family.
  const pattern = new RegExp(`(?<![\\p{L}\\d])(?:${originals.join('|')})(?![\\p{L}\\d]| \\d)`, 'u');
  return (text) => text.replace(pattern, (name) => names.get(name) ?? name);
}
