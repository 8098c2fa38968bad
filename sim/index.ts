// The package's entry. What is not marked internal is public, and keeps working in every later release. Its types are
// all declared here, so that this one file gives dist/index.d.ts.
import { ScriptWorld } from './api/script-world.ts';
import { openSource } from './api/source.ts';
import { unknownName } from './core/errors.ts';
import { readNumber } from './core/numbers.ts';
import { splitSize, THREADS } from './core/setup.ts';
import { sceneFrom } from './files/scene-file.ts';

/** @internal The command line and the sim process open their simulations with these. */
export { isWorldName, type MomentOptions, openScene, openSource, resumeWorldFile } from './api/source.ts';

/** As the JSON of a scene file. */
export type Scene = Record<string, unknown>;

/** Each is as the flag of `vivarium run` with that name, and `params` as `--set`. */
export interface OpenOptions {
  readonly preset?: string;
  /** Such as `'384x216'`. */
  readonly size?: string;
  readonly seed?: number;
  readonly params?: Readonly<Record<string, number | string | boolean>>;
  readonly at?: number;
  readonly branch?: string | number;
  readonly threads?: number;
}

export interface World {
  readonly tick: number;
  /** Runs this many ticks, or one. */
  step(ticks?: number): void;
  /** Those of the last tick, by name. */
  stats(): Record<string, number>;
  /** Worlds with the same digest have the same future. */
  digest(): string;
  /** All that the future depends on. `open` takes it. */
  scene(): Scene;
  /** Ends its threads, and lets go of its file. */
  close(): void;
}

const OPTION_NAMES: readonly (keyof OpenOptions)[] = ['preset', 'size', 'seed', 'params', 'at', 'branch', 'threads'];

/** Opens a world's name, a file or a scene. A file is only read. A mistake is refused as on the command line. */
export async function open(source: string | Scene, options: OpenOptions = {}): Promise<World> {
  const stray = Object.keys(options).find((name) => !OPTION_NAMES.some((known) => known === name));
  if (stray !== undefined) throw unknownName('option', stray, OPTION_NAMES);
  const { preset, size, seed, params, at, branch, threads } = options;
  const warn = (notice: string): void => process.emitWarning(notice, 'Vivarium');
  const { simulation, changes, notices } = openSource(
    typeof source === 'string' ? source : sceneFrom(source),
    { preset, seed, params, size: size === undefined ? undefined : splitSize(String(size)) },
    { at: at?.toString(), branch: branch?.toString() },
    { threads: threads === undefined ? { spareCores: 0 } : readNumber('threads', threads, THREADS), onDamage: warn },
  );
  simulation.editor.setParams(changes);
  notices.forEach(warn);
  return new ScriptWorld(simulation);
}
