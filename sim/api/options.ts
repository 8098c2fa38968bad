// A script may be plain JavaScript, so what it passes is checked as a user's file is.
import { InputError, quoted, unknownName } from '../core/errors.ts';
import { isRecord } from '../core/scene-lists.ts';

export function checkOptionNames(options: unknown, names: readonly string[], what: string = 'option'): void {
  if (!isRecord(options)) throw new InputError(`The ${what}s must be an object, not ${quoted(options)}.`);
  const stray = Object.keys(options).find((name) => !names.includes(name));
  if (stray !== undefined) throw unknownName(what, stray, names);
}

export function checkText(name: string, given: unknown): void {
  if (typeof given !== 'string') throw new InputError(`${name} must be text, not ${quoted(given)}.`);
}
