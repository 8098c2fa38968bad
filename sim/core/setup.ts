// How a source, a preset and the user's own choices add up to a world.

import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { InputError, itemNamed, quoted, within } from './errors.ts';
import { type NumberRange, readNumber } from './numbers.ts';
import { installOptional, readOptional } from './optional-contents.ts';
import {
  cannotChange,
  changesTo,
  checkTogether,
  noticesOn,
  type Params,
  readParams,
  withDefaults,
  withOff,
} from './params.ts';
import type { Contents, Preset, Setup, Size, World, WorldKind } from './world.ts';

export const SEEDS: NumberRange = { min: 0, max: 0xffffffff, whole: true };
export { TICKS } from './state.ts';
export const THREADS: NumberRange = { min: 1, max: 64, whole: true };

export interface Layout extends Size {
  readonly params: Params;
  readonly contents: Contents;
}

/** A scene with its header checked. A bare world name is a scene with nothing else in it. */
export interface Scene extends Partial<Setup> {
  readonly kind: WorldKind;
  readonly contents?: Contents;
  /** The file that it came from, to name in errors. */
  readonly source?: string;
  /** For a source that holds a snapshot in place of lists. Its setup is then complete. */
  readonly restore?: (threads: number) => World;
  /** For a source that fits itself to the user's options, such as a pattern that is centred on a grid of any size. */
  readonly layOut?: (size: Size | undefined, params: Params) => Layout;
  /** What the user should hear about how it was read. */
  readonly notices?: readonly string[];
}

/** What the user asks for on top of a source, as typed. */
export interface WorldOptions {
  readonly preset?: string;
  readonly size?: { readonly width: unknown; readonly height: unknown };
  readonly seed?: unknown;
  readonly params?: Readonly<Record<string, unknown>>;
}

/** A count, or as many as are useful while `spareCores` are left for others. */
export type Threads = number | { readonly spareCores: number };

export function countThreads(kind: WorldKind, size: Size, threads: Threads): number {
  if (typeof threads === 'number') return threads;
  return Math.max(1, Math.min(kind.usefulThreads(size), availableParallelism() - threads.spareCores, THREADS.max));
}

export function readSide({ isSquare, sides }: WorldKind, name: string, given: unknown): number {
  const what = isSquare ? `${name}, the board's side,` : name;
  if (!sides.only) return readNumber(what, given, { ...sides, whole: true });
  const side = sides.only.find((each) => String(each) === String(given).trim());
  if (side === undefined) throw new InputError(`${what} must be ${sides.only.join(' or ')}, not ${quoted(given)}.`);
  return side;
}

export function checkShape(kind: WorldKind, { width, height }: Size): void {
  if (!kind.isSquare || width === height) return;
  const { min, max, only } = kind.sides;
  const sizes = only?.map((side) => `${side}x${side}`).join(' or ') ?? `from ${min}x${min} to ${max}x${max}`;
  throw new InputError(`A ${kind.name} world must be square, ${sizes}, not ${width}x${height}.`);
}

function sizeOf(kind: WorldKind, { width, height }: Partial<Size>): Size {
  const side = kind.isSquare ? (width ?? height) : undefined;
  return { width: width ?? side ?? kind.defaultSize.width, height: height ?? side ?? kind.defaultSize.height };
}

export function splitSize(text: string): { width: string; height: string } {
  const sides = text.split(/[x×*]/i);
  if (sides.length !== 2) throw new InputError(`A size is written as WIDTHxHEIGHT, like 384x216, not ${quoted(text)}.`);
  return { width: sides[0], height: sides[1] };
}

interface CheckedOptions {
  readonly preset?: Preset;
  readonly size?: Size;
  readonly seed?: number;
  readonly params: Params;
}

function checkOptions(kind: WorldKind, options: WorldOptions): CheckedOptions {
  const preset = options.preset === undefined ? undefined : itemNamed('preset', options.preset, kind.presets);
  const { size } = options;
  return {
    preset,
    size: size
      ? { width: readSide(kind, 'width', size.width), height: readSide(kind, 'height', size.height) }
      : preset?.size,
    seed: options.seed === undefined ? undefined : readNumber('seed', options.seed, SEEDS),
    params: { ...preset?.params, ...readParams(kind.params, options.params ?? {}) },
  };
}

function changesToExisting(kind: WorldKind, existing: Partial<Setup>, wanted: CheckedOptions): Params {
  const { width, height } = sizeOf(kind, existing);
  if (wanted.size && (wanted.size.width !== width || wanted.size.height !== height)) {
    throw cannotChange('size', `${width}x${height}`);
  }
  if (wanted.preset?.contents) {
    throw new InputError(`The preset ${wanted.preset.name} lays out a new world, and cannot change an existing one.`);
  }
  return changesTo(kind.params, existing.params ?? {}, wanted.params);
}

/** The parameters to change in a world with a history. Any other change is refused. */
export function paramChanges(kind: WorldKind, setup: Setup, options: WorldOptions): Params {
  const wanted = checkOptions(kind, options);
  if (wanted.seed !== undefined && wanted.seed !== setup.seed) throw cannotChange('seed', setup.seed);
  return changesToExisting(kind, setup, wanted);
}

function restoreWorld(
  scene: Scene,
  restore: (threads: number) => World,
  options: WorldOptions,
  threads: Threads,
): World {
  const { kind, seed, tick, width, height, params } = scene as Scene & Setup;
  const setup: Setup = { seed, tick, width, height, params };
  const changes = paramChanges(kind, setup, options);
  const world = restore(countThreads(kind, setup, threads));
  if (Object.keys(changes).length > 0) world.setParams({ ...params, ...changes });
  return world;
}

/** What the user should hear about how a source and the options were read. Call it once they have been accepted. */
export const noticesOf = ({ kind, notices = [] }: Scene, { params = {} }: WorldOptions): string[] => [
  ...notices,
  ...noticesOn(kind.params, params),
];

function layoutOf(scene: Scene, wanted: CheckedOptions): Layout {
  const { kind } = scene;
  const isExisting = scene.contents !== undefined && kind.contentKeys[0] in scene.contents;
  const params = isExisting ? withOff(kind.params, scene.params ?? {}) : scene.params;
  const changes = isExisting ? changesToExisting(kind, { ...scene, params }, wanted) : wanted.params;
  const size = sizeOf(kind, wanted.size ?? scene);
  return {
    ...size,
    params: { ...params, ...changes },
    contents: { ...scene.contents, ...wanted.preset?.contents?.(size) },
  };
}

const inSource = <T>({ source }: Scene, action: () => T): T =>
  source === undefined ? action() : within(source, action);

/** What a world would be made from. The contents have not been checked. */
export function draftWorld(scene: Scene, options: WorldOptions): { setup: Setup; contents: Contents } {
  const { kind, layOut } = scene;
  const wanted = checkOptions(kind, options);
  const { params, contents, ...size } = layOut
    ? inSource(scene, () => layOut(wanted.size, wanted.params))
    : layoutOf(scene, wanted);
  const setup: Setup = {
    seed: wanted.seed ?? scene.seed ?? randomInt(1, 1_000_000),
    tick: scene.tick ?? 0,
    ...size,
    params: withDefaults(kind.params, { ...kind.defaultsFor?.(size, params), ...params }),
  };
  return { setup, contents };
}

export function createWorld(scene: Scene, options: WorldOptions, threads: Threads): World {
  const { kind } = scene;
  if (scene.restore) return restoreWorld(scene, scene.restore, options, threads);
  const { setup, contents } = draftWorld(scene, options);
  return inSource(scene, () => {
    checkShape(kind, setup);
    checkTogether(kind.params, setup.params);
    const optional = readOptional(kind, setup, contents);
    return installOptional(kind.create(setup, contents, countThreads(kind, setup, threads)), optional);
  });
}
