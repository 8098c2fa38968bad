// The app never runs in the user's file. Each run has a working copy here, with a metadata file beside it, so an unsaved
// run outlives a crash, a quit, and the next New or Open.

import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import * as z from 'zod/mini';
import { causeOf, InputError } from '../core/errors.ts';
import { isRefusal } from '../files/rename.ts';
import { isKeptTempFile, writeText } from '../files/replace.ts';
import { WORLD_EXTENSION } from '../files/sniff.ts';
import { companionsOf } from '../history/database.ts';
import { WorldFile } from '../history/world-file.ts';
import type { RecentRun } from './messages.ts';

export const MOST_RUNS = 20;
export const MOST_RUN_BYTES = 2_000_000_000;
const DEFAULT_SPEED = 100;

/** A field that cannot be read falls back on its own, so that damaged metadata never loses a run. */
const METADATA = z.object({
  title: z.catch(z.string(), 'Untitled'),
  preset: z.catch(z.nullable(z.string()), null),
  /** The user's file, and how it looked when we last read or wrote it. */
  document: z.catch(z.nullable(z.object({ path: z.string(), stamp: z.string() })), null),
  /** The position at which the run was saved. Null once the history has changed since. */
  saved: z.catch(z.nullable(z.object({ branch: z.number(), tick: z.number(), edits: z.number() })), null),
  /** See `recipeOf`. The founders of a scene are an example. */
  recipe: z.catch(z.record(z.string(), z.unknown()), {}),
  running: z.catch(z.boolean(), true),
  speed: z.catch(z.nullable(z.number().check(z.gte(1))), DEFAULT_SPEED),
  pauseAt: z.catch(z.array(z.string()), []),
  usedAt: z.catch(z.number(), 0),
});

export type RunMetadata = z.output<typeof METADATA>;

export const blankMetadata = (): RunMetadata => METADATA.parse({});

const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

/** Deleting a larger file would hold the thread for too long. */
const MOST_BYTES_DELETED_AT_ONCE = 8_000_000;

function removeFile(path: string): void {
  if (sizeOf(path) <= MOST_BYTES_DELETED_AT_ONCE) {
    rmSync(path, { force: true });
    return;
  }
  const temp = `${path}.part`;
  renameSync(path, temp);
  // If this fails, the next start deletes it.
  rm(temp).catch(() => undefined);
}

export class Runs {
  constructor(private readonly folder: string) {
    try {
      // Temporary files that a crash left behind.
      for (const path of this.names().map((name) => join(folder, name))) {
        if (/\.part(-journal)?$/.test(path) && !isKeptTempFile(path)) rmSync(path);
      }
    } catch {
      // The cause is reported when a run is first written here.
    }
  }

  private names(): string[] {
    return existsSync(this.folder) ? readdirSync(this.folder) : [];
  }

  /** The path for a new working copy. */
  placeFor(run: string): string {
    try {
      if (!existsSync(this.folder)) mkdirSync(this.folder);
    } catch (error) {
      throw new InputError(`Cannot write ${this.folder}: ${causeOf(error)}.`);
    }
    return this.pathOf(run);
  }

  newRun(): string {
    return randomUUID();
  }

  pathOf(run: string): string {
    return join(this.folder, run + WORLD_EXTENSION);
  }

  private filesOf(run: string): string[] {
    return [this.pathOf(run), ...companionsOf(this.pathOf(run)), this.metadataPathOf(run)];
  }

  private metadataPathOf(run: string): string {
    return join(this.folder, `${run}.json`);
  }

  private bytesOf(run: string): number {
    return this.filesOf(run).reduce((sum, path) => sum + sizeOf(path), 0);
  }

  readMetadata(run: string): RunMetadata {
    try {
      const metadata = JSON.parse(readFileSync(this.metadataPathOf(run), 'utf8'));
      // Older metadata has `founders` in place of `recipe`.
      return METADATA.parse(
        Array.isArray(metadata.founders) ? { recipe: { founders: metadata.founders }, ...metadata } : metadata,
      );
    } catch {
      return blankMetadata();
    }
  }

  writeMetadata(run: string, metadata: RunMetadata): void {
    writeText(this.metadataPathOf(run), [JSON.stringify(metadata)]);
  }

  /** Falls back on the file's time. Otherwise a run with no metadata would count as the oldest, and be dropped first. */
  private usedAt(run: string): number {
    const { usedAt } = this.readMetadata(run);
    if (usedAt > 0 && usedAt <= Date.now()) return usedAt;
    return statSync(this.pathOf(run), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  }

  /** The last used first. */
  all(): string[] {
    return this.names()
      .filter((name) => name.endsWith(WORLD_EXTENSION))
      .map((name) => basename(name, WORLD_EXTENSION))
      .map((run) => ({ run, usedAt: this.usedAt(run) }))
      .sort((a, b) => b.usedAt - a.usedAt)
      .map(({ run }) => run);
  }

  /** Null for a run that cannot be read. */
  describe(run: string): RecentRun | null {
    const { title } = this.readMetadata(run);
    const usedAt = this.usedAt(run);
    try {
      return WorldFile.read(this.pathOf(run), (file) => {
        const { seed, width, height } = file.settings;
        const thumbnails = file.snapshots().map(({ id }) => file.thumbnail(id));
        const thumbnail = thumbnails.findLast((each) => each !== null) ?? null;
        return {
          run,
          title,
          seed,
          width,
          height,
          tick: file.cursor().tick,
          bytes: this.bytesOf(run),
          usedAt,
          thumbnail,
        };
      });
    } catch {
      return null;
    }
  }

  remove(run: string): void {
    try {
      for (const path of this.filesOf(run)) removeFile(path);
    } catch (error) {
      // Windows keeps a file that a background job still reads. A later `prune` removes it.
      if (!isRefusal(error)) throw error;
    }
  }

  /** Deletes the least recently used runs beyond the limits. The open run and the one before it stay, whatever their size. */
  prune(open: string, mostRuns: number = MOST_RUNS, mostBytes: number = MOST_RUN_BYTES): void {
    let bytes = 0;
    for (const [index, run] of this.all()
      .filter((each) => each !== open)
      .entries()) {
      bytes += this.bytesOf(run);
      if (index > 0 && (index >= mostRuns || bytes > mostBytes)) this.remove(run);
    }
  }
}
