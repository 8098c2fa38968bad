// Checks for the lists in a scene, which every world shares. Errors name the place, as in `founders[3].genome[12]`.
import * as z from 'zod/mini';
import { InputError, quoted, unknownName } from './errors.ts';
import { describeRange, formatCount } from './numbers.ts';

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Keys are read in any letter case. */
export function lowerKeys(record: Record<string, unknown>): Record<string, unknown> {
  const keys = Object.keys(record);
  if (keys.every((key) => key === key.toLowerCase())) return record;
  const lowered = keys.map((key) => key.toLowerCase());
  if (new Set(lowered).size < keys.length) {
    throw new InputError(`The key ${quoted(lowered.find((key, i) => lowered.lastIndexOf(key) > i))} is given twice.`);
  }
  return Object.fromEntries(keys.map((key, i) => [lowered[i], record[key]]));
}

const mustBe =
  (expected: string) =>
  ({ input }: { input?: unknown }): string =>
    input === undefined
      ? ' is missing.'
      : ` must be ${expected}, not ${typeof input === 'string' ? 'the text ' : ''}${quoted(input)}.`;

const isWholeFrom =
  (min: number, max: number) =>
  (value: unknown): boolean =>
    Number.isInteger(value) && Number(value) >= min && Number(value) <= max;

export function wholeNumber(min: number, max: number): z.ZodMiniType<number> {
  return z.custom<number>(isWholeFrom(min, max), {
    error: mustBe(describeRange({ min, max, whole: true })),
  });
}

export function numberFrom(min: number, max: number): z.ZodMiniType<number> {
  return z.custom<number>((value) => typeof value === 'number' && value >= min && value <= max, {
    error: mustBe(describeRange({ min, max, whole: false })),
  });
}

export function shortText(longest: number): z.ZodMiniType<string> {
  return z.custom<string>((value) => typeof value === 'string' && value.length <= longest, {
    error: mustBe(`text of up to ${longest} characters`),
  });
}

/** A check that is written as a function, whose refusal is told at the place of what it was given. */
export function refusing<Given, Checked>(check: (given: Given) => Checked): z.ZodMiniType<Checked, Given> {
  return z.transform((given: Given, context) => {
    try {
      return check(given);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      context.issues.push({ code: 'custom', message: `: ${error.message}`, input: given });
      return z.NEVER;
    }
  }) as z.ZodMiniType<Checked, Given>;
}

/** For what Vivarium itself wrote or asks, where no error needs words. */
export const NATURAL = z.int().check(z.gte(0));

export const trueOrFalse = (): z.ZodMiniType<boolean> => z.boolean({ error: mustBe('true or false') });

/** The length is checked first, so that a huge list is refused before its items are read. */
export function listOf<Item>(item: z.ZodMiniType<Item>, most: number): z.ZodMiniType<Item[]> {
  const short = z.custom<unknown>((value) => !Array.isArray(value) || value.length <= most, {
    error: ({ input }) => ` has ${(input as unknown[]).length} entries, and ${most} is the most.`,
  });
  return z.pipe(short, z.array(item, { error: mustBe('a list') }));
}

/** Genes and weights come by the million, so a good list is passed whole. Only a bad one is read item by item. */
export function wholeNumbers(min: number, max: number, most: number): z.ZodMiniType<number[]> {
  const fits = isWholeFrom(min, max);
  const isBad = (value: unknown): boolean => !fits(value);
  const byItem = listOf(wholeNumber(min, max), most);
  return z.transform((given: unknown, context) => {
    if (Array.isArray(given) && given.length <= most && given.findIndex(isBad) < 0) {
      return [...given];
    }
    for (const { message, path } of byItem.safeParse(given).error?.issues ?? []) {
      context.issues.push({ code: 'custom', message, path, input: given });
    }
    return z.NEVER;
  });
}

export function entry<Shape extends z.core.$ZodLooseShape>(
  shape: Shape,
): z.ZodMiniType<z.output<z.ZodMiniObject<Shape>>> {
  const strict: z.ZodMiniType = z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `: ${unknownName('key', issue.keys[0], Object.keys(shape)).message}`
        : mustBe('an object')(issue),
  });
  const anyCase = z.transform((value: unknown): unknown => (isRecord(value) ? lowerKeys(value) : value));
  return z.pipe(anyCase, strict) as z.ZodMiniType<z.output<z.ZodMiniObject<Shape>>>;
}

/** An error begins with `name`, which may be empty, and the place within the item. */
export function readItem<Item>(name: string, given: unknown, item: z.ZodMiniType<Item>): Item {
  const result = item.safeParse(given);
  if (result.success) return result.data;
  // A misspelt key also makes the right one missing; the misspelling is the cause.
  const { issues } = result.error;
  const { path, message } = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  const place = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`)).join('');
  throw new InputError(`${name}${place}${message}`.replace(/^[.:] ?/, ''));
}

/**
 * Checks one item at a time, and stops at the first fault. A missing list is empty. Where items have several
 * forms, `item` is a function that picks one, so that a fault is told in the terms of that form.
 */
export function readList<Item>(
  name: string,
  given: unknown,
  item: z.ZodMiniType<Item> | ((given: unknown) => z.ZodMiniType<Item>),
  most: number = Infinity,
): Item[] {
  if (given === undefined) return [];
  if (!Array.isArray(given)) throw new InputError(name + mustBe('a list')({ input: given }));
  if (given.length > most) {
    throw new InputError(`${name} has ${formatCount(given.length)} entries, and ${formatCount(most)} is the most.`);
  }
  return given.map((each: unknown, index) =>
    readItem(`${name}[${index}]`, each, typeof item === 'function' ? item(each) : item),
  );
}
