// What is known of an open run beside its history: its title, its pace, and whether the user's file holds it.
import { statSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { type Position, samePosition } from '../history/branch-path.ts';
import type { RunMetadata, Runs } from './runs.ts';

export const titleOf = (path: string): string => basename(path, extname(path));

/** Changes when a file does. Empty where there is none within reach. */
export function stampOf(path: string): string {
  try {
    const { size, mtimeMs } = statSync(path);
    return `${size} ${mtimeMs}`;
  } catch {
    return '';
  }
}

export class RunRecord {
  private isStale = false;

  constructor(
    readonly run: string,
    public metadata: RunMetadata,
    private readonly runs: Runs,
  ) {}

  update(changes: Partial<RunMetadata>): void {
    this.metadata = { ...this.metadata, ...changes, usedAt: Date.now() };
    this.isStale = true;
    this.keep();
  }

  /** Writes the metadata, unless it is on the disk already. */
  keep(): void {
    try {
      if (this.isStale) this.runs.writeMetadata(this.run, this.metadata);
      this.isStale = false;
    } catch {
      // The run itself fails to store for the same reason, and says so.
    }
  }

  isSavedAt(position: Position): boolean {
    return this.metadata.saved !== null && samePosition(this.metadata.saved, position);
  }

  /** Whether the user's file is there, just as we last read or wrote it. */
  get isDocumentIntact(): boolean {
    const { document } = this.metadata;
    return document !== null && stampOf(document.path) === document.stamp;
  }

  /** Whether a save to `path` would replace what something else has written. */
  wouldOverwrite(path: string): boolean {
    return !['', this.metadata.document?.stamp].includes(stampOf(path));
  }
}
