// Windows' shells leave * and ? to the program.
import { existsSync } from 'node:fs';
import { join, normalize, sep } from 'node:path';
import { escapePath, globSync } from 'tinyglobby';
import { InputError } from '../core/errors.ts';

const WILDCARD = /[*?]/;

/** Brackets and the like are part of many a folder's name, and so stand for themselves. */
const globOf = (name: string): string => name.replace(/[^*?]+/g, (plain) => escapePath(plain));

/** The folders that `path` stands for, in order of name. A path that exists, or has no wildcard, is left as it is. */
export function expandFolders(path: string): string[] {
  if (!WILDCARD.test(path) || existsSync(path)) return [path];
  const names = normalize(path).split(sep);
  const first = names.findIndex((name) => WILDCARD.test(name));
  const base = first === 0 ? '.' : names.slice(0, first).join(sep) + sep;
  const found = globSync(names.slice(first).map(globOf).join('/'), {
    cwd: base,
    onlyDirectories: true,
    expandDirectories: false,
    caseSensitiveMatch: process.platform !== 'win32',
  });
  if (found.length === 0) throw new InputError(`No folder matches ${path}.`);
  return found.sort().map((folder) => join(base, folder, '.'));
}
