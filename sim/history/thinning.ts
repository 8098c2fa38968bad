// Which snapshots to drop. The first and the named ones stay, so every tick can still be reached by replay.
import type { Branch } from './branch-path.ts';
import type { Snapshot } from './world-file.ts';

/** On the current branch, snapshots this recent go only when the budget is very tight. */
export const RECENT_TICKS = 10_000;
/** Even with room to spare, an older one goes if the gap that it leaves is under this many times the root of its age. */
const NEEDLESS_GAP = 10;
const MOST_SNAPSHOTS = 1000;
/** The last ones stored: one to resume from, and one to fall back on. */
const ALWAYS_KEPT = 2;

/** The cost factor of a gap. The diary's moments and each branch's last snapshot are spared while any other can go. */
const Weight = { usual: 1, recent: 100, spared: 1e9 } as const;

export interface SnapshotInventory {
  /** From the earliest to the latest. */
  readonly snapshots: readonly Snapshot[];
  readonly branches: readonly Branch[];
  readonly current: number;
  /** Whether the diary has an entry at this one's tick. */
  isInDiary(snapshot: Snapshot): boolean;
}

interface Candidate {
  readonly snapshot: Snapshot;
  readonly isPermanent: boolean;
  /** What a tick of gap costs here. */
  readonly weight: number;
  before: Candidate | number;
  after: Candidate | number;
}

const tickOf = (end: Candidate | number): number => (typeof end === 'number' ? end : end.snapshot.tick);
const lossOf = ({ before, after, weight }: Candidate): number => (tickOf(after) - tickOf(before) + 1) * weight;

function candidatesOf({ snapshots, branches, current, isInDiary }: SnapshotInventory): Candidate[] {
  const newest = snapshots
    .map(({ id }) => id)
    .sort((a, b) => b - a)
    .slice(0, ALWAYS_KEPT);
  return branches.flatMap(({ id, forkTick, lastTick }) => {
    const own = snapshots.filter(({ branch }) => branch === id);
    const chain = own.map((snapshot, index): Candidate => {
      const age = Math.max(0, lastTick - snapshot.tick);
      const isSpared = index === own.length - 1 || isInDiary(snapshot);
      const isRecent = id === current && (own[index + 1]?.tick ?? lastTick) >= lastTick - RECENT_TICKS;
      return {
        snapshot,
        isPermanent: snapshot === snapshots[0] || snapshot.name !== null || newest.includes(snapshot.id),
        weight: (isSpared ? Weight.spared : isRecent ? Weight.recent : Weight.usual) / Math.sqrt(age + 1),
        before: forkTick,
        after: lastTick,
      };
    });
    for (let index = 1; index < chain.length; index++) {
      chain[index].before = chain[index - 1];
      chain[index - 1].after = chain[index];
    }
    return chain;
  });
}

/** Frees `excessBytes` if it can. Gaps grow with the root of their age. */
export function snapshotsToDrop(inventory: SnapshotInventory, excessBytes: number): Snapshot[] {
  const left = new Set(candidatesOf(inventory).filter(({ isPermanent }) => !isPermanent));
  const dropped: Snapshot[] = [];
  for (let excess = excessBytes; left.size > 0; ) {
    const least = [...left].reduce((a, b) => (lossOf(b) < lossOf(a) ? b : a));
    if (excess <= 0 && left.size <= MOST_SNAPSHOTS && lossOf(least) >= NEEDLESS_GAP) break;
    const { before, after, snapshot } = least;
    if (typeof before !== 'number') before.after = after;
    if (typeof after !== 'number') after.before = before;
    left.delete(least);
    dropped.push(snapshot);
    excess -= snapshot.bytes;
  }
  return dropped;
}
