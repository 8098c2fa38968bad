// Decides when a branch's next automatic snapshot is due, from how long replays and snapshots take.

/** A snapshot is due after this much running, so that any tick since the last is under a second's replay away. */
const RUNNING_MS = 650;
/** Where a snapshot takes longer than this, the world runs `RUNNING_PER_SLOW_SNAPSHOT` times as long between two. */
const SLOW_SNAPSHOT_MS = 100;
const RUNNING_PER_SLOW_SNAPSHOT = 20;

export class SnapshotSchedule {
  /** The time that a replay from the last snapshot to here would take. */
  runningMs = 0;
  /** The time that a snapshot takes to store. */
  snapshotMs = 0;
  /** A tick with a diary entry gets a snapshot, so that the user can go to it quickly. */
  isTickInDiary = false;
  private lastSnapshotMs: number | undefined;

  get isDue(): boolean {
    const { runningMs, snapshotMs } = this;
    if (this.isTickInDiary) return true;
    return runningMs > (snapshotMs < SLOW_SNAPSHOT_MS ? RUNNING_MS : snapshotMs * RUNNING_PER_SLOW_SNAPSHOT);
  }

  /** To be called after each snapshot, with the time that it took. */
  restart(tookMs: number): void {
    // With no running since the last snapshot, nothing was stored, so the time is no measure.
    if (this.runningMs > 0) {
      // The lesser of the last two times is used, so that one slow snapshot does not cause a long gap.
      this.snapshotMs = Math.min(tookMs, this.lastSnapshotMs ?? this.snapshotMs) || tookMs;
      this.lastSnapshotMs = tookMs;
    }
    this.runningMs = 0;
    this.isTickInDiary = false;
  }
}
