// Makes a table from a world file.
import type { Ancestor, Table } from '../../core/descent.ts';
import { InputError, quoted } from '../../core/errors.ts';
import { readNumber } from '../../core/numbers.ts';
import type { Point, Size, World } from '../../core/world.ts';
import { momentAt } from '../../history/branches.ts';
import { startReplay } from '../../history/replay.ts';
import type { WorldFile } from '../../history/world-file.ts';
import { followNear } from '../../pictures/following.ts';
import type { TickRange } from '../messages.ts';
import { genealogyOf } from './genealogy.ts';
import { refillLine } from './lineage.ts';
import { checkHasTable } from './registry.ts';
import type { TableSpec } from './spec.ts';
import { type ReplayOptions, readRange, StoredRange } from './stretch.ts';

/** As they were typed. */
export interface TableOptions extends Partial<TickRange<unknown>> {
  readonly at?: unknown;
  readonly follow?: unknown;
}

export const TABLE_FLAGS: readonly (keyof TableOptions)[] = ['at', 'from', 'to', 'every', 'follow'];

function flagsOf(spec: TableSpec): (keyof TableOptions)[] {
  if ('ofMoment' in spec) return 'ofStretch' in spec ? ['at', 'from', 'to'] : ['at', 'to'];
  if ('ofLine' in spec) return ['at', 'to', 'follow'];
  return spec.every === undefined ? ['from', 'to'] : ['from', 'to', 'every'];
}

export function checkFlags(spec: TableSpec, ticks: TableOptions): void {
  const flags = flagsOf(spec);
  const stray = TABLE_FLAGS.find((flag) => ticks[flag] !== undefined && !flags.includes(flag));
  if (stray)
    throw new InputError(`--${stray} does not apply to --what ${spec.name}, which takes --${flags.join(', --')}.`);
}

function readPoint(typed: unknown, { width, height }: Size): Point {
  const parts = String(typed).split(/[,;]/);
  if (parts.length !== 2) throw new InputError(`--follow is written here as X,Y, like 100,20, not ${quoted(typed)}.`);
  const read = (name: string, given: string, side: number): number =>
    readNumber(`The ${name} of --follow`, given, { min: 0, max: side - 1, whole: true });
  return { x: read('x', parts[0], width), y: read('y', parts[1], height) };
}

/** Of the creature nearest to a point, or else of the commonest genotype. */
function keptLineOf(world: World, point: Point | null): Ancestor[] {
  const genealogy = genealogyOf(world);
  if (point) followNear(world, point);
  else world.select(genealogy.commonest(), 0);
  return genealogy.ancestors();
}

/** The table's rows can be read only within `use`. */
export function withTable<Result>(
  file: WorldFile,
  branch: number,
  spec: TableSpec,
  ticks: TableOptions,
  options: ReplayOptions,
  use: (table: Table) => Result,
): Result {
  checkHasTable(file.kind, spec);
  if ('ofStretch' in spec) {
    const to = ticks.at === undefined ? ticks.to : momentAt(file, branch, '--at', ticks.at).tick;
    const range = readRange(file, branch, { ...ticks, to, every: ticks.every ?? spec.every });
    const stretch = new StoredRange(file, branch, range, options);
    try {
      return use(spec.ofStretch(stretch));
    } finally {
      stretch.close();
    }
  }
  const moment = momentAt(file, branch, ticks.at === undefined ? '--to' : '--at', ticks.at ?? ticks.to);
  const point = 'ofLine' in spec && ticks.follow !== undefined ? readPoint(ticks.follow, file.settings) : null;
  const replay = file.db.transaction(startReplay)(file, moment, options.threads, options.onDamage);
  const { world } = replay;
  try {
    const first = world.setup.tick;
    for (const _ of replay.stepsTo(moment)) options.onProgress?.((world.setup.tick - first) / (moment.tick - first));
    if ('ofMoment' in spec) return use(spec.ofMoment(world));
    return use(spec.ofLine(refillLine(file, branch, keptLineOf(world, point), options)));
  } finally {
    world.dispose();
  }
}
