// Reads and checks a plan as a person wrote it. Checks that need a world are in check.ts.

import { InputError, quoted } from '../core/errors.ts';
import { formatCount, formatProduct, type NumberRange, readNumber } from '../core/numbers.ts';
import { SEEDS, TICKS } from '../core/setup.ts';
import { strainsNamedIn } from '../core/strains/strains.ts';
import { kindNamed, WORLD_NAMES } from '../worlds/registry.ts';
import { resultColumns } from './columns.ts';
import { fieldsOf, recordOf, required, textOf } from './fields.ts';
import { firstTickOf, MOST_RUNS, type Plan, type Start } from './plan.ts';
import { expandChanges, readChanges } from './read-changes.ts';
import { readMeasures, readStop, statReader } from './read-measures.ts';
import {
  bothSetAndVaried,
  type CountedSettings,
  expandVaried,
  readPreset,
  readSettings,
  readSize,
} from './read-settings.ts';
import { type CountedValues, countValues, type Domain } from './values.ts';

// biome-ignore format: in the order of the manual.
const KEYS = ['world', 'from', 'at', 'branch', 'preset', 'size', 'ticks', 'seeds', 'params', 'vary', 'changes', 'measures', 'stop', 'keep'] as const;
const DEFAULT_SERIES_STEPS = 200;
const MOST_SERIES_STEPS = 100_000;

/** The file that `from` names, with the moment in it, as typed. */
export interface StartRequest {
  readonly from: string;
  readonly at?: unknown;
  readonly branch?: string;
}

/** A single number is a count, and stands for the seeds from 1 on. */
function readSeeds(given: unknown): CountedValues<number> {
  const isCount = typeof given === 'number' || (typeof given === 'string' && /^\s*\d+\s*$/.test(given));
  const count = isCount && readNumber('seeds, as a count,', given, { min: 1, max: MOST_RUNS, whole: true });
  const domain: Domain<number> = { name: 'seeds', range: SEEDS, read: (seed) => readNumber('seed', seed, SEEDS) };
  return countValues(domain, count ? { from: 1, to: count } : given);
}

function checkRunCount(seeds: CountedValues, settings: readonly CountedSettings[]): void {
  const counts = [seeds, ...settings.flatMap(({ vary }) => Object.values(vary))].map(({ count }) => count);
  if (counts.reduce((runs, count) => runs * count) > MOST_RUNS) {
    throw new InputError(`That makes ${formatProduct(counts)} runs, and ${formatCount(MOST_RUNS)} is the most.`);
  }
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
  if (both) throw bothSetAndVaried(both);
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
  const settings = readSettings(kind, fields);
  const changes = readChanges(kind, fields.changes ?? []);
  checkRunCount(seeds, [settings, ...changes]);
  // All that can be refused cheaply is read before any range is expanded.
  const strains = [...new Set([...(start?.strains ?? []), ...strainsNamedIn({ changes: fields.changes })])];
  const statNamed = statReader(kind, strains);
  const measures = readMeasures(kind, statNamed, fields.measures, stretch);
  const stop = readStop(statNamed, fields.stop);
  const keep = readKeep(fields.keep, ticks);
  const size = fields.size === undefined ? null : readSize(kind, fields.size);
  const plan: Plan = {
    world: kind.name,
    start,
    preset: fields.preset === undefined ? null : readPreset(kind, fields.preset),
    size,
    ticks,
    seeds: seeds.expand(),
    params: settings.params,
    vary: expandVaried(settings),
    changes: expandChanges(kind, changes, stretch, size),
    strains,
    measures,
    stop,
    keep,
  };
  checkAsAWhole(plan);
  return plan;
}
