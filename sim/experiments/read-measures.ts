import { InputError, itemNamed, quoted, within } from '../core/errors.ts';
import { type NumberRange, readNumber } from '../core/numbers.ts';
import type { WorldFacts } from '../core/world.ts';
import { fieldsOf, recordOf, textOf } from './fields.ts';
import { COMPARISONS, type Measure, REDUCTIONS } from './plan.ts';

const MOST_MEASURES = 100;
const THRESHOLDS: NumberRange = { min: -1e15, max: 1e15, whole: false };
/** Names that a spreadsheet cannot mistake for a formula or a number, or split at any separator. */
const COLUMN_NAME = /^\p{L}[\p{L}\p{M}\p{N}_ .-]{0,59}$/u;

function readMeasure(kind: WorldFacts, name: string, given: unknown, ticks: NumberRange): Measure {
  const fields = fieldsOf('A measure', given, [...REDUCTIONS, ...COMPARISONS, 'per', 'from', 'to']);
  const statNamed = (key: string, typed: unknown): string =>
    itemNamed('statistic', textOf(key, typed), kind.stats).name;
  const [reduction, ...otherReductions] = REDUCTIONS.filter((key) => fields[key] !== undefined);
  if (!reduction || otherReductions.length > 0) {
    throw new InputError(`A measure has one of ${REDUCTIONS.join(', ')}, as in { "mean": "${kind.stats[0].name}" }.`);
  }
  const comparisons = COMPARISONS.filter((key) => fields[key] !== undefined);
  if (reduction === 'first' && comparisons.length !== 1) {
    throw new InputError(`first needs one threshold, as one of ${COMPARISONS.join(', ')}.`);
  }
  const [comparison] = comparisons;
  if (reduction !== 'first' && comparison) throw new InputError(`${comparison} goes with first, not ${reduction}.`);
  const from = readNumber('from', fields.from ?? ticks.min, ticks);
  return {
    name,
    reduction,
    stat: statNamed(reduction, fields[reduction]),
    per: fields.per === undefined ? null : statNamed('per', fields.per),
    threshold: comparison ? { comparison, value: readNumber('The threshold', fields[comparison], THRESHOLDS) } : null,
    from,
    to: readNumber('to', fields.to ?? ticks.max, { ...ticks, min: from }),
  };
}

/** `ticks` is the range of ticks that a run covers. */
export function readMeasures(kind: WorldFacts, given: unknown, ticks: NumberRange): Measure[] {
  const entries = Object.entries(recordOf('measures', given));
  if (entries.length > MOST_MEASURES) throw new InputError(`A plan has ${MOST_MEASURES} measures at most.`);
  return entries.map(([typed, measure]) => {
    const name = typed.trim();
    if (!COLUMN_NAME.test(name)) {
      throw new InputError(
        `A measure cannot be called ${quoted(typed)}. Start with a letter, and use up to 60 letters, digits, spaces, points, _ and -.`,
      );
    }
    return within(`The measure ${name}`, () => readMeasure(kind, name, measure, ticks));
  });
}
