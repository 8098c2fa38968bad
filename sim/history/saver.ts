// Stores the state of a simulation: as snapshots in its file, when due or asked for, and as a copy of that file.
import type { Steps } from '../core/steps.ts';
import type { Playhead } from './playhead.ts';
import { type Recording, StorageError } from './recorder.ts';
import type { SnapshotLabel } from './snapshots.ts';

export class Saver {
  /** A client that must stay responsive during a snapshot turns this off, and calls `dueSnapshotsInSteps` itself. */
  takesDueSnapshots = true;

  constructor(
    private readonly playhead: Playhead,
    private readonly recording: Recording,
  ) {}

  get isSnapshotDue(): boolean {
    const { current, compared } = this.playhead;
    return this.recording.recorder !== null && (current.schedule.isDue || compared?.schedule.isDue === true);
  }

  afterTick(): void {
    if (!this.takesDueSnapshots || !this.isSnapshotDue) return;
    for (const live of this.playhead.all) if (live.schedule.isDue) live.snapshot(this.recording.recorder);
  }

  *dueSnapshotsInSteps(): Steps {
    for (const live of this.playhead.all) if (live.schedule.isDue) yield* live.snapshotInSteps(this.recording.recorder);
  }

  snapshot(label?: SnapshotLabel): void {
    this.playhead.current.snapshot(this.recording.recorder, label);
  }

  snapshotInSteps(label?: SnapshotLabel): Steps {
    return this.playhead.current.snapshotInSteps(this.recording.recorder, label);
  }

  /** Writes the whole history so far to another file, all or nothing. */
  saveCopy(path: string, label?: SnapshotLabel): void {
    const { recorder } = this.recording;
    if (!recorder) throw new Error('This simulation is not being recorded.');
    try {
      this.snapshot(label);
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      recorder.rescueTo(path, this.playhead.current.world, label);
      return;
    }
    recorder.copyTo(path);
  }
}
