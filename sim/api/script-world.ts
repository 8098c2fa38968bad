// A simulation as a script drives it.

import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Table } from '../core/descent.ts';
import { digestOf } from '../core/digest.ts';
import { InputError, quoted } from '../core/errors.ts';
import { readNumber } from '../core/numbers.ts';
import { isRecord } from '../core/scene-lists.ts';
import { TICKS } from '../core/setup.ts';
import { livingByName } from '../core/strains/strains.ts';
import type { Cell } from '../export/csv.ts';
import { checkFlags, TABLE_FLAGS, type TableOptions, withTable } from '../export/tables/read.ts';
import { checkHasTable, tableNamed } from '../export/tables/registry.ts';
import { sceneText } from '../files/scene-file.ts';
import { WORLD_EXTENSION } from '../files/sniff.ts';
import type { Simulation } from '../history/simulation.ts';
import { checkOptionNames, checkText } from './options.ts';
import { checkOutput, extensionOf, isSameFile, RUN_OUTPUTS, shotWriter, writeOutputs } from './outputs.ts';
import { type Opened, resumeWorldFile } from './source.ts';
import { WorkingCopy } from './working-copy.ts';

/** Snapshots are rarer than in the app, so that they take a hundredth of the time at most. */
const LEAST_MS_BETWEEN_SNAPSHOTS = 5000;
const RUNNING_PER_SNAPSHOT = 100;
/** Until a commit, each tick's statistics wait in memory. */
const TICKS_BETWEEN_COMMITS = 100_000;

export const warn = (notice: string): void => process.emitWarning(notice, 'Vivarium');

const recordsOf = ({ header, rows }: Table): Record<string, Cell>[] =>
  Array.from(rows, (row) => Object.fromEntries(header.map((name, column) => [name, row[column]])));

/** Closes the simulation if its recording cannot be started. */
function started(simulation: Simulation, record: () => void): Simulation {
  try {
    record();
  } catch (error) {
    simulation.close();
    throw error;
  }
  simulation.saver.takesDueSnapshots = false;
  return simulation;
}

export class ScriptWorld {
  #copy: WorkingCopy | null;
  /** The files that it may overwrite: its source, and those that it has saved. */
  readonly #ownFiles: string[];

  private constructor(copy: WorkingCopy, ownFiles: string[]) {
    this.#copy = copy;
    this.#ownFiles = ownFiles;
  }

  /** `open` is called once there is a place for the history. */
  static recording(open: () => Opened, sourceFile: string | null): ScriptWorld {
    const copy = new WorkingCopy((path) => {
      const { simulation, changes, notices } = open();
      notices.forEach(warn);
      return started(simulation, () => {
        simulation.recordTo(path);
        simulation.editor.setParams(changes);
      });
    });
    return new ScriptWorld(copy, sourceFile === null ? [] : [resolve(sourceFile)]);
  }

  get #simulation(): Simulation {
    if (!this.#copy) throw new InputError('This world is closed.');
    return this.#copy.simulation;
  }

  get tick(): number {
    return this.#simulation.world.setup.tick;
  }

  step(ticks: number = 1): void {
    const simulation = this.#simulation;
    const { world, schedule } = simulation.playhead.current;
    const end = this.tick + readNumber('ticks', ticks, { ...TICKS, max: TICKS.max - this.tick });
    while (world.setup.tick < end) {
      const obstacle = world.obstacle?.();
      if (obstacle) throw new Error(obstacle);
      simulation.step();
      const isSnapshotDue =
        schedule.runningMs > Math.max(LEAST_MS_BETWEEN_SNAPSHOTS, RUNNING_PER_SNAPSHOT * schedule.snapshotMs);
      if (isSnapshotDue || world.setup.tick % TICKS_BETWEEN_COMMITS === 0) simulation.commit();
      if (isSnapshotDue) simulation.saver.snapshot();
    }
  }

  stats(): Record<string, number> {
    return { ...this.#simulation.world.stats() };
  }

  strains(): Record<string, number> {
    return livingByName(this.#simulation.world.strains);
  }

  digest(): string {
    return digestOf(this.#simulation.world);
  }

  scene(): Record<string, unknown> {
    return JSON.parse([...sceneText(this.#simulation.world)].join(''));
  }

  change(change: unknown): void {
    if (!isRecord(change)) throw new InputError(`A change is an object, not ${quoted(change)}.`);
    this.#simulation.editor.editCalendar({ add: [change], remove: [] }, 'A script made a change');
  }

  table(what: string, options: TableOptions = {}): Record<string, Cell>[] {
    const simulation = this.#simulation;
    const { world, history, position } = simulation;
    checkText('The name of a table', what);
    const spec = tableNamed(what);
    checkOptionNames(options, TABLE_FLAGS);
    checkFlags(spec, options);
    checkHasTable(world.kind, spec);
    if ('ofMoment' in spec && (options.at ?? options.from ?? options.to) === undefined)
      return recordsOf(spec.ofMoment(world));
    simulation.commit();
    const ticks = { ...options, to: options.to ?? position.tick };
    return withTable(history, position.branch, spec, ticks, { threads: world.threads, onDamage: warn }, recordsOf);
  }

  fork(): ScriptWorld {
    const simulation = this.#simulation;
    const { world } = simulation;
    const copy = new WorkingCopy((path) => {
      simulation.commit();
      // The snapshot goes only into the copy, or each fork would be larger than the last.
      simulation.recorder?.rescueTo(path, world);
      const forked = resumeWorldFile(path, { threads: world.threads, onDamage: warn });
      forked.playhead.current.schedule.snapshotMs = simulation.playhead.current.schedule.snapshotMs;
      return started(forked, () => forked.recordInPlace());
    });
    return new ScriptWorld(copy, []);
  }

  async save(path: string, options: { readonly force?: boolean } = {}): Promise<void> {
    const simulation = this.#simulation;
    checkText('The path', path);
    checkOptionNames(options, ['force']);
    checkOutput(path, RUN_OUTPUTS, true);
    if (existsSync(path) && options.force !== true && !this.#ownFiles.some((own) => isSameFile(own, path))) {
      throw new InputError(
        `${path} exists already. Add --force to overwrite it. In a script, that is { force: true }.`,
      );
    }
    if (extensionOf(path) === WORLD_EXTENSION && simulation.playhead.current.isInThePast) this.#saveAsBranch(path);
    else writeOutputs([path], simulation, (to) => shotWriter(simulation.world)(to));
    this.#ownFiles.push(resolve(path));
  }

  /** The file is to go on from this moment, while the world keeps the stored edits that are still to come. */
  #saveAsBranch(path: string): void {
    const fork = this.fork();
    try {
      fork.#simulation.editor.forkIfInThePast();
      fork.#simulation.saver.saveCopy(path);
    } finally {
      fork.close();
    }
  }

  close(): void {
    this.#copy?.close();
    this.#copy = null;
  }
}
