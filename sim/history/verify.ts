import { digestOf } from '../core/digest.ts';
import type { Threads } from '../core/setup.ts';
import { sum } from '../core/sums.ts';
import { branchPathTo, isNoLaterThan } from './branch-path.ts';
import { checkPages } from './database.ts';
import { Replay } from './replay.ts';
import { loadSnapshot } from './snapshots.ts';
import type { WorldFile } from './world-file.ts';

export interface Scope {
  /** Without it, all branches. */
  readonly branch?: number;
  onProgress?(share: number): void;
}

/** Replays from snapshot to snapshot, and returns how many it checked. The first mismatch is thrown. */
export function verifyHistory(file: WorldFile, threads: Threads, { branch, onProgress }: Scope = {}): number {
  checkPages(file);
  const branches = file.branches();
  const snapshotsByBranch = Map.groupBy(file.snapshots(), (snapshot) => snapshot.branch);
  const stretches = (branch === undefined ? branches : [file.branch(branch)]).flatMap(({ id }) => {
    const path = branchPathTo(branches, id);
    const editList = file.editList(path);
    return path
      .flatMap((end) => snapshotsByBranch.get(end.branch)?.filter((each) => isNoLaterThan(each, end)) ?? [])
      .map((to, index, all) => ({ from: all[index - 1] ?? to, to, editList }))
      .filter(({ to }) => branch !== undefined || to.branch === id);
  });
  const allTicks = sum(stretches.map(({ from, to }) => to.tick - from.tick));
  let ticks = 0;
  for (const { from, to, editList } of stretches) {
    loadSnapshot(file, to, 1).dispose();
    if (from === to) continue;
    const replay = new Replay(loadSnapshot(file, from, threads), editList, from.edits);
    for (const _ of replay.stepsTo(to)) onProgress?.(++ticks / allTicks);
    const digest = digestOf(replay.world);
    replay.world.dispose();
    if (digest !== to.digest) {
      throw new Error(
        `${file.path}: the replay from tick ${from.tick} does not give the stored digest of tick ${to.tick}.`,
      );
    }
  }
  return stretches.length;
}

/** The statistics that the file is older than, and so lacks for its early ticks. */
export function missingStatistics(file: WorldFile): string[] {
  const [first] = file.generationsAt(file.branchPath(file.cursor().branch), [file.settings.firstTick]);
  return file.kind.stats.filter((_, index) => first?.[index + 1] === null).map(({ name }) => name);
}
