// From the SOURCE of `vivarium run` to a simulation.

import { existsSync } from 'node:fs';
import { InputError, unknownName } from '../core/errors.ts';
import type { Params } from '../core/params.ts';
import { createWorld, noticesOf, paramChanges, type Scene, type Threads, type WorldOptions } from '../core/setup.ts';
import { isWorldFile } from '../files/sniff.ts';
import { readSourceFile } from '../files/source-file.ts';
import { branchNamed, momentAt } from '../history/branches.ts';
import type { Position } from '../history/line.ts';
import { Simulation } from '../history/simulation.ts';
import type { WorldFile } from '../history/world-file.ts';
import { kindNamed, WORLD_NAMES } from '../worlds/registry.ts';
import { warn } from './print.ts';
import { replayInView } from './replay-in-view.ts';

export const isWorldName = (source: string): boolean => WORLD_NAMES.includes(source.toLowerCase());

export interface Opened {
  readonly simulation: Simulation;
  /** Changes to a world with a history, which are to be made as an edit. */
  readonly changes: Params;
  readonly pickedSeed: boolean;
  readonly notices: readonly string[];
}

/** A moment in a world file, as typed. */
export interface MomentOptions {
  readonly at?: string;
  readonly branch?: string;
}

export function openSource(source: string, options: WorldOptions, moment: MomentOptions, threads: Threads): Opened {
  if (!isWorldName(source) && !/[./\\]/.test(source) && !existsSync(source)) {
    throw unknownName('world or file', source, WORLD_NAMES);
  }
  if (isWorldName(source) || !isWorldFile(source)) {
    const flag = (['at', 'branch'] as const).find((name) => moment[name] !== undefined);
    if (flag) throw new InputError(`--${flag} needs a world file, and ${source} has no history.`);
    const scene: Scene = isWorldName(source) ? { kind: kindNamed(source) } : readSourceFile(source);
    const pickedSeed = options.seed === undefined && scene.seed === undefined;
    const simulation = Simulation.of(createWorld(scene, options, threads));
    return { simulation, changes: {}, pickedSeed, notices: noticesOf(scene, options) };
  }
  const target = (file: WorldFile): Position => {
    // Refused before the time is spent on loading.
    paramChanges(file.kind, { ...file.settings, tick: 0, params: {} }, options);
    return momentAt(file, branchNamed(file, moment.branch), '--at', moment.at);
  };
  const simulation = Simulation.open(source, { threads, target, runTo: replayInView, onDamage: warn });
  return {
    simulation,
    changes: paramChanges(simulation.world.kind, simulation.world.setup, options),
    pickedSeed: false,
    notices: noticesOf({ kind: simulation.world.kind }, options),
  };
}
