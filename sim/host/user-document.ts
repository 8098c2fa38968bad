// The user's file of a run, and whether it holds all of that run. The state is kept in the run's metadata.
import { statSync } from 'node:fs';
import { basename, parse } from 'node:path';
import { type Position, samePosition } from '../history/branch-path.ts';
import type { RunRecord } from './run-record.ts';

export const titleOf = (path: string): string => parse(path.replace(/\.gz$/i, '')).name;

/** A file's size and time of change, as one text. Empty if the file cannot be reached. */
export function stampOf(path: string): string {
  try {
    const { size, mtimeMs } = statSync(path);
    return `${size} ${mtimeMs}`;
  } catch {
    return '';
  }
}

export class UserDocument {
  /** While a save is under way: the moment that it writes, as for `markSaved`. */
  private saving: { saved: Position | null } | null = null;

  constructor(private readonly record: RunRecord) {}

  /** Null until the run is saved, unless it was opened from a file. */
  get path(): string | null {
    return this.record.metadata.document?.path ?? null;
  }

  /** Whether the file is there, just as we last read or wrote it. */
  get isIntact(): boolean {
    const { document } = this.record.metadata;
    return document !== null && stampOf(document.path) === document.stamp;
  }

  isSavedAt(position: Position): boolean {
    const { saved } = this.record.metadata;
    return saved !== null && samePosition(saved, position);
  }

  /** Whether a save to `path` would replace what something else has written. */
  wouldOverwrite(path: string): boolean {
    return !['', this.record.metadata.document?.stamp].includes(stampOf(path));
  }

  /** `saved` is the moment that was written, or null if the file already lacks some of the run. */
  markSaved(path: string, saved: Position | null): void {
    this.record.update({ title: titleOf(path), document: { path, stamp: stampOf(path) }, saved });
  }

  /** For a save that takes time, during which the run may change. */
  async saveBy(path: string, saved: Position | null, write: () => Promise<void>): Promise<void> {
    this.saving = { saved };
    try {
      await write();
      this.markSaved(path, this.saving.saved);
    } finally {
      this.saving = null;
    }
  }

  markUnsaved(): void {
    if (this.saving) this.saving.saved = null;
    if (this.record.metadata.saved) this.record.update({ saved: null });
  }

  /** Marks the run unsaved if something else has changed or removed the file. Then returns a notice, else null. */
  checkFile(): string | null {
    const { path } = this;
    if (path === null || this.saving || !this.record.metadata.saved || this.isIntact) return null;
    this.markUnsaved();
    return `${basename(path)} has been changed or removed by something else. What you see is the run as you left it.`;
  }
}
