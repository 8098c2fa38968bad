import { InputError, quoted } from './errors.ts';
import { sum } from './sums.ts';

export interface NumberRange {
  readonly min: number;
  readonly max: number;
  readonly whole: boolean;
}

export const formatCount = (value: number): string => String(value).replace(/\B(?=(\d{3})+$)/g, ',');

/** A product that may be too long to read, or to hold: past 15 digits, only its power of ten. */
export function formatProduct(factors: readonly number[]): string {
  const product = factors.reduce((all, factor) => all * factor, 1);
  if (product < 1e15) return formatCount(product);
  const digits = sum(factors.map((factor) => Math.log10(Math.min(factor, Number.MAX_VALUE))));
  return `at least 10^${formatCount(Math.floor(digits))}`;
}

export const codePointName = (code: number): string => `U+${code.toString(16).toUpperCase().padStart(4, '0')}`;

export const describeRange = ({ min, max, whole }: NumberRange): string =>
  `a ${whole ? 'whole ' : ''}number from ${formatCount(min)} to ${formatCount(max)}`;

const GROUPED_BY_SPACE = /^[+-]?[1-9]\d{0,2}([ _'\u00a0\u202f]\d{3})+$/;
const GROUPED_BY_MARKS = /^[+-]?[1-9]\d{0,2}([.,])\d{3}(\1\d{3})+$/;
const GROUPED_OR_DECIMAL = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const DECIMAL = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i;

function parseTyped(name: string, text: string, range: NumberRange): number {
  if (GROUPED_BY_SPACE.test(text) || GROUPED_BY_MARKS.test(text)) return Number(text.replace(/[^\d+-]/g, ''));
  if (GROUPED_OR_DECIMAL.test(text)) {
    const grouped = Number(text.replace(/[.,]/, ''));
    const decimal = Number(text.replace(',', '.'));
    if (grouped <= range.max) {
      throw new InputError(`${name}: ${quoted(text)} could mean ${grouped} or ${decimal}. Write the one you mean.`);
    }
    return range.whole ? grouped : decimal;
  }
  return DECIMAL.test(text) ? Number(text.replace(',', '.')) : Number.NaN;
}

/** A number, or one as people type it: with a decimal comma, or with its thousands grouped. */
export function readNumber(name: string, given: unknown, range: NumberRange): number {
  const value = typeof given === 'string' ? parseTyped(name, given.trim(), range) : given;
  const fits = typeof value === 'number' && value >= range.min && value <= range.max;
  if (!fits || (range.whole && !Number.isInteger(value))) {
    throw new InputError(`${name} must be ${describeRange(range)}, not ${quoted(given)}.`);
  }
  // Adding 0 turns -0 into 0.
  return value + 0;
}
