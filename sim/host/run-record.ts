// The metadata of the open run, kept in step with its file on the disk.
import type { RunMetadata, Runs } from './runs.ts';

export class RunRecord {
  /** Called after each update. */
  onUpdate: () => void = () => undefined;
  private isDirty = false;

  constructor(
    readonly run: string,
    public metadata: RunMetadata,
    private readonly runs: Runs,
  ) {}

  update(changes: Partial<RunMetadata>): void {
    this.metadata = { ...this.metadata, ...changes, usedAt: Date.now() };
    this.isDirty = true;
    this.flush();
    this.onUpdate();
  }

  /** Writes the metadata, unless it is on the disk already. */
  flush(): void {
    try {
      if (this.isDirty) this.runs.writeMetadata(this.run, this.metadata);
      this.isDirty = false;
    } catch {
      // The working copy is on the same disk, so its next commit fails too and reports the cause.
    }
  }
}
