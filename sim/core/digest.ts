import { createHash } from 'node:crypto';
import { finish } from './steps.ts';
import type { World } from './world.ts';

/** The digest, a chunk at a time, for a caller with other things to do in between. */
export function* digestInSteps(world: World): Generator<void, string> {
  const { seed, tick, width, height, params } = world.setup;
  const sorted = Object.entries(params).sort(([a], [b]) => (a < b ? -1 : 1));
  const hash = createHash('sha256').update(JSON.stringify([world.kind.name, seed, tick, width, height, sorted]));
  for (const chunk of world.digestChunks()) {
    hash.update(chunk);
    yield;
  }
  return hash.digest('hex');
}

/** Two worlds with one digest have one future. */
export const digestOf = (world: World): string => finish(digestInSteps(world));
