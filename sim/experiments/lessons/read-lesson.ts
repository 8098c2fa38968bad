// Reads and checks a lesson as a teacher wrote it. Each of its groups becomes a plan.
import { createHash } from 'node:crypto';
import { InputError, itemNamed, quoted, within } from '../../core/errors.ts';
import { canonicalJson } from '../../core/lists.ts';
import { type NumberRange, readNumber } from '../../core/numbers.ts';
import { lowerKeys } from '../../core/scene-lists.ts';
import { draftWorld } from '../../core/setup.ts';
import { parseJson } from '../../files/json.ts';
import { kindNamed } from '../../worlds/registry.ts';
import { fieldsOf, recordOf, required, textOf } from '../fields.ts';
import { fingerprintOf } from '../fingerprint.ts';
import { COMPARISONS, type Plan, REDUCTIONS } from '../plan.ts';
import { statReader } from '../read-measures.ts';
import { planFrom } from '../read-plan.ts';
import { scenesOf, startOfScene } from '../start.ts';
import type { ChartLine, Group, Lesson, LessonChart, LessonMeasure, MeasureSource } from './lesson.ts';
import { indexNamed, readConclusions } from './read-conclusions.ts';
import { LONGEST_LABEL, listOf, namedOf, wordsOf } from './read-parts.ts';
import { CLASS_COLUMNS } from './report.ts';

const FORMAT = 1;
// biome-ignore format: in the order of the manual.
const KEYS = ['vivariumLesson', 'title', 'setting', 'question', 'predictions', 'scene', 'groups', 'watch', 'ticks', 'replicates', 'measures', 'charts', 'conclusions', 'explanation'] as const;
const MEASURE_KEYS = ['label', 'peaks', 'lag', 'behind', ...REDUCTIONS, ...COMPARISONS, 'per', 'from', 'to'] as const;

const TICKS: NumberRange = { min: 1, max: 100_000, whole: true };
const REPLICATES: NumberRange = { min: 1, max: 100, whole: true };
const SPEEDS: NumberRange = { min: 1, max: 1000, whole: true };
const MOST_GROUPS = 4;
const MOST_MEASURES = 20;
const MOST_CELLS = 512 * 512;

interface TypedMeasure {
  readonly name: string;
  readonly fields: Partial<Record<(typeof MEASURE_KEYS)[number], unknown>>;
}

const labelOf = (key: string, given: unknown): string => wordsOf(key, given, LONGEST_LABEL);

/** Comes first, since a later format may have other keys. */
function checkFormat(json: unknown): void {
  const [, format] = Object.entries(recordOf('A lesson', json)).find(([key]) => /^vivariumLesson$/i.test(key)) ?? [];
  if (format === undefined) throw new InputError(`This is not a lesson: it has no "vivariumLesson": ${FORMAT}.`);
  if (Number(format) > FORMAT) throw new InputError('This lesson needs a newer Vivarium.');
  if (Number(format) !== FORMAT) throw new InputError(`vivariumLesson must be ${FORMAT}, not ${quoted(format)}.`);
}

const isOfPlan = ({ fields }: TypedMeasure): boolean => (fields.peaks ?? fields.lag ?? fields.behind) === undefined;

/** The group's keys replace the scene's, and its parameters are added to the scene's. */
function readGroup(name: string, given: unknown, scene: Record<string, unknown>, planJson: object): Group {
  const { label, ...own } = lowerKeys(recordOf('It', given));
  const merged = {
    ...scene,
    ...own,
    params: { ...recordOf('params', scene.params), ...recordOf('params', own.params) },
  };
  if ('seed' in merged) throw new InputError('A lesson has no seed, since each learner draws their own.');
  const start = startOfScene(merged);
  const { width, height } = draftWorld(scenesOf(start)(1), {}).setup;
  if (width * height > MOST_CELLS) throw new InputError('A lesson’s world has as many cells as 512x512 at most.');
  return { name, label: labelOf('label', label ?? name), plan: planFrom(planJson, () => start) };
}

/** A statistic or a strain, which every group must have. */
function statIn(groups: readonly Group[], key: string, given: unknown): string {
  const typed = required(key, given, '"population"');
  const named = ({ world, strains }: Plan): string => statReader(kindNamed(world), strains)(key, typed);
  return groups.map(({ name, plan }) => within(`In the group ${name}`, () => named(plan)))[0];
}

function sourceOf(groups: readonly Group[], measure: TypedMeasure): MeasureSource {
  if (isOfPlan(measure)) return { type: 'plan' };
  const { label: _, ...fields } = measure.fields;
  const keys = fields.peaks === undefined ? ['lag', 'behind'] : ['peaks'];
  const stray = Object.keys(fields).find((key) => !keys.includes(key));
  if (stray) throw new InputError(`${stray} does not go with ${keys[0]}.`);
  if (fields.peaks !== undefined) return { type: 'peaks', stat: statIn(groups, 'peaks', fields.peaks) };
  return { type: 'lag', stat: statIn(groups, 'lag', fields.lag), behind: statIn(groups, 'behind', fields.behind) };
}

function readMeasure(groups: readonly Group[], measure: TypedMeasure): LessonMeasure {
  const { name, fields } = measure;
  if (CLASS_COLUMNS.includes(name.toLowerCase())) throw new InputError('The class’s table has such a column already.');
  return {
    name,
    label: labelOf('label', fields.label ?? name),
    isShare: fields.per !== undefined && fields.first === undefined,
    source: sourceOf(groups, measure),
  };
}

function readLine(groups: readonly Group[], given: unknown): ChartLine {
  const fields = fieldsOf('It', given, ['of', 'per', 'label', 'colour']);
  const stat = statIn(groups, 'of', fields.of);
  const colour = fields.colour === undefined ? null : textOf('colour', fields.colour).trim();
  if (colour !== null && !/^#[0-9a-f]{6}$/i.test(colour)) {
    throw new InputError(`colour is written as in "#56b4e9", not ${quoted(colour)}.`);
  }
  const per = fields.per === undefined ? null : statIn(groups, 'per', fields.per);
  return { stat, per, label: labelOf('label', fields.label ?? stat), colour };
}

function readChart(groups: readonly Group[], measures: readonly LessonMeasure[], given: unknown): LessonChart {
  const { title, lines, dots, oneRun = false } = fieldsOf('It', given, ['title', 'lines', 'dots', 'oneRun']);
  if (typeof oneRun !== 'boolean') throw new InputError(`oneRun must be true or false, not ${quoted(oneRun)}.`);
  if ((lines === undefined) === (dots === undefined)) throw new InputError('A chart has either lines or dots.');
  if (dots !== undefined) {
    const measure = indexNamed('measure', textOf('dots', dots), measures);
    return { title: labelOf('title', title ?? measures[measure].label), measure };
  }
  const read = listOf('lines', lines, [1, 3], (line) => readLine(groups, line));
  if (new Set(read.map(({ per }) => per === null)).size > 1) {
    throw new InputError('The lines of a chart share an axis, so all of them have per, or none.');
  }
  return { title: labelOf('title', title), lines: read, showsOneRun: oneRun };
}

function readWatch({ plan }: Group, given: unknown): Lesson['watch'] {
  const { text, colouring, speed } = fieldsOf('watch', given, ['text', 'colouring', 'speed']);
  const { colourings, firstSpeed } = kindNamed(plan.world);
  return {
    text: wordsOf('watch.text', text),
    colouring: colouring === undefined ? null : itemNamed('colouring', textOf('colouring', colouring), colourings).name,
    speed: speed === undefined ? firstSpeed : readNumber('watch.speed', speed, SPEEDS),
  };
}

function idOf(groups: readonly Group[], measures: readonly LessonMeasure[]): string {
  const runs = groups.map(({ name, plan }) => [name, fingerprintOf({ ...plan, seeds: [] })]);
  const text = canonicalJson([runs, measures.map(({ name, source }) => [name, source])]);
  // With a letter first, no spreadsheet takes it for a number.
  return `L${createHash('sha256').update(text).digest('hex').slice(0, 8)}`;
}

export function readLesson(text: string): Lesson {
  const json = parseJson(text);
  checkFormat(json);
  const fields = fieldsOf('A lesson', json, KEYS);
  const typed = namedOf('measures', fields.measures, MOST_MEASURES, (name, entry) => ({
    name,
    fields: fieldsOf('It', entry, MEASURE_KEYS),
  }));
  const planJson = {
    from: 'the scene',
    ticks: readNumber('ticks', required('ticks', fields.ticks, '1000'), TICKS),
    seeds: readNumber('replicates', required('replicates', fields.replicates, '10'), REPLICATES),
    measures: Object.fromEntries(typed.filter(isOfPlan).map(({ name, fields: { label: _, ...rest } }) => [name, rest])),
    keep: { series: true },
  };
  const scene = lowerKeys(recordOf('scene', required('scene', fields.scene, '{ "world": "…" }')));
  const groups = namedOf('groups', fields.groups, MOST_GROUPS, (name, entry) =>
    readGroup(name, entry, scene, planJson),
  );
  const measures = typed.map((each) => within(`measures.${each.name}`, () => readMeasure(groups, each)));
  const predictions = listOf('predictions', fields.predictions, [2, 6], (entry) => labelOf('It', entry));
  return {
    id: idOf(groups, measures),
    title: labelOf('title', fields.title),
    setting: wordsOf('setting', fields.setting),
    question: labelOf('question', fields.question),
    predictions,
    watch: readWatch(groups[0], fields.watch),
    groups,
    measures,
    charts: listOf('charts', fields.charts, [1, 4], (entry) => readChart(groups, measures, entry)),
    conclusions: readConclusions({ groups, measures, predictions }, fields.conclusions),
    explanation: wordsOf('explanation', fields.explanation),
  };
}
