import { createHash } from 'node:crypto';
import { sortedEntries } from './lists.ts';
import { optionalDigestChunks } from './optional-contents.ts';
import { storedSetup } from './snapshot.ts';
import { finish, type Steps } from './steps.ts';
import type { Storable } from './world.ts';

/** The digest, a chunk at a time, for a caller with other things to do in between. */
export function* digestInSteps(world: Storable): Steps<string> {
  const { seed, tick, width, height, params } = storedSetup(world);
  const sorted = sortedEntries(params);
  const hash = createHash('sha256').update(JSON.stringify([world.kind.name, seed, tick, width, height, sorted]));
  let share = 0;
  for (const chunks of [world.digestChunks(), optionalDigestChunks(world)]) {
    for (const chunk of chunks) {
      if (typeof chunk === 'number') share = chunk;
      else hash.update(chunk);
      yield share;
    }
  }
  return hash.digest('hex');
}

/** Worlds with the same digest have the same future. */
export const digestOf = (world: Storable): string => finish(digestInSteps(world));
