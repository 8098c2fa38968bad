import { InputError, itemNamed, knownName, quoted, within } from '../core/errors.ts';
import { type NumberRange, readNumber } from '../core/numbers.ts';
import { strainOfStat, strainStat } from '../core/strains/messages.ts';
import type { WorldFacts } from '../core/world.ts';
import { fieldsOf, recordOf, required, textOf } from './fields.ts';
import { COMPARISONS, type Comparator, type Measure, REDUCTIONS, type StopRule, type Threshold } from './plan.ts';

const MOST_MEASURES = 100;
const MOST_STOP_RULES = 1000;
const THRESHOLDS: NumberRange = { min: -1e15, max: 1e15, whole: false };
/** Names that a spreadsheet cannot mistake for a formula or a number, or split at any separator. */
const COLUMN_NAME = /^\p{L}[\p{L}\p{M}\p{N}_ .-]{0,59}$/u;

/** Gives the proper spelling of the statistic or `strain.NAME` that was typed under a key. */
export type StatReader = (key: string, typed: unknown) => string;

export const statReader =
  (kind: WorldFacts, strains: readonly string[]): StatReader =>
  (key, typed) => {
    const text = textOf(key, typed).trim();
    const strain = strainOfStat(text)?.trim().normalize();
    if (strain === undefined) return itemNamed('statistic', text, kind.stats).name;
    if (strains.length === 0) {
      throw new InputError(`${quoted(text)} counts a strain, but neither the plan's start nor a release names any.`);
    }
    // Two strains may differ only in letter case.
    return strainStat(strains.includes(strain) ? strain : knownName('strain', strain, strains));
  };

export function readThreshold(what: string, fields: Partial<Record<Comparator, unknown>>): Threshold {
  const [comparison, ...others] = COMPARISONS.filter((key) => fields[key] !== undefined);
  if (!comparison || others.length > 0) {
    throw new InputError(`${what} needs one threshold, as one of ${COMPARISONS.join(', ')}.`);
  }
  return { comparison, value: readNumber('The threshold', fields[comparison], THRESHOLDS) };
}

function readMeasure(
  kind: WorldFacts,
  statNamed: StatReader,
  name: string,
  given: unknown,
  ticks: NumberRange,
): Measure {
  const fields = fieldsOf('A measure', given, [...REDUCTIONS, ...COMPARISONS, 'per', 'from', 'to']);
  const [reduction, ...otherReductions] = REDUCTIONS.filter((key) => fields[key] !== undefined);
  if (!reduction || otherReductions.length > 0) {
    throw new InputError(`A measure has one of ${REDUCTIONS.join(', ')}, as in { "mean": "${kind.stats[0].name}" }.`);
  }
  const comparison = COMPARISONS.find((key) => fields[key] !== undefined);
  if (reduction !== 'first' && comparison) throw new InputError(`${comparison} goes with first, not ${reduction}.`);
  const from = readNumber('from', fields.from ?? ticks.min, ticks);
  return {
    name,
    reduction,
    stat: statNamed(reduction, fields[reduction]),
    per: fields.per === undefined ? null : statNamed('per', fields.per),
    threshold: reduction === 'first' ? readThreshold('first', fields) : null,
    from,
    to: readNumber('to', fields.to ?? ticks.max, { ...ticks, min: from }),
  };
}

/** `ticks` is the range of ticks that a run covers. */
export function readMeasures(kind: WorldFacts, statNamed: StatReader, given: unknown, ticks: NumberRange): Measure[] {
  const entries = Object.entries(recordOf('measures', given));
  if (entries.length > MOST_MEASURES) throw new InputError(`A plan has ${MOST_MEASURES} measures at most.`);
  return entries.map(([typed, measure]) => {
    const name = typed.trim();
    if (!COLUMN_NAME.test(name)) {
      throw new InputError(
        `A measure cannot be called ${quoted(typed)}. Start with a letter, and use up to 60 letters, digits, spaces, points, _ and -.`,
      );
    }
    return within(`The measure ${name}`, () => readMeasure(kind, statNamed, name, measure, ticks));
  });
}

export function readStop(statNamed: StatReader, given: unknown = []): StopRule[] {
  if (!Array.isArray(given)) {
    throw new InputError(`stop must be a list, as in [{ "when": "population", "atMost": 0 }], not ${quoted(given)}.`);
  }
  if (given.length > MOST_STOP_RULES) throw new InputError(`stop has ${MOST_STOP_RULES} entries at most.`);
  return given.map((rule: unknown, index) =>
    within(`Entry ${index + 1} of stop`, () => {
      const fields = fieldsOf('It', rule, ['when', 'per', ...COMPARISONS]);
      return {
        stat: statNamed('when', required('when', fields.when, '"population"')),
        per: fields.per === undefined ? null : statNamed('per', fields.per),
        threshold: readThreshold('It', fields),
      };
    }),
  );
}
