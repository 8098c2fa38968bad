// Keeps a world file within the size that its user allows.
import type { NumberRange } from '../core/numbers.ts';
import { giveBackFreePages, pragmaOf } from './database.ts';
import { thinStatistics } from './stats-thinning.ts';
import { RECENT_TICKS, snapshotsToDrop } from './thinning.ts';
import type { WorldFile } from './world-file.ts';

export const BYTES_PER_MEGABYTE = 1_000_000;
export const BUDGET_MEGABYTES: NumberRange = { min: 1, max: 1_000_000, whole: true };

/** Statistics thin out once they take more of the budget than this. */
const STATISTICS_SHARE = 0.3;
/** Left free for the rows that come before the next snapshot. */
const HEADROOM = 0.04;
const FEWEST_SNAPSHOTS = 3;
const ROW_BYTES = 50;

const usedBytes = ({ db }: WorldFile): number =>
  (pragmaOf(db, 'page_count') - pragmaOf(db, 'freelist_count')) * pragmaOf(db, 'page_size');

/** Call it within a transaction. */
export function keepWithinBudget(file: WorldFile, current: number): void {
  const { db } = file;
  const budget = file.budget();
  const snapshots = file.snapshots();
  const pictures = Number(db.prepare('SELECT total(length(thumbnail)) FROM snapshots').pluck().get());
  const slack = pragmaOf(db, 'page_size') / 2;
  const snapshotBytes = snapshots.reduce((sum, { bytes }) => sum + bytes + slack, pictures);
  const sparedTicks = Math.min(RECENT_TICKS, Math.floor((budget * STATISTICS_SHARE) / ROW_BYTES / 4));
  while (usedBytes(file) - snapshotBytes > budget * STATISTICS_SHARE && thinStatistics(file, sparedTicks));

  const inDiary = new Set(file.diary().map(({ branch, tick }) => `${branch} ${tick}`));
  const toDrop = snapshotsToDrop(
    {
      snapshots,
      branches: file.branches(),
      current,
      isInDiary: ({ branch, tick }) => inDiary.has(`${branch} ${tick}`),
    },
    usedBytes(file) - budget * (1 - HEADROOM),
  );
  const drop = db.prepare('DELETE FROM snapshots WHERE id = ?');
  for (const { id } of toDrop) drop.run(id);
  giveBackFreePages(db);
}

export interface Usage {
  readonly bytes: number;
  readonly budget: number;
  readonly warning: string | null;
}

export function usageOf(file: WorldFile): Usage {
  const bytes = usedBytes(file);
  const budget = file.budget();
  const [first, ...later] = file.db.prepare<[], number>('SELECT bytes FROM snapshots ORDER BY id').pluck().all();
  const [latest = first, before = latest] = later.reverse();
  // The first, which always stays, is often the largest by far.
  const leastBytes = Math.max(latest * FEWEST_SNAPSHOTS, first + before + latest);
  const megabytes = (count: number): string => `${Number((count / BYTES_PER_MEGABYTE).toFixed(1))} MB`;
  let warning: string | null = null;
  if (leastBytes > budget) {
    warning = `A budget of ${megabytes(budget)} holds fewer than three snapshots of this world, which take ${megabytes(leastBytes)}. Three are kept all the same, and rewinding will be slow.`;
  } else if (bytes > budget * (1 + HEADROOM)) {
    warning = `The history takes ${megabytes(bytes)}, over its budget of ${megabytes(budget)}, since edits, named snapshots, the first and the two newest are never dropped.`;
  }
  return { bytes, budget, warning };
}
