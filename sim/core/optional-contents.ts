// A world's layers and lists, as scenes and digests hold them. One that is off is left out of both.
import { type Layers, readLayer } from './layers.ts';
import { canonicalJson, type Lists, readItems, sortedEntries } from './lists.ts';
import type { Contents, Setup, Storable, World, WorldKind } from './world.ts';

export interface OptionalContents {
  readonly layers: Layers;
  readonly lists: Lists;
}

/** Those that are on, in the order of their names. */
export const optionalOf = ({ layers = {}, lists = {} }: Storable): OptionalContents => ({
  layers: Object.fromEntries(sortedEntries(layers).filter(([, layer]) => !layer.isOff)),
  lists: Object.fromEntries(sortedEntries(lists).filter(([, items]) => items.length > 0)),
});

/** All that a scene may have beside its header. */
export const sceneKeysOf = ({ contentKeys, layers = {}, lists = {} }: WorldKind): string[] => [
  ...contentKeys,
  ...Object.keys(layers),
  ...Object.keys(lists),
];

/** Checks those that a scene gives. */
export function readOptional({ layers = {}, lists = {} }: WorldKind, setup: Setup, given: Contents): OptionalContents {
  const read = <Spec, Value>(
    table: Readonly<Record<string, Spec>>,
    readOne: (name: string, spec: Spec, setup: Setup, given: unknown) => Value,
  ): Record<string, Value> =>
    Object.fromEntries(
      Object.entries(table)
        .filter(([name]) => given[name] !== undefined)
        .map(([name, spec]) => [name, readOne(name, spec, setup, given[name])]),
    );
  return { layers: read(layers, readLayer), lists: read(lists, readItems) };
}

/** Puts them into a world that has just been made or restored. */
export function installOptional(world: World, { layers, lists }: OptionalContents): World {
  for (const [name, layer] of Object.entries(world.layers ?? {})) if (name in layers) layer.copyFrom(layers[name]);
  Object.assign(world.lists ?? {}, lists);
  return world;
}

/** The world's own contents, then its layers and lists. */
export function sceneContentsOf(world: World): Contents {
  const { layers, lists } = optionalOf(world);
  const rows = Object.entries(layers).map(([name, layer]) => [name, layer.rows().map((row) => Array.from(row))]);
  return { ...world.contents(), ...Object.fromEntries(rows), ...lists };
}

export function* optionalDigestChunks(world: Storable): Generator<Uint8Array> {
  const { layers, lists } = optionalOf(world);
  for (const [name, layer] of Object.entries(layers)) {
    yield Buffer.from(JSON.stringify(['layer', name]));
    yield* layer.rows();
  }
  for (const [name, items] of Object.entries(lists)) yield Buffer.from(canonicalJson(['list', name, items]));
}
