import { digestOf } from '../core/digest.ts';
import type { Threads } from '../core/setup.ts';
import { checkPages } from './database.ts';
import { Replay, snapshotsOnLine } from './replay.ts';
import { loadSnapshot } from './snapshots.ts';
import type { WorldFile } from './world-file.ts';

/** Replays every branch from snapshot to snapshot, and returns how many it checked. The first mismatch is thrown. */
export function verifyHistory(file: WorldFile, threads: Threads): number {
  checkPages(file.db);
  let checked = 0;
  for (const branch of file.branches()) {
    const script = file.edits(file.lineOf(branch.id));
    const snapshots = snapshotsOnLine(file, branch.id);
    for (const [index, snapshot] of snapshots.entries()) {
      if (snapshot.branch !== branch.id) continue;
      loadSnapshot(file, snapshot, 1).dispose();
      checked++;
      if (index === 0) continue;
      const before = snapshots[index - 1];
      const replay = new Replay(loadSnapshot(file, before, threads), script, before.edits);
      replay.runTo(snapshot);
      const digest = digestOf(replay.world);
      replay.world.dispose();
      if (digest !== snapshot.digest) {
        throw new Error(
          `${file.path}: the replay from tick ${before.tick} does not give the stored digest of tick ${snapshot.tick}.`,
        );
      }
    }
  }
  return checked;
}
