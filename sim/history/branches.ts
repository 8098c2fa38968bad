import { InputError, quoted, unknownName } from '../core/errors.ts';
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
