// From a source, which is a world's name, a scene or a file, to a simulation.

import { existsSync } from 'node:fs';
import { InputError, unknownName } from '../core/errors.ts';
import type { Params } from '../core/params.ts';
import { createWorld, noticesOf, paramChanges, type Scene, type Threads, type WorldOptions } from '../core/setup.ts';
import { isWorldFile } from '../files/sniff.ts';
import { readSourceFile } from '../files/source-file.ts';
import type { Position } from '../history/branch-path.ts';
import { branchNamed, momentAt } from '../history/branches.ts';
import { type OpenOptions, Simulation } from '../history/simulation.ts';
import type { WorldFile } from '../history/world-file.ts';
import { kindNamed, WORLD_NAMES } from '../worlds/registry.ts';

export const isWorldName = (source: string): boolean => WORLD_NAMES.includes(source.toLowerCase());

export interface Opened {
  readonly simulation: Simulation;
  /** Changes to a world with a history, which are to be made as an edit once it is being recorded. */
  readonly changes: Params;
  readonly pickedSeed: boolean;
  readonly notices: readonly string[];
}

/** A moment in a world file, as typed. By default it is the end of the branch that was last used. */
export interface MomentOptions {
  readonly at?: string;
  readonly branch?: string;
}

type LoadOptions = Omit<OpenOptions, 'target'>;

export function openScene(scene: Scene, options: WorldOptions, threads: Threads): Opened {
  return {
    simulation: Simulation.of(createWorld(scene, options, threads)),
    changes: {},
    pickedSeed: options.seed === undefined && scene.seed === undefined,
    notices: noticesOf(scene, options),
  };
}

/** Opens a world file at the moment where it was left, which need not be the end of a branch. */
export const resumeWorldFile = (path: string, load: LoadOptions): Simulation =>
  Simulation.open(path, { ...load, target: (file) => file.cursor() });

function openWorldFile(path: string, options: WorldOptions, moment: MomentOptions, load: LoadOptions): Opened {
  const target = (file: WorldFile): Position => {
    // Refused before the time is spent on loading.
    paramChanges(file.kind, { ...file.settings, tick: 0, params: {} }, options);
    return momentAt(file, branchNamed(file, moment.branch), '--at', moment.at);
  };
  const simulation = Simulation.open(path, { ...load, target });
  try {
    const { kind, setup } = simulation.world;
    const changes = paramChanges(kind, setup, options);
    return { simulation, changes, pickedSeed: false, notices: noticesOf({ kind }, options) };
  } catch (error) {
    simulation.close();
    throw error;
  }
}

export function openSource(
  source: string | Scene,
  options: WorldOptions,
  moment: MomentOptions,
  load: LoadOptions,
): Opened {
  const isText = typeof source === 'string';
  if (isText && !isWorldName(source)) {
    if (!/[./\\]/.test(source) && !existsSync(source)) throw unknownName('world or file', source, WORLD_NAMES);
    if (isWorldFile(source)) return openWorldFile(source, options, moment, load);
  }
  const flag = (['at', 'branch'] as const).find((name) => moment[name] !== undefined);
  if (flag) throw new InputError(`--${flag} needs a world file, and ${isText ? source : 'a scene'} has no history.`);
  if (!isText) return openScene(source, options, load.threads);
  return openScene(isWorldName(source) ? { kind: kindNamed(source) } : readSourceFile(source), options, load.threads);
}
