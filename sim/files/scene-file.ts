import { InputError, quoted, unknownName } from '../core/errors.ts';
import { type NumberRange, readNumber } from '../core/numbers.ts';
import { sceneContentsOf, sceneKeysOf } from '../core/optional-contents.ts';
import { noticesOn, readParams } from '../core/params.ts';
import { isRecord, lowerKeys } from '../core/scene-lists.ts';
import { readSide, type Scene, SEEDS, TICKS } from '../core/setup.ts';
import { storedSetup } from '../core/snapshot.ts';
import { StreamedText } from '../core/streamed-text.ts';
import type { World } from '../core/world.ts';
import { kindNamed, WORLD_NAMES } from '../worlds/registry.ts';
import { writeText } from './replace.ts';
import { MAX_TEXT_BYTES } from './text.ts';

const HEADER_KEYS: readonly string[] = ['world', 'seed', 'tick', 'width', 'height', 'params'];

/** Checks all but the world's own lists, which need the final size and parameters. */
export function sceneFrom(json: unknown): Scene {
  if (!isRecord(json)) throw new InputError(`A scene is a JSON object, not ${quoted(json)}.`);
  const { world, seed, tick, width, height, params = {}, ...contents } = lowerKeys(json);
  if (Object.keys(json).some((key) => key.toLowerCase() === 'vivariumlesson')) {
    throw new InputError('This is a lesson, not a scene. In the app, choose Help ▸ Lessons, and then Open a lesson.');
  }
  if (typeof world !== 'string') {
    throw new InputError(`A scene names its world, as in "world": "${WORLD_NAMES[0]}". This file does not.`);
  }
  const kind = kindNamed(world);
  const stray = Object.keys(contents).find((key) => !sceneKeysOf(kind).includes(key));
  if (stray !== undefined) throw unknownName('key', stray, [...HEADER_KEYS, ...sceneKeysOf(kind)]);
  if (!isRecord(params)) throw new InputError(`params must be an object, not ${quoted(params)}.`);
  const optional = (name: string, given: unknown, range: NumberRange): number | undefined =>
    given === undefined ? undefined : readNumber(name, given, range);
  return {
    kind,
    seed: optional('seed', seed, SEEDS),
    tick: optional('tick', tick, TICKS),
    width: width === undefined ? undefined : readSide(kind, 'width', width),
    height: height === undefined ? undefined : readSide(kind, 'height', height),
    params: readParams(kind.params, params),
    notices: noticesOn(kind.params, params),
    contents,
  };
}

const isList = (value: unknown): value is Iterable<unknown> =>
  typeof value === 'object' && value !== null && Symbol.iterator in value;

/** One thing to a line. */
export function* sceneText(world: World): Generator<string> {
  const { seed, tick, width, height, params } = storedSetup(world);
  const fields = Object.entries({
    world: world.kind.name,
    seed,
    tick,
    width,
    height,
    params,
    ...sceneContentsOf(world),
  });
  for (const [index, [key, value]] of fields.entries()) {
    yield `${index === 0 ? '{' : ','}\n  "${key}": `;
    if (value instanceof StreamedText) {
      yield '"';
      for (const piece of value.pieces) yield JSON.stringify(piece).slice(1, -1);
      yield '"';
      continue;
    }
    if (!isList(value)) {
      yield JSON.stringify(value);
      continue;
    }
    let items = 0;
    for (const item of value) yield `${items++ === 0 ? '[' : ','}\n    ${JSON.stringify(item)}`;
    yield items === 0 ? '[]' : '\n  ]';
  }
  yield '\n}\n';
}

function* limited(path: string, pieces: Iterable<string>): Generator<string> {
  let length = 0;
  for (const piece of pieces) {
    length += piece.length;
    if (length > MAX_TEXT_BYTES) {
      throw new InputError(`Cannot write ${path}: a scene holds ${MAX_TEXT_BYTES / 1e6} MB at most. Use a world file.`);
    }
    yield piece;
  }
}

export function writeSceneFile(path: string, world: World): void {
  writeText(path, limited(path, sceneText(world)));
}
