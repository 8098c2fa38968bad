// The objects in a plan, whose keys are read in any letter case.
import { InputError, knownName, quoted } from '../core/errors.ts';
import { isRecord } from '../core/scene-lists.ts';

export function recordOf(what: string, given: unknown): Record<string, unknown> {
  if (given === undefined) return {};
  if (!isRecord(given)) throw new InputError(`${what} must be an object, not ${quoted(given)}.`);
  return given;
}

/** Returns the fields with each key in its proper spelling. A null counts as a missing key. */
export function fieldsOf<Key extends string>(
  what: string,
  given: unknown,
  keys: readonly Key[],
  noun: string = 'key',
): Partial<Record<Key, unknown>> {
  const fields: Partial<Record<Key, unknown>> = {};
  for (const [typed, value] of Object.entries(recordOf(what, given))) {
    const key = knownName(noun, typed, keys);
    if (key in fields) throw new InputError(`${key} is given twice.`);
    fields[key] = value ?? undefined;
  }
  return fields;
}

export function textOf(what: string, given: unknown): string {
  if (typeof given !== 'string') throw new InputError(`${what} must be text, not ${quoted(given)}.`);
  return given;
}

export function required(key: string, given: unknown, example: string): unknown {
  if (given === undefined) throw new InputError(`${key} is missing. Write, for example, "${key}": ${example}.`);
  return given;
}
