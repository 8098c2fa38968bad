// A world as the chunks that world files, pictures and checkpoints store:
//
//   a header | the rows of each layer that it names | what the world's `save` wrote
//
// The header is MARK and then JSON, with the layout, the names of the layers and the items of the lists. It is written
// only where it says something that the world's own chunks do not, so release 0.1.0's snapshots are those without one.
import * as z from 'zod/mini';
import { checkPossible, nextChunk } from './bytes.ts';
import { InputError } from './errors.ts';
import { Layer, type LayerSpec } from './layers.ts';
import { canonicalJson, type Lists } from './lists.ts';
import { installOptional, type OptionalContents, optionalOf, readOptional } from './optional-contents.ts';
import { withoutOff } from './params.ts';
import { finish } from './steps.ts';
import { MAX_CHUNK_BYTES, type Setup, type Size, type Storable, type World, type WorldKind } from './world.ts';

/** No world's own first chunk starts like this: as a count or a layout, the number would be impossible. */
const MARK = Buffer.from('VIVARIUM');
const HEADER = z.object({
  layout: z.int(),
  layers: z.array(z.string()),
  lists: z.record(z.string(), z.unknown()),
});
type Header = z.output<typeof HEADER>;

const LAYER_CHUNK_BYTES = 1 << 20;

/** The setup as it is hashed and stored. */
export const storedSetup = ({ kind, setup }: Storable): Setup => ({
  ...setup,
  params: withoutOff(kind.params, setup.params),
});

/** What a snapshot without a header is taken to be. */
const impliedHeader = (kind: WorldKind, firstChunk: Uint8Array): Header => ({
  layout: kind.layoutOf?.(firstChunk) ?? 1,
  layers: [],
  lists: {},
});

/** The rows that each chunk of a layer holds. */
function rowsByChunk(layer: Layer, { width }: Size): Uint8Array[][] {
  const rowsPerChunk = Math.ceil(LAYER_CHUNK_BYTES / width);
  return [...Map.groupBy(layer.rows(), (_, y) => Math.floor(y / rowsPerChunk)).values()];
}

function* headerChunks(world: Storable, firstChunk: Uint8Array): Generator<Uint8Array> {
  const { layers, lists } = optionalOf(world);
  const header = canonicalJson({ layout: world.kind.snapshotLayout, layers: Object.keys(layers), lists });
  if (header === canonicalJson(impliedHeader(world.kind, firstChunk))) return;
  const chunk = Buffer.concat([MARK, Buffer.from(header)]);
  if (chunk.length > MAX_CHUNK_BYTES) throw new Error("The world's lists are too long to be stored.");
  yield chunk;
  for (const layer of Object.values(layers)) {
    for (const rows of rowsByChunk(layer, world.setup)) yield Buffer.concat(rows);
  }
}

/** As `Chunks`. */
export function* saveSnapshotInSteps(world: Storable): Generator<Uint8Array | number> {
  let isFirst = true;
  for (const chunk of world.save()) {
    if (isFirst && typeof chunk !== 'number') {
      isFirst = false;
      // Copied, since another world may be asked for a chunk while the header's are taken.
      const first = new Uint8Array(chunk);
      yield* headerChunks(world, first);
      yield first;
    } else yield chunk;
  }
}

export const saveSnapshot = (world: Storable): IteratorObject<Uint8Array> =>
  saveSnapshotInSteps(world).filter((chunk) => typeof chunk !== 'number');

function isWithin({ min, max }: LayerSpec, values: Uint8Array): boolean {
  for (let at = 0; at < values.length; at++) if (values[at] < min || values[at] > max) return false;
  return true;
}

function* restoreLayer(spec: LayerSpec, size: Size, chunks: Iterator<Uint8Array>): Generator<void, Layer> {
  const layer = new Layer(spec, size);
  for (const rows of rowsByChunk(layer, size)) {
    const chunk = nextChunk(chunks);
    checkPossible(chunk.length === rows.length * size.width);
    checkPossible(isWithin(spec, chunk));
    for (const [index, row] of rows.entries()) row.set(chunk.subarray(index * size.width, (index + 1) * size.width));
    yield;
  }
  return layer;
}

function* restoreOptional(
  kind: WorldKind,
  setup: Setup,
  header: Header,
  chunks: Iterator<Uint8Array>,
): Generator<void, OptionalContents> {
  const { layers = {}, lists = {} } = kind;
  const isKnown =
    header.layout <= kind.snapshotLayout &&
    header.layers.every((name) => Object.hasOwn(layers, name)) &&
    Object.keys(header.lists).every((name) => Object.hasOwn(lists, name));
  if (!isKnown) throw new InputError(`This ${kind.name} world was stored by a newer Vivarium.`);
  const restored: Record<string, Layer> = {};
  for (const name of header.layers) restored[name] = yield* restoreLayer(layers[name], setup, chunks);
  return { layers: restored, lists: readOptional(kind, setup, header.lists).lists };
}

function* startingWith(first: Uint8Array, rest: Iterator<Uint8Array>): Generator<Uint8Array> {
  yield first;
  for (let next = rest.next(); !next.done; next = rest.next()) yield next.value;
}

const hasHeader = (firstChunk: Uint8Array): boolean => MARK.equals(firstChunk.subarray(0, MARK.length));

const headerOf = (kind: WorldKind, firstChunk: Uint8Array): Header =>
  hasHeader(firstChunk)
    ? HEADER.parse(JSON.parse(new TextDecoder().decode(firstChunk.subarray(MARK.length))))
    : impliedHeader(kind, firstChunk);

/** A snapshot's lists, read without its world. */
export const restoreLists = (kind: WorldKind, setup: Setup, chunks: Iterator<Uint8Array>): Lists =>
  readOptional(kind, setup, headerOf(kind, nextChunk(chunks)).lists).lists;

/** The world's threads start only in the last step, so one that is left half restored needs no disposing. */
export function* restoreSnapshotInSteps(
  kind: WorldKind,
  setup: Setup,
  chunks: Iterator<Uint8Array>,
  threads: number,
): Generator<void, World> {
  const first = nextChunk(chunks);
  const header = headerOf(kind, first);
  checkPossible(header.layout >= 1);
  const optional = yield* restoreOptional(kind, setup, header, chunks);
  const world = kind.restore(setup, hasHeader(first) ? chunks : startingWith(first, chunks), threads, header.layout);
  return installOptional(Symbol.iterator in world ? yield* world : world, optional);
}

export const restoreSnapshot = (kind: WorldKind, setup: Setup, chunks: Iterator<Uint8Array>, threads: number): World =>
  finish(restoreSnapshotInSteps(kind, setup, chunks, threads));
