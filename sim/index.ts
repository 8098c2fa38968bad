// The package's entry. What is not marked internal is public, and keeps working in every later release. Its types are
// all declared here, so that this one file gives dist/index.d.ts.
import { checkOptionNames, checkText } from './api/options.ts';
import { ScriptWorld, warn } from './api/script-world.ts';
import { isWorldName, type Opened, openSource } from './api/source.ts';
import { InputError, quoted } from './core/errors.ts';
import { readNumber } from './core/numbers.ts';
import { isRecord } from './core/scene-lists.ts';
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

/** A box, or a disc. A disc without `x` and `y` falls at a random place. */
export type Area =
  | { readonly x: number; readonly y: number; readonly width: number; readonly height: number }
  | { readonly x?: number; readonly y?: number; readonly radius: number };

/** As an entry of a scene's `changes`. It has one of `params`, `kill`, `release`, `ground` and `wall`. */
export interface Change {
  readonly params?: OpenOptions['params'];
  readonly kill?: { readonly share: number; readonly trade?: string; readonly area?: Area };
  readonly release?: {
    readonly genome: readonly number[];
    readonly count: number;
    readonly strain?: string;
    readonly area?: Area;
  };
  readonly ground?: { readonly value: number; readonly area?: Area };
  readonly wall?: { readonly on?: boolean; readonly water?: boolean; readonly area?: Area };
  /** Without it, the change is made at once. */
  readonly tick?: number;
  readonly every?: number;
  readonly until?: number;
  readonly over?: number;
  readonly lasts?: number;
  readonly name?: string;
}

/** Each is as the flag of `vivarium export` with that name. By default a table ends at the present tick. */
export interface TableOptions {
  readonly at?: number;
  readonly from?: number;
  readonly to?: number;
  readonly every?: number;
  /** Such as `'100,20'`. */
  readonly follow?: string;
}

export interface World {
  readonly tick: number;
  /** Runs this many ticks, or one. */
  step(ticks?: number): void;
  /** Those of the last tick, by name. */
  stats(): Record<string, number>;
  /** The living count of each strain, by name. One that has died out has 0. */
  strains(): Record<string, number>;
  /** Worlds with the same digest have the same future. */
  digest(): string;
  /** All that the future depends on. `open` takes it. */
  scene(): Scene;
  change(change: Change): void;
  /** The rows of a table that `vivarium export --what` writes, each by column. */
  table(what: string, options?: TableOptions): Record<string, string | number>[];
  /** A second world with the same history, which goes its own way from here. */
  fork(): World;
  /** By extension, as `--out`. A file that this world was not opened from or saved to is replaced only with `force`. */
  save(path: string, options?: { readonly force?: boolean }): Promise<void>;
  /** Ends its threads, and drops what was not saved. */
  close(): void;
}

/** @internal */
export const OPTION_NAMES: readonly (keyof OpenOptions)[] = [
  'preset',
  'size',
  'seed',
  'params',
  'at',
  'branch',
  'threads',
];

/** Opens a world's name, a file or a scene. A file is only read. A mistake is refused as on the command line. */
export async function open(source: string | Scene, options: OpenOptions = {}): Promise<World> {
  checkOptionNames(options, OPTION_NAMES);
  const { preset, size, seed, params, at, branch, threads } = options;
  if (typeof source !== 'string' && !isRecord(source)) {
    throw new InputError(`The source must be a world's name, a file or a scene, not ${quoted(source)}.`);
  }
  if (preset !== undefined) checkText('preset', preset);
  if (params !== undefined && !isRecord(params))
    throw new InputError(`params must be an object, not ${quoted(params)}.`);
  const opening = (): Opened =>
    openSource(
      typeof source === 'string' ? source : sceneFrom(source),
      { preset, seed, params, size: size === undefined ? undefined : splitSize(String(size)) },
      { at: at?.toString(), branch: branch?.toString() },
      { threads: threads === undefined ? { spareCores: 0 } : readNumber('threads', threads, THREADS), onDamage: warn },
    );
  return ScriptWorld.recording(opening, typeof source === 'string' && !isWorldName(source) ? source : null);
}
