import type { Snapshot } from './world-file.ts';

export const MOST_AUTOMATIC_SNAPSHOTS = 40;
export const MOST_AUTOMATIC_BYTES = 250_000_000;
/** The newest ones: the last, and one to fall back on. */
const ALWAYS_KEPT = 2;

/**
 * Which of one branch's snapshots to drop, so that a long run's file levels off. Named ones and the branch's first
 * stay, so every tick can still be reached by replay. Gaps grow with age.
 */
export function snapshotsToDrop(inOrder: readonly Snapshot[]): Snapshot[] {
  const kept = inOrder.filter(({ name }, index) => name === null || index === 0);
  const dropped: Snapshot[] = [];
  const isOver = (): boolean =>
    kept.length > MOST_AUTOMATIC_SNAPSHOTS || kept.reduce((sum, { bytes }) => sum + bytes, 0) > MOST_AUTOMATIC_BYTES;
  while (kept.length > 1 + ALWAYS_KEPT && isOver()) {
    const now = kept[kept.length - 1].tick;
    const gapForAge = (index: number): number =>
      (kept[index + 1].tick - kept[index - 1].tick) / (now - kept[index].tick + 1);
    let least = 1;
    for (let index = 2; index < kept.length - ALWAYS_KEPT; index++)
      if (gapForAge(index) < gapForAge(least)) least = index;
    dropped.push(...kept.splice(least, 1));
  }
  return dropped;
}
