// Reads a lesson's conclusions, and the figures that they name.
import { InputError, knownName, quoted } from '../../core/errors.ts';
import { readNumber } from '../../core/numbers.ts';
import { fieldsOf, required, textOf } from '../fields.ts';
import { COMPARISONS } from '../plan.ts';
import { readThreshold } from '../read-measures.ts';
import { type Conclusion, type Condition, type Figure, type Lesson, SUMMARIES, type Template } from './lesson.ts';
import { listOf, wordsOf } from './read-parts.ts';

type Names = Pick<Lesson, 'groups' | 'measures' | 'predictions'>;

export function indexNamed(noun: string, typed: string, items: readonly { readonly name: string }[]): number {
  const names = items.map(({ name }) => name);
  return names.indexOf(knownName(noun, typed, names));
}

const exampleOf = ({ groups, measures }: Names): string => `${groups[0].name}.${measures[0].name}.mean`;

function readFigure(names: Names, text: string): Figure {
  const parts = text.split('.');
  if (parts.length !== 3) {
    throw new InputError(`${quoted(text)} must name a group, a measure and a summary, as in ${exampleOf(names)}.`);
  }
  return {
    group: indexNamed('group', parts[0], names.groups),
    measure: indexNamed('measure', parts[1], names.measures),
    summary: knownName('summary', parts[2], SUMMARIES),
  };
}

const readTemplate = (names: Names, text: string): Template =>
  text.split(/\{([^{}]*)\}/).map((part, index) => {
    if (index % 2 === 1) return readFigure(names, part);
    if (/[{}]/.test(part)) throw new InputError('text has a brace that is not one of a pair.');
    return part;
  });

function readCondition(names: Names, given: unknown): Condition {
  const fields = fieldsOf('It', given, ['when', 'per', ...COMPARISONS]);
  return {
    figure: readFigure(names, textOf('when', required('when', fields.when, `"${exampleOf(names)}"`))),
    per: fields.per === undefined ? null : readFigure(names, textOf('per', fields.per)),
    threshold: readThreshold('It', fields),
  };
}

function readConclusion(names: Names, given: unknown): Conclusion {
  const fields = fieldsOf('It', given, ['if', 'supports', 'text']);
  const numbers = { min: 1, max: names.predictions.length, whole: true };
  return {
    conditions: listOf('if', fields.if, [0, 20], (entry) => readCondition(names, entry)),
    supports: fields.supports === undefined ? null : readNumber('supports', fields.supports, numbers) - 1,
    text: readTemplate(names, wordsOf('text', fields.text)),
  };
}

export function readConclusions(names: Names, given: unknown): Conclusion[] {
  const conclusions = listOf('conclusions', given, [1, 20], (entry) => readConclusion(names, entry));
  if (conclusions.findIndex(({ conditions }) => conditions.length === 0) !== conclusions.length - 1) {
    throw new InputError('The last of the conclusions, and no other, must have no "if". It is for all other results.');
  }
  return conclusions;
}
