// Passes a film's frames from its worker to the page, and the page's encoded bytes on to the disk.

import { renderInWorker } from '../../export/films/export-film.ts';
import type { FilmPlan } from '../../export/films/plan.ts';
import { FileSink } from '../../export/films/sink.ts';
import type { FilmFacts, FilmProgress } from '../../export/messages.ts';
import { tempFile, writeAtomically } from '../../files/replace.ts';
import type { JobOptions } from '../../jobs/job.ts';

export class VideoRelay {
  /** Shared with the worker, which keeps only a frame or two ahead of it. */
  private readonly taken: Int32Array = new Int32Array(new SharedArrayBuffer(4));
  private readonly frames: Uint8Array[] = [];
  private readonly ending: PromiseWithResolvers<void> = Promise.withResolvers();
  private hasMore = true;
  private wake: () => void = () => undefined;
  private sink: FileSink | null = null;

  /** Resolves once the page has called `end`. It writes the whole film or nothing. */
  export(plan: FilmPlan, path: string, { signal, onProgress }: Required<JobOptions<FilmProgress>>): Promise<FilmFacts> {
    signal.addEventListener('abort', () => this.end());
    return writeAtomically(path, tempFile, async (temp) => {
      const sink = new FileSink(temp);
      this.sink = sink;
      try {
        const facts = await renderInWorker(plan, this.taken, {
          signal,
          onProgress: (progress) => onProgress({ ...progress, bytes: sink.length }),
          onFrame: (png) => this.offer(png),
        }).finally(() => this.offer(null));
        await this.ending.promise;
        signal.throwIfAborted();
        return { ...facts, bytes: sink.length };
      } finally {
        this.sink = null;
        sink.close();
      }
    });
  }

  private offer(png: Uint8Array | null): void {
    if (png) this.frames.push(png);
    else this.hasMore = false;
    this.wake();
  }

  async nextFrame(): Promise<Uint8Array | null> {
    if (this.frames.length === 0 && this.hasMore) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    Atomics.add(this.taken, 0, 1);
    Atomics.notify(this.taken, 0);
    return this.frames.shift() ?? null;
  }

  write(position: number, bytes: Uint8Array): void {
    this.sink?.writeAt(position, bytes);
  }

  end(): void {
    this.ending.resolve();
  }
}
