// The texts and lists that a lesson's file is made of.
import { InputError, quoted, within } from '../../core/errors.ts';
import { formatCount } from '../../core/numbers.ts';
import { recordOf, textOf } from '../fields.ts';

export const LONGEST_LABEL = 200;
const LONGEST_TEXT = 5000;
const NAME = /^\p{L}[\p{L}\p{M}\p{N}_]{0,39}$/u;

/** A list of texts is read as paragraphs. */
export function wordsOf(key: string, given: unknown, longest: number = LONGEST_TEXT): string {
  const paragraphs = [given ?? ''].flat().map((each) => textOf(key, each).trim());
  const text = paragraphs.join('\n').trim();
  if (text === '') throw new InputError(`${key} is missing.`);
  if (text.length > longest) throw new InputError(`${key} has ${formatCount(longest)} characters at most.`);
  return text;
}

function checkCount(key: string, count: number, least: number, most: number): void {
  if (count < least || count > most) {
    throw new InputError(`${key} must have from ${least} to ${most} entries, not ${formatCount(count)}.`);
  }
}

export function listOf<Item>(
  key: string,
  given: unknown,
  [least, most]: readonly [number, number],
  read: (entry: unknown) => Item,
): Item[] {
  const entries = given ?? [];
  if (!Array.isArray(entries)) throw new InputError(`${key} must be a list, not ${quoted(given)}.`);
  checkCount(key, entries.length, least, most);
  return entries.map((entry, index) => within(`Entry ${index + 1} of ${key}`, () => read(entry)));
}

/** An object whose keys are names that a figure can use. */
export function namedOf<Item>(
  key: string,
  given: unknown,
  most: number,
  read: (name: string, entry: unknown) => Item,
): Item[] {
  const entries = Object.entries(recordOf(key, given));
  checkCount(key, entries.length, 1, most);
  return entries.map(([name, entry], index) => {
    if (!NAME.test(name)) {
      throw new InputError(
        `${quoted(name)} cannot be a name in ${key}. Start with a letter, and use up to 40 letters, digits and _.`,
      );
    }
    if (entries.findIndex(([other]) => other.toLowerCase() === name.toLowerCase()) < index) {
      throw new InputError(`${name} is given twice in ${key}.`);
    }
    return within(`${key}.${name}`, () => read(name, entry));
  });
}
