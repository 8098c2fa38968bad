// Finds the followed creature again at another moment of its history.
import type { Sighting } from '../core/following.ts';
import type { World } from '../core/world.ts';
import { ALL_EDITS } from './branch-path.ts';
import type { Replay } from './replay.ts';

/** Where a creature was seen, and on which branch. */
export interface Followed extends Sighting {
  readonly branch: number;
}

/** A longer jump lets the followed creature go, since keeping it takes a replay of the whole way. */
const MOST_TICKS = 300;
/** Up to this long, all of the following is replayed, which keeps the creature's counts, turns and young. */
const MOST_RETRACED_TICKS = 100;

/** The sighting from which the followed creature is best found at a tick. */
export function followedFor({ follower }: World, branch: number, tick: number): Followed | undefined {
  const first = follower?.firstSighting;
  const sighting = first && tick - first.tick <= MOST_RETRACED_TICKS ? first : follower?.sighting();
  return sighting && Math.abs(sighting.tick - tick) <= MOST_TICKS ? { ...sighting, branch } : undefined;
}

/** Runs on to a sighting's tick, and follows its creature. `edits` limits those that are made at that tick. */
export function* pickUp(replay: Replay, sighting: Sighting, edits: number = ALL_EDITS): Generator<void> {
  const { follower } = replay.world;
  yield* replay.stepsTo({ tick: sighting.tick, edits: 0 });
  // An edit of that tick may have erased it, or released it.
  if (follower?.resume(sighting)) return;
  replay.catchUp(edits);
  follower?.resume(sighting);
}

/** Where the creature of a later sighting is now. Among twins that takes a replay up to the sighting, which spoils the world. */
export function* traceBack(replay: Replay, sighting: Sighting): Generator<void, Sighting | undefined> {
  const { follower } = replay.world;
  const lookalikes = follower?.lookalikes(sighting) ?? [];
  if (!follower || lookalikes.length <= 1) return lookalikes[0];
  const tagAt = follower.tag(lookalikes);
  yield* replay.stepsTo({ tick: sighting.tick, edits: 0 });
  return tagAt(sighting);
}

/** Follows the creature of a later sighting. `startCopy` loads a snapshot from before the world's tick, on that sighting's branch. */
export function* followBack(
  world: World,
  branch: number,
  followed: Followed,
  startCopy: () => Replay,
): Generator<void> {
  const lookalikes = world.follower?.lookalikes(followed) ?? [];
  if (lookalikes.length === 0) return;
  if (lookalikes.length === 1 && branch === followed.branch) {
    world.follower?.resume(lookalikes[0]);
    return;
  }
  const copy = startCopy();
  try {
    yield* copy.stepsTo({ tick: world.setup.tick, edits: ALL_EDITS });
    const found = yield* traceBack(copy, followed);
    if (found) world.follower?.resume(found);
  } finally {
    copy.world.dispose();
  }
}
