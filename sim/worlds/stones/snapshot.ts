// The stored form of the stones: a chunk with the last tick's events and the observers, then chunks of whole stones
// in reading order. Of the observers, layout 1 has only the ancestry.
import { ByteReader, ByteWriter, checkPossible, nextChunk } from '../../core/bytes.ts';
import type { Ancestry } from './ancestry.ts';
import { type Archive, readMet, writeMet } from './archive.ts';
import type { Stone } from './board.ts';
import { MAX_PREFERENCE, MAX_WEIGHT } from './chance.ts';
import type { JamWatch } from './jams.ts';
import { type StonesSetup, weightCount } from './params.ts';
import type { Events, Population } from './population.ts';
import type { Store } from './store.ts';

export const SNAPSHOT_LAYOUT = 2;

/** They follow a world and are saved with it, but no rule reads them. */
export interface Observers {
  readonly ancestry: Ancestry;
  readonly jams: JamWatch;
  readonly archive: Archive;
}

export interface LastTick {
  readonly events: Events;
  /** As a population has it, for a near view. */
  readonly met: Uint32Array | null;
}

const CHUNK_WEIGHTS = 1 << 20;

const stonesPerChunk = (setup: StonesSetup): number => Math.ceil(CHUNK_WEIGHTS / weightCount(setup));

/** All that the future depends on, which is also what the digest takes in. */
export function writeState(out: ByteWriter, { cell, weights, preferences }: Stone): void {
  out.u16(cell);
  out.bytes(new Uint8Array(weights.buffer, weights.byteOffset, weights.length));
  if (preferences) out.bytes(preferences);
}

export function* saveStones(
  setup: StonesSetup,
  events: Events,
  { ancestry, jams, archive }: Observers,
  { stones, met }: Population,
): Generator<Uint8Array> {
  const out = new ByteWriter();
  for (const count of [events.moves, events.refusals, events.exchanges]) out.u32(count);
  for (const observer of [ancestry, jams, archive]) observer.write(out);
  if (setup.params.view === 'near') writeMet(out, met);
  const perChunk = stonesPerChunk(setup);
  for (const [index, stone] of stones.entries()) {
    if (index % perChunk === 0) yield out.take();
    writeState(out, stone);
    out.u32(stone.id);
    out.bytes(stone.origins);
  }
  yield out.take();
}

export function restoreStones(
  setup: StonesSetup,
  { ancestry, jams, archive }: Observers,
  store: Store,
  chunks: Iterator<Uint8Array>,
  layout: number,
): { stones: Stone[]; lastTick: LastTick } {
  let from = new ByteReader(nextChunk(chunks));
  const events = { moves: from.u32(), refusals: from.u32(), exchanges: from.u32() };
  const count = weightCount(setup);
  ancestry.read(from, layout);
  if (layout > 1) {
    jams.read(from);
    archive.read(from, count);
  }
  const met = setup.params.view === 'near' ? readMet(from) : null;
  const perChunk = stonesPerChunk(setup);
  const stones: Stone[] = [];
  for (let index = 0; index < setup.params.stones; index++) {
    if (index % perChunk === 0) from = new ByteReader(nextChunk(chunks));
    const cell = from.u16();
    const weights = new Int8Array(from.bytes(count));
    const preferences =
      setup.params.exchange === 'evolved' ? new Uint8Array(from.bytes(setup.params.hidden + 2)) : null;
    const id = from.u32();
    const origins = new Uint8Array(from.bytes(ancestry.traced));
    checkPossible(
      cell > (stones.at(-1)?.cell ?? -1) && cell < setup.width * setup.width && !weights.includes(-MAX_WEIGHT - 1),
    );
    checkPossible(!preferences?.some((each) => each < 1 || each > MAX_PREFERENCE));
    stones.push(store.keep({ cell, weights, preferences, id, origins }));
  }
  return { stones, lastTick: { events, met } };
}
