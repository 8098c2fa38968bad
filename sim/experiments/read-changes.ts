// Reads the changes of a plan. Their values are counted first, and made only once the plan is known to be small enough.
import { CELL_CHANGE_NAMES, type Change, isUnderWay, MOST_CHANGES } from '../core/changes/messages.ts';
import { InputError, knownName, quoted } from '../core/errors.ts';
import { formatCount, type NumberRange, readNumber } from '../core/numbers.ts';
import { splitSize, TICKS } from '../core/setup.ts';
import type { WorldKind } from '../core/world.ts';
import { areEdits, changeChecker, changeWith, firstValuesOf, inChange, isPath, isPlain, TIMING } from './changes.ts';
import { fieldsOf, recordOf, required } from './fields.ts';
import type { PlanChange } from './plan.ts';
import { bothSetAndVaried, type CountedSettings, domainOf, expandVaried, readSetParams } from './read-settings.ts';
import { type CountedValues, countValues, type Domain } from './values.ts';

const KEYS = [...TIMING, 'name', 'params', 'from', 'found', ...CELL_CHANGE_NAMES, 'vary'] as const;
const AREA_NUMBERS = ['x', 'y', 'width', 'height', 'radius'];
const SHARE_PATHS = ['kill.share', 'ground.share'];
const CELL_PATHS = [
  ...SHARE_PATHS,
  'release.count',
  'ground.value',
  ...CELL_CHANGE_NAMES.flatMap((name) => AREA_NUMBERS.map((each) => `${name}.area.${each}`)),
];
const GENE_PATH = /^release\.genome(?:\.(\d\d?)|\[(\d\d?)\])$/i;
const PARAM_PATH = /^\s*params\./i;

interface CountedChange extends CountedSettings {
  /** The other keys, not yet checked. */
  readonly rest: Readonly<Record<string, unknown>>;
}

/** A parameter's name, or else a path, in its proper spelling. */
function variedName({ params }: WorldKind, typed: string): string {
  if (PARAM_PATH.test(typed)) return knownName('parameter', typed.replace(PARAM_PATH, ''), Object.keys(params));
  const gene = GENE_PATH.exec(typed.trim());
  if (gene) return `release.genome.${Number(gene[1] ?? gene[2])}`;
  if (typed.includes('.')) return knownName('path of a number', typed, CELL_PATHS);
  return knownName('parameter', typed, [...Object.keys(params), ...TIMING]);
}

/** The range is a wide one. The change's own check knows the true one. */
function domainOfPath(name: string): Domain {
  const range = SHARE_PATHS.includes(name) ? { min: 0, max: 1, whole: false } : TICKS;
  return { name, range, read: (given) => (typeof given === 'number' ? given : readNumber(name, given, range)) };
}

function readChange(kind: WorldKind, given: unknown): CountedChange {
  const { params: givenParams, vary: givenVary, ...rest } = fieldsOf('A change', given, KEYS);
  const params = { ...readSetParams(kind, givenParams) };
  const vary: Record<string, CountedValues> = {};
  for (const [typed, values] of Object.entries(recordOf('vary', givenVary))) {
    const name = variedName(kind, typed);
    if (name in vary) throw new InputError(`${name} is given twice.`);
    // A path names a number that the change may give, and takes its place.
    if (name in params && !PARAM_PATH.test(typed)) throw bothSetAndVaried(name);
    delete params[name];
    vary[name] = countValues(isPath(name) ? domainOfPath(name) : domainOf(kind, name), values ?? []);
  }
  const fixed = Object.keys({ ...params, ...vary }).find((name) => kind.params[name]?.fixed);
  if (fixed) throw new InputError(`${fixed} is chosen when a world is made, and cannot change while it runs.`);
  return { params, vary, rest: Object.fromEntries(Object.entries(rest).filter(([, value]) => value !== undefined)) };
}

export function readChanges(kind: WorldKind, given: unknown): CountedChange[] {
  if (!Array.isArray(given)) throw new InputError(`changes must be a list, not ${quoted(given)}.`);
  if (given.length > MOST_CHANGES) throw new InputError(`A plan has ${formatCount(MOST_CHANGES)} changes at most.`);
  return given.map((each, index) => inChange(index, () => readChange(kind, each)));
}

/** The ticks that a change may have. One that no run would make, or that could show in no result, is a mistake. */
function ticksFor(change: PlanChange, ticks: NumberRange): NumberRange {
  if (isPlain(change)) {
    if (ticks.min === ticks.max) throw new InputError('A run of 0 ticks has no time for a change.');
    return { ...ticks, max: ticks.max - 1 };
  }
  const mayHaveBegun = change.every !== undefined || 'every' in change.vary || isUnderWay(change);
  return mayHaveBegun ? { ...ticks, min: TICKS.min } : ticks;
}

/** If any of a list of numbers is out of a range, one of these is. */
function extremesOf(values: readonly number[]): number[] {
  const least = values.reduce((a, b) => Math.min(a, b));
  const most = values.reduce((a, b) => Math.max(a, b));
  return [least, most, values.find((value) => !Number.isInteger(value)) ?? least];
}

function expandChange(counted: CountedChange, ticks: NumberRange, check: (change: Change) => Change): PlanChange {
  const { params, rest } = counted;
  const vary = expandVaried(counted);
  const given = { ...rest, params, vary } as PlanChange;
  const allowed = ticksFor(given, ticks);
  const [tick] = (vary.tick ?? [required('tick', rest.tick, String(ticks.min))]).map((each) =>
    readNumber('tick', each, allowed),
  );
  const first = firstValuesOf(given);
  const checked = check(changeWith({ ...given, tick }, first));
  for (const path of Object.keys(vary).filter(isPath)) {
    for (const value of extremesOf(vary[path].map(Number)))
      check(changeWith({ ...given, tick }, { ...first, [path]: value }));
  }
  return { ...checked, tick, params, vary };
}

/** `ticks` is the range that a run covers. Without a `size`, areas are checked against the largest world. */
export function expandChanges(
  kind: WorldKind,
  counted: readonly CountedChange[],
  ticks: NumberRange,
  size: string | null,
): PlanChange[] {
  const { width, height } = size ? splitSize(size) : { width: kind.sides.max, height: kind.sides.max };
  const setup = { seed: 0, tick: ticks.min, width: Number(width), height: Number(height), params: {} };
  const check = changeChecker(kind, setup);
  const changes = counted.map((each, index) => inChange(index, () => expandChange(each, ticks, check)));
  // A calendar keeps the order of its list, which decides between changes that meet at a tick.
  return areEdits(changes) ? changes.sort((a, b) => a.tick - b.tick) : changes;
}
