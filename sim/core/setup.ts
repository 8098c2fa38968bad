// How a source, a preset and the user's own choices add up to a world.
import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { InputError, knownName, quoted, within } from './errors.ts';
import { type NumberRange, readNumber } from './numbers.ts';
import { cannotChange, changesTo, type Params, readParams, withDefaults } from './params.ts';
import type { Contents, Preset, Setup, Size, World, WorldKind } from './world.ts';

export const SEEDS: NumberRange = { min: 0, max: 0xffffffff, whole: true };
export const TICKS: NumberRange = { min: 0, max: 2_000_000_000, whole: true };
export const THREADS: NumberRange = { min: 1, max: 64, whole: true };

/** A scene with its header checked. A bare world name is a scene with nothing else in it. */
export interface Scene extends Partial<Setup> {
  readonly kind: WorldKind;
  readonly contents?: Contents;
  /** The file that it came from, to name in errors. */
  readonly source?: string;
  /** For a source that holds a snapshot in place of lists. Its setup is then complete. */
  readonly snapshot?: () => Iterator<Uint8Array>;
}

/** What the user asks for on top of a source, as typed. */
export interface Wishes {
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

export const readSide = (kind: WorldKind, name: string, given: unknown): number =>
  readNumber(kind.isSquare ? `${name}, the board's side,` : name, given, { ...kind.sides, whole: true });

export function checkShape(kind: WorldKind, { width, height }: Size): void {
  if (!kind.isSquare || width === height) return;
  const { min, max } = kind.sides;
  throw new InputError(
    `A ${kind.name} world must be square, from ${min}x${min} to ${max}x${max}, not ${width}x${height}.`,
  );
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

interface CheckedWishes extends Partial<Setup> {
  readonly preset?: Preset;
  readonly params: Params;
}

function checkWishes(kind: WorldKind, wishes: Wishes): CheckedWishes {
  const names = kind.presets.map(({ name }) => name);
  const preset =
    wishes.preset === undefined ? undefined : kind.presets[names.indexOf(knownName('preset', wishes.preset, names))];
  return {
    preset,
    width: wishes.size && readSide(kind, 'width', wishes.size.width),
    height: wishes.size && readSide(kind, 'height', wishes.size.height),
    seed: wishes.seed === undefined ? undefined : readNumber('seed', wishes.seed, SEEDS),
    params: { ...preset?.params, ...readParams(kind.params, wishes.params ?? {}) },
  };
}

function changesToExisting(kind: WorldKind, existing: Partial<Setup>, wanted: CheckedWishes): Params {
  const { width, height } = sizeOf(kind, existing);
  if (wanted.width !== undefined && (wanted.width !== width || wanted.height !== height)) {
    throw cannotChange('size', `${width}x${height}`);
  }
  if (wanted.preset?.contents) {
    throw new InputError(`The preset ${wanted.preset.name} lays out a new world, and cannot change an existing one.`);
  }
  return changesTo(kind.params, existing.params ?? {}, wanted.params);
}

/** The parameters to change in a world with a history. Any other wish to change it is refused. */
export function paramChanges(kind: WorldKind, setup: Setup, wishes: Wishes): Params {
  const wanted = checkWishes(kind, wishes);
  if (wanted.seed !== undefined && wanted.seed !== setup.seed) throw cannotChange('seed', setup.seed);
  return changesToExisting(kind, setup, wanted);
}

function restoreWorld(scene: Scene, chunks: Iterator<Uint8Array>, wishes: Wishes, threads: Threads): World {
  const { kind, seed, tick, width, height, params } = scene as Scene & Setup;
  const setup: Setup = { seed, tick, width, height, params };
  const changes = paramChanges(kind, setup, wishes);
  const world = kind.restore(setup, chunks, countThreads(kind, setup, threads));
  if (Object.keys(changes).length > 0) world.setParams({ ...params, ...changes });
  return world;
}

export function createWorld(scene: Scene, wishes: Wishes, threads: Threads): World {
  const { kind } = scene;
  if (scene.snapshot) return restoreWorld(scene, scene.snapshot(), wishes, threads);
  const wanted = checkWishes(kind, wishes);
  const isExisting = scene.contents !== undefined && kind.contentKeys[0] in scene.contents;
  const changes = isExisting ? changesToExisting(kind, scene, wanted) : wanted.params;
  const size = sizeOf(kind, wanted.width === undefined ? scene : wanted);
  const setup: Setup = {
    seed: wanted.seed ?? scene.seed ?? randomInt(1, 1_000_000),
    tick: scene.tick ?? 0,
    ...size,
    params: withDefaults(kind.params, { ...kind.defaultsFor?.(size), ...scene.params, ...changes }),
  };
  const contents = { ...scene.contents, ...wanted.preset?.contents?.(setup) };
  const create = (): World => {
    checkShape(kind, size);
    return kind.create(setup, contents, countThreads(kind, setup, threads));
  };
  return scene.source === undefined ? create() : within(scene.source, create);
}
