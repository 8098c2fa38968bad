// Makes a table from a world file.
import type { Table } from '../../core/descent.ts';
import { InputError } from '../../core/errors.ts';
import { momentAt } from '../../history/branches.ts';
import { startReplay } from '../../history/replay.ts';
import type { WorldFile } from '../../history/world-file.ts';
import { checkHasTable } from './registry.ts';
import type { TableSpec } from './spec.ts';
import { type ReplayOptions, readRange, Stretch, type TickRange } from './stretch.ts';

/** As they were typed. */
export interface TableOptions extends Partial<TickRange<unknown>> {
  readonly at?: unknown;
}

export const TABLE_FLAGS: readonly (keyof TableOptions)[] = ['at', 'from', 'to', 'every'];

export function flagsOf(spec: TableSpec): (keyof TableOptions)[] {
  if ('ofMoment' in spec) return 'ofStretch' in spec ? ['at', 'from', 'to'] : ['at', 'to'];
  return spec.every === undefined ? ['from', 'to'] : ['from', 'to', 'every'];
}

export function checkFlags(spec: TableSpec, ticks: TableOptions): void {
  const flags = flagsOf(spec);
  const stray = TABLE_FLAGS.find((flag) => ticks[flag] !== undefined && !flags.includes(flag));
  if (stray)
    throw new InputError(`--${stray} does not apply to --what ${spec.name}, which takes --${flags.join(', --')}.`);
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
    const stretch = new Stretch(file, branch, range, options);
    try {
      return use(spec.ofStretch(stretch));
    } finally {
      stretch.close();
    }
  }
  const moment = momentAt(file, branch, ticks.at === undefined ? '--to' : '--at', ticks.at ?? ticks.to);
  const replay = startReplay(file, moment, options.threads, options.onDamage);
  const { world } = replay;
  try {
    const first = world.setup.tick;
    for (const _ of replay.stepsTo(moment)) options.onProgress?.((world.setup.tick - first) / (moment.tick - first));
    return use(spec.ofMoment(world));
  } finally {
    world.dispose();
  }
}
