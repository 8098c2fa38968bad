import { digestOf } from '../core/digest.ts';
import type { Threads } from '../core/setup.ts';
import { checkPages } from './database.ts';
import { Replay, snapshotsOnLine } from './replay.ts';
import { loadSnapshot } from './snapshots.ts';
import type { WorldFile } from './world-file.ts';

export interface Scope {
  /** Without it, all branches. */
  readonly branch?: number;
  onProgress?(share: number): void;
}

/** Replays from snapshot to snapshot, and returns how many it checked. The first mismatch is thrown. */
export function verifyHistory(file: WorldFile, threads: Threads, { branch, onProgress }: Scope = {}): number {
  checkPages(file.db);
  const legs = (branch === undefined ? file.branches().map(({ id }) => id) : [branch]).flatMap((id) => {
    const script = file.edits(file.lineOf(id));
    return snapshotsOnLine(file, id)
      .map((to, index, all) => ({ from: all[index - 1] ?? to, to, script }))
      .filter(({ to }) => branch !== undefined || to.branch === id);
  });
  const allTicks = legs.reduce((sum, { from, to }) => sum + to.tick - from.tick, 0);
  let ticks = 0;
  for (const { from, to, script } of legs) {
    loadSnapshot(file, to, 1).dispose();
    if (from === to) continue;
    const replay = new Replay(loadSnapshot(file, from, threads), script, from.edits);
    for (const _ of replay.stepsTo(to)) onProgress?.(++ticks / allTicks);
    const digest = digestOf(replay.world);
    replay.world.dispose();
    if (digest !== to.digest) {
      throw new Error(
        `${file.path}: the replay from tick ${from.tick} does not give the stored digest of tick ${to.tick}.`,
      );
    }
  }
  return legs.length;
}
