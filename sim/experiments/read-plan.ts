// Reads and checks a plan as a person wrote it. Checks that need a world are in check.ts.
import { InputError, itemNamed, knownName, quoted, within } from '../core/errors.ts';
import { formatCount, formatProduct, type NumberRange, readNumber } from '../core/numbers.ts';
import { type Params, readParams } from '../core/params.ts';
import { checkShape, readSide, SEEDS, splitSize, TICKS } from '../core/setup.ts';
import type { WorldKind } from '../core/world.ts';
import { kindNamed, WORLD_NAMES } from '../worlds/registry.ts';
import { resultColumns } from './columns.ts';
import { fieldsOf, recordOf, required, textOf } from './fields.ts';
import { type Change, firstTickOf, MOST_RUNS, type Plan, type Start, type Varied } from './plan.ts';
import { readMeasures } from './read-measures.ts';
import { type CountedValues, countValues, type Domain } from './values.ts';

// biome-ignore format: in the order of the manual.
const KEYS = ['world', 'from', 'at', 'branch', 'preset', 'size', 'ticks', 'seeds', 'params', 'vary', 'changes', 'measures', 'keep'] as const;
const MOST_CHANGES = 1000;
const DEFAULT_SERIES_STEPS = 200;
const MOST_SERIES_STEPS = 100_000;

/** The file that `from` names, with the moment in it, as typed. */
export interface StartRequest {
  readonly from: string;
  readonly at?: unknown;
  readonly branch?: string;
}

interface CountedSettings {
  readonly params: Params;
  readonly vary: Readonly<Record<string, CountedValues>>;
}

interface CountedChange extends CountedSettings {
  readonly tick: number;
}

const readPreset = ({ presets }: WorldKind, given: unknown): string =>
  itemNamed('preset', textOf('preset', given), presets).name;

function readSize(kind: WorldKind, given: unknown): string {
  const sides = splitSize(typeof given === 'string' ? given : JSON.stringify(given));
  const width = readSide(kind, 'width', sides.width);
  const height = readSide(kind, 'height', sides.height);
  checkShape(kind, { width, height });
  return `${width}x${height}`;
}

export function domainOf(kind: WorldKind, name: string): Domain {
  if (name === 'preset') return { name, range: null, read: (given) => readPreset(kind, given) };
  if (name === 'size') return { name, range: null, read: (given) => readSize(kind, given) };
  const spec = kind.params[knownName('parameter', name, Object.keys(kind.params))];
  return {
    name,
    range: 'min' in spec ? { min: spec.min, max: spec.max, whole: spec.type === 'integer' } : null,
    read: (given) => readParams(kind.params, { [name]: given })[name],
  };
}

/** `alsoVariable` lists the names that may be varied although they are not parameters. */
function readSettings(
  kind: WorldKind,
  given: { readonly params?: unknown; readonly vary?: unknown },
  alsoVariable: readonly string[],
): CountedSettings {
  const typed = recordOf('params', given.params);
  const listed = Object.keys(typed).find((name) => Array.isArray(typed[name]));
  if (listed) throw new InputError(`${quoted(listed)} has a list of values, so it belongs in vary, not in params.`);
  const params = readParams(kind.params, typed);
  const names = [...Object.keys(kind.params), ...alsoVariable];
  const vary = Object.entries(fieldsOf('vary', given.vary, names, 'parameter')).map(([name, values]) => {
    if (name in params) throw new InputError(`${name} is both set and varied. Leave one out.`);
    return [name, countValues(domainOf(kind, name), values ?? [])];
  });
  return { params, vary: Object.fromEntries(vary) };
}

/** A single number is a count, and stands for the seeds from 1 on. */
function readSeeds(given: unknown): CountedValues<number> {
  const isCount = typeof given === 'number' || (typeof given === 'string' && /^\s*\d+\s*$/.test(given));
  const count = isCount && readNumber('seeds, as a count,', given, { min: 1, max: MOST_RUNS, whole: true });
  const domain: Domain<number> = { name: 'seeds', range: SEEDS, read: (seed) => readNumber('seed', seed, SEEDS) };
  return countValues(domain, count ? { from: 1, to: count } : given);
}

function readChange(kind: WorldKind, given: unknown, ticks: NumberRange): CountedChange {
  const fields = fieldsOf('A change', given, ['tick', 'params', 'vary']);
  const tick = readNumber('tick', required('tick', fields.tick, String(ticks.min)), { ...ticks, max: ticks.max - 1 });
  const { params, vary } = readSettings(kind, fields, []);
  const names = Object.keys({ ...params, ...vary });
  if (names.length === 0) throw new InputError('It needs params or vary.');
  const fixed = names.find((name) => kind.params[name].fixed);
  if (fixed) throw new InputError(`${fixed} is chosen when a world is made, and cannot change while it runs.`);
  return { tick, params, vary };
}

const inChange = <T>(index: number, action: () => T): T => within(`Change ${index + 1}`, action);

function readChanges(kind: WorldKind, given: unknown, ticks: NumberRange): CountedChange[] {
  if (!Array.isArray(given)) throw new InputError(`changes must be a list, not ${quoted(given)}.`);
  if (given.length > MOST_CHANGES) throw new InputError(`A plan has ${formatCount(MOST_CHANGES)} changes at most.`);
  if (given.length > 0 && ticks.min === ticks.max) throw new InputError('A run of 0 ticks has no time for a change.');
  return given.map((each, index) => inChange(index, () => readChange(kind, each, ticks)));
}

function checkRunCount(seeds: CountedValues, settings: readonly CountedSettings[]): void {
  const counts = [seeds, ...settings.flatMap(({ vary }) => Object.values(vary))].map(({ count }) => count);
  if (counts.reduce((runs, count) => runs * count) > MOST_RUNS) {
    throw new InputError(`That makes ${formatProduct(counts)} runs, and ${formatCount(MOST_RUNS)} is the most.`);
  }
}

const expandVaried = ({ vary }: CountedSettings): Varied =>
  Object.fromEntries(Object.entries(vary).map(([name, values]) => [name, values.expand()]));

function expandChanges(counted: readonly CountedChange[]): Change[] {
  const changes = counted
    .map((change, index) => ({ ...change, vary: inChange(index, () => expandVaried(change)) }))
    .sort((a, b) => a.tick - b.tick);
  const twin = changes.find(({ tick }, index) => tick === changes[index - 1]?.tick);
  if (twin) throw new InputError(`Two changes have tick ${twin.tick}. Make them one.`);
  return changes;
}

/** The default interval of a time series: a round number of ticks that gives a smooth chart. */
function defaultSeriesStep(ticks: number): number {
  for (let power = 1; ; power *= 10) {
    const factor = [1, 2, 5].find((each) => each * power * DEFAULT_SERIES_STEPS >= ticks);
    if (factor) return factor * power;
  }
}

function readKeep(given: unknown, ticks: number): Plan['keep'] {
  const { series = false, worlds = false } = fieldsOf('keep', given, ['series', 'worlds']);
  if (typeof worlds !== 'boolean') throw new InputError(`keep.worlds must be true or false, not ${quoted(worlds)}.`);
  if (typeof series === 'boolean') return { series: series ? defaultSeriesStep(ticks) : null, worlds };
  const steps: NumberRange = { ...TICKS, min: Math.max(1, Math.ceil(ticks / MOST_SERIES_STEPS)) };
  return { series: readNumber('keep.series, the ticks between rows,', series, steps), worlds };
}

function checkAsAWhole(plan: Plan): void {
  const both = (['preset', 'size'] as const).find((name) => plan[name] !== null && name in plan.vary);
  if (both) throw new InputError(`${both} is both set and varied. Leave one out.`);
  const columns = resultColumns(plan);
  const twin = plan.measures.map(({ name }) => name).find((name) => columns.indexOf(name) < columns.lastIndexOf(name));
  if (twin) throw new InputError(`A measure cannot be called ${twin}: the table has such a column already.`);
}

export function planFrom(json: unknown, openStart: (request: StartRequest) => Start): Plan {
  if ('width' in recordOf('A plan', json)) {
    throw new InputError('A plan gives a size as "size": "128x72", and may name a scene as "from".');
  }
  const fields = fieldsOf('A plan', json, KEYS);
  const { from, at, branch } = fields;
  const moment = (['at', 'branch'] as const).find((key) => fields[key] !== undefined);
  if (moment && from === undefined) throw new InputError(`${moment} needs a world file, named by from.`);
  const start = from === undefined ? null : openStart({ from: textOf('from', from), at, branch: branch?.toString() });
  const kind = kindNamed(textOf('world', required('world', fields.world ?? start?.world, `"${WORLD_NAMES[0]}"`)));
  if (start && start.world !== kind.name) {
    throw new InputError(`The plan is for ${kind.name}, but ${from} holds a ${start.world} world.`);
  }
  const firstTick = firstTickOf({ start });
  const ticks = readNumber('ticks', required('ticks', fields.ticks, '1000'), { ...TICKS, max: TICKS.max - firstTick });
  const stretch: NumberRange = { min: firstTick, max: firstTick + ticks, whole: true };
  const seeds = readSeeds(required('seeds', fields.seeds, '[1, 2, 3]'));
  const settings = readSettings(kind, fields, ['preset', 'size']);
  const changes = readChanges(kind, fields.changes ?? [], stretch);
  checkRunCount(seeds, [settings, ...changes]);
  // All that can be refused cheaply is read before any range is expanded.
  const measures = readMeasures(kind, fields.measures, stretch);
  const keep = readKeep(fields.keep, ticks);
  const plan: Plan = {
    world: kind.name,
    start,
    preset: fields.preset === undefined ? null : readPreset(kind, fields.preset),
    size: fields.size === undefined ? null : readSize(kind, fields.size),
    ticks,
    seeds: seeds.expand(),
    params: settings.params,
    vary: expandVaried(settings),
    changes: expandChanges(changes),
    measures,
    keep,
  };
  checkAsAWhole(plan);
  return plan;
}
