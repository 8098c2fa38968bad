// The values that something takes in a sweep: a list or a range, as JSON or as typed into a field.
import { InputError, knownName, quoted, within } from '../core/errors.ts';
import { formatCount, formatProduct, type NumberRange, readNumber } from '../core/numbers.ts';
import type { ParamValue } from '../core/params.ts';
import { isRecord } from '../core/scene-lists.ts';
import { fieldsOf, required, textOf } from './fields.ts';
import { MOST_RUNS } from './plan.ts';

export interface Domain<Value extends ParamValue = ParamValue> {
  readonly name: string;
  /** Null for what is not a number. */
  readonly range: NumberRange | null;
  read(given: unknown): Value;
}

/** Values that are counted before they are generated or checked, so that too large a plan is refused quickly. */
export interface CountedValues<Value = ParamValue> {
  readonly count: number;
  expand(): Value[];
}

const TYPED_RANGE = /^(\S+)\s+to\s+(\S+)(?:\s+(?:by|step)\s+(\S+)|\s+in\s+(\S+)(?:\s+(log))?)?$/i;
/** As in 1-5 or 1..5. */
const SHORT_TO = /(?<=\d)\s*(?:\.{2,3}|[-–])\s*(?=\d)/;
/** Enough to hide the error of binary fractions, so that 0.1 + 0.2 is 0.3. */
const EVEN_DIGITS = 12;
/** Few enough digits that JavaScript engines agree, although their powers differ in the last bits. */
const LOG_DIGITS = 6;
/** The limit on a typed list once it is split at commas. A decimal comma splits one value in two. */
const MOST_PIECES = 2 * MOST_RUNS;

function stepped(from: number, to: number, step: number): CountedValues<number> {
  const count = Math.floor(Number(((to - from) / step).toPrecision(EVEN_DIGITS))) + 1;
  return {
    count,
    expand: () => Array.from({ length: count }, (_, index) => Number((from + index * step).toPrecision(EVEN_DIGITS))),
  };
}

function spaced(from: number, to: number, count: number, isLog: boolean, whole: boolean): number[] {
  if (isLog && from <= 0) throw new InputError(`A log scale must start above 0, not at ${from}.`);
  const values = Array.from({ length: count }, (_, index) => {
    if (index === 0 || index === count - 1) return index === 0 ? from : to;
    const share = index / (count - 1);
    const value = isLog ? from * (to / from) ** share : from + (to - from) * share;
    return whole ? Math.round(value) : Number(value.toPrecision(isLog ? LOG_DIGITS : EVEN_DIGITS));
  });
  if (new Set(values).size < count) {
    throw new InputError(`${count} such values from ${from} to ${to} would not all differ. Ask for fewer.`);
  }
  return values;
}

function readRange(given: unknown, range: NumberRange): CountedValues<number> {
  const fields = fieldsOf('A range', given, ['from', 'to', 'step', 'count', 'scale']);
  const from = readNumber('from', required('from', fields.from, String(range.min)), range);
  const to = readNumber('to', required('to', fields.to, String(range.max)), range);
  if (to < from) throw new InputError(`A range goes upwards: write it from ${to} to ${from}.`);
  const isLog = knownName('scale', textOf('scale', fields.scale ?? 'linear'), ['linear', 'log']) === 'log';
  if (fields.count !== undefined) {
    if (fields.step !== undefined) throw new InputError('A range takes a step or a count, not both.');
    const count = readNumber('count', fields.count, { min: 2, max: MOST_RUNS, whole: true });
    return { count, expand: () => spaced(from, to, count, isLog, range.whole) };
  }
  if (isLog) throw new InputError('A log scale needs a count.');
  if (fields.step === undefined && !range.whole) throw new InputError('A range needs a step or a count.');
  const step = readNumber('step', fields.step ?? 1, { min: 0, max: range.max - range.min, whole: range.whole });
  if (step === 0) throw new InputError('step must be above 0.');
  return stepped(from, to, step);
}

/** A comma separates two values, unless it can only be a decimal comma or may be a thousands separator. */
function splitNumbers(name: string, text: string, { whole }: NumberRange): string[] {
  const oneNumber = whole ? /^\d+,\d{3}$/ : /^\d+,\d+$/;
  const pieces = text
    .split(/;|,\s/.test(text) ? /;|,\s/ : /\s+/)
    .flatMap((piece) => (oneNumber.test(piece.trim()) ? piece : piece.split(',')));
  if (pieces.some((piece) => /^0\d+$/.test(piece.trim()))) {
    throw new InputError(`${name}: it is not clear where the values in ${quoted(text)} part. Put ; between them.`);
  }
  return pieces;
}

function listed({ name, range }: Domain, given: unknown): CountedValues<unknown> {
  const ofList = (list: unknown[]): CountedValues<unknown> => ({ count: list.length, expand: () => list });
  const ofRange = (fields: unknown, bounds: NumberRange): CountedValues<unknown> => {
    const { count, expand } = within(name, () => readRange(fields, bounds));
    return { count, expand: () => within(name, expand) };
  };
  if (Array.isArray(given)) return ofList(given);
  if (isRecord(given)) {
    if (!range) throw new InputError(`${name} is not a number, so it takes a list and no range.`);
    return ofRange(given, range);
  }
  if (typeof given !== 'string') return ofList([given]);
  if (given.split(/[\s,;]+/, MOST_PIECES + 1).length > MOST_PIECES) {
    throw new InputError(`${name} has more than ${formatCount(MOST_RUNS)} values, which is the most.`);
  }
  const typed = range && TYPED_RANGE.exec(range.min < 0 ? given.trim() : given.trim().replace(SHORT_TO, ' to '));
  if (typed) {
    const [, from, to, step, count, scale] = typed;
    return ofRange({ from, to, step, count, scale }, range);
  }
  const pieces = range ? splitNumbers(name, given.trim(), range) : given.split(/[;,]/);
  return ofList(pieces.filter((piece) => piece.trim() !== ''));
}

function checked<Value extends ParamValue>(domain: Domain<Value>, list: readonly unknown[]): Value[] {
  const values = new Set<Value>();
  for (const each of list) {
    const value = domain.read(each);
    if (values.has(value)) throw new InputError(`${domain.name} lists ${value} twice.`);
    values.add(value);
  }
  return [...values];
}

export function countValues<Value extends ParamValue>(domain: Domain<Value>, given: unknown): CountedValues<Value> {
  const { count, expand } = listed(domain, given);
  if (count === 0) throw new InputError(`${domain.name} needs at least one value.`);
  if (count > MOST_RUNS) {
    throw new InputError(
      `${domain.name} has ${formatProduct([count])} values, and ${formatCount(MOST_RUNS)} is the most.`,
    );
  }
  return { count, expand: () => checked(domain, expand()) };
}
