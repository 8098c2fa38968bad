import { InputError, knownName, quoted } from './errors.ts';
import { describeRange, type NumberRange, readNumber } from './numbers.ts';

export type ParamValue = number | string | boolean;
export type Params = Readonly<Record<string, ParamValue>>;

interface ParamText {
  readonly label: string;
  readonly help: string;
  readonly group: string;
  /** Chosen when the world is made, and never changed afterwards. */
  readonly fixed?: boolean;
  /** The value at which it changes nothing. Every parameter added after a world's first release has one. */
  readonly off?: ParamValue;
}

export interface NumberParam extends ParamText {
  readonly type: 'integer' | 'number';
  readonly default: number;
  readonly min: number;
  readonly max: number;
  /** The default and the range depend on the world's size, and the world checks the range. Here are the widest. */
  readonly followsSize?: boolean;
}

export interface SwitchParam extends ParamText {
  readonly type: 'boolean';
  readonly default: boolean;
}

export interface ChoiceParam<Choice extends string = string> extends ParamText {
  readonly type: 'choice';
  readonly default: Choice;
  readonly choices: readonly Choice[];
  /** A choice that is made with the world: an existing one changes neither to it nor from it. */
  readonly fixedChoice?: Choice;
}

/** Text with a grammar of its own. The window gets it without its functions. */
interface TextParam extends ParamText {
  readonly type: 'text';
  readonly default: string;
  /** What it may be, in words. */
  readonly values: string;
  /** Gives it its proper spelling, with a notice where something was dropped, or refuses it by cause. */
  read(text: string): { readonly value: string; readonly notice: string | null };
  /** Why it cannot go with the other parameters, or null. Some may be missing. */
  conflictIn(params: Params): string | null;
}

export type ParamSpec = NumberParam | ChoiceParam | SwitchParam | TextParam;
export type ParamTable = Readonly<Record<string, ParamSpec>>;

export type ParamsOf<Table extends ParamTable> = {
  readonly [Name in keyof Table]: Table[Name]['default'];
};

const rangeOf = (spec: NumberParam): NumberRange => ({ min: spec.min, max: spec.max, whole: spec.type === 'integer' });

export function describeValues(spec: ParamSpec): string {
  if (spec.type === 'boolean') return 'true or false';
  if (spec.type === 'text') return spec.values;
  return spec.type === 'choice' ? `one of ${spec.choices.join(', ')}` : describeRange(rangeOf(spec));
}

const SWITCH_WORDS = new Map<string, boolean>([
  ...['true', 'on', 'yes', '1'].map((word) => [word, true] as const),
  ...['false', 'off', 'no', '0'].map((word) => [word, false] as const),
]);

function readValue(name: string, spec: ParamSpec, given: unknown): ParamValue {
  if (spec.type === 'text') {
    if (typeof given === 'string') return spec.read(given).value;
    throw new InputError(`${name} must be ${spec.values}, not ${quoted(given)}.`);
  }
  if (spec.type !== 'choice' && spec.type !== 'boolean') {
    // Only the world knows the range that its size allows, so it is the one to refuse a count.
    const isCount = spec.followsSize && /^\d{1,15}$/.test(String(given));
    return isCount ? Number(given) : readNumber(name, given, rangeOf(spec));
  }
  const word = typeof given === 'object' ? '' : String(given).trim().toLowerCase();
  const choice = spec.type === 'boolean' ? SWITCH_WORDS.get(word) : spec.choices.find((each) => each === word);
  if (choice === undefined) throw new InputError(`${name} must be ${describeValues(spec)}, not ${quoted(given)}.`);
  return choice;
}

/** Checks names and values from a file, a flag or a field, and gives them their proper spelling and type. */
export function readParams(table: ParamTable, given: Readonly<Record<string, unknown>>): Params {
  const params: Record<string, ParamValue> = {};
  for (const [typed, value] of Object.entries(given)) {
    const name = knownName('parameter', typed, Object.keys(table));
    if (name in params) throw new InputError(`${name} is given twice.`);
    params[name] = readValue(name, table[name], value);
  }
  return params;
}

/** What the user should hear about how these were read. */
export function noticesOn(table: ParamTable, given: Readonly<Record<string, unknown>>): string[] {
  return Object.entries(given).flatMap(([typed, value]) => {
    const spec = table[knownName('parameter', typed, Object.keys(table))];
    return (spec.type === 'text' && spec.read(String(value)).notice) || [];
  });
}

/** Refuses parameters that cannot go together. */
export function checkTogether(table: ParamTable, params: Params): void {
  for (const spec of Object.values(table)) {
    const conflict = spec.type === 'text' && spec.conflictIn(params);
    if (conflict) throw new InputError(conflict);
  }
}

/** Every parameter of a new world, in the table's order. */
export function withDefaults(table: ParamTable, given: Params): Params {
  return Object.fromEntries(Object.entries(table).map(([name, spec]) => [name, given[name] ?? spec.default]));
}

/** What is hashed and stored. The parameters that are off are left out, so adding one changes no older world. */
export function withoutOff(table: ParamTable, params: Params): Params {
  return Object.fromEntries(Object.entries(params).filter(([name, value]) => value !== table[name].off));
}

/** The reverse of `withoutOff`. */
export function withOff(table: ParamTable, stored: Params): Params {
  const off = Object.entries(table).flatMap(([name, spec]) => (spec.off === undefined ? [] : [[name, spec.off]]));
  return { ...Object.fromEntries(off), ...stored };
}

/** Every parameter of a world that was stored, checked. */
export const readStoredParams = (table: ParamTable, stored: Readonly<Record<string, unknown>>): Params =>
  withDefaults(table, withOff(table, readParams(table, stored)));

/** Refuses a change to or from a `fixedChoice`. */
export function checkFixedChoices(table: ParamTable, current: Params, wanted: Params): void {
  for (const [name, spec] of Object.entries(table)) {
    if (spec.type !== 'choice' || !(name in current && name in wanted)) continue;
    const { fixedChoice } = spec;
    if ((current[name] === fixedChoice) === (wanted[name] === fixedChoice)) continue;
    throw new InputError(
      `${name} cannot change from ${current[name]} to ${wanted[name]}: ${fixedChoice} is chosen when a world is made.`,
    );
  }
}

/** Those of `wanted` that differ from `current`. A change to a fixed parameter is refused, as is a conflict. */
export function changesTo(table: ParamTable, current: Params, wanted: Params): Params {
  const changes = Object.entries(wanted).filter(([name, value]) => current[name] !== value);
  for (const [name] of changes) {
    if (table[name].fixed && name in current) throw cannotChange(name, current[name]);
  }
  checkFixedChoices(table, current, wanted);
  checkTogether(table, { ...current, ...wanted });
  return Object.fromEntries(changes);
}

export const cannotChange = (name: string, value: ParamValue): InputError =>
  new InputError(`${name} cannot change in an existing world; in this one it is ${value}.`);

type RowText = readonly [group: string, label: string, help: string];

// Shorthands for the rows of a table.

export function whole(initial: number, min: number, max: number, [group, label, help]: RowText): NumberParam {
  return { type: 'integer', default: initial, min, max, group, label, help };
}

export const chance = (initial: number, text: RowText): NumberParam => ({
  ...whole(initial, 0, 1, text),
  type: 'number',
});

/** The first choice is the default. */
export function choice<const Choice extends string>(
  choices: readonly Choice[],
  [group, label, help]: RowText,
): ChoiceParam<Choice> {
  return { type: 'choice', default: choices[0], choices, group, label, help };
}

export const fixed = <Spec extends ParamSpec>(spec: Spec): Spec => ({ ...spec, fixed: true });

export const offAt = <Spec extends ParamSpec>(off: Spec['default'], spec: Spec): Spec => ({ ...spec, off });

export function onOrOff(initial: boolean, [group, label, help]: RowText): SwitchParam {
  return { type: 'boolean', default: initial, group, label, help };
}
