import type { Position } from '../history/branch-path.ts';
import type { Replay } from '../history/replay.ts';
import { barLine, StatusLine } from './status-line.ts';

/** Runs a replay to its target, with a bar. */
export function replayWithProgress(replay: Replay, target: Position): void {
  const line = new StatusLine();
  const first = replay.world.setup.tick;
  for (const _ of replay.stepsTo(target)) {
    line.show((seconds) => `Replaying ${barLine((replay.world.setup.tick - first) / (target.tick - first), seconds)}`);
  }
  line.clear();
}
