// Makes films on a worker thread. This thread owns the temporary file, so that it is removed however the worker ends.
import { tempFile, writeAtomically } from '../../files/replace.ts';
import type { JobOptions } from '../../jobs/job.ts';
import { runInWorker } from '../../jobs/thread.ts';
import type { FilmEstimate, FilmFacts, FilmProgress } from '../messages.ts';
import type { FilmInput } from './film-worker.ts';
import { tempFolder } from './frames-folder.ts';
import type { FilmPlan } from './plan.ts';
import type { Destination, FilmEvent } from './render.ts';

interface FilmJobOptions extends JobOptions<FilmProgress> {
  onDamage?(notice: string): void;
  onFrame?(png: Uint8Array): void;
}

export const estimateInWorker = (plan: FilmPlan, signal?: AbortSignal): Promise<FilmEstimate> =>
  runInWorker('film', { plan } satisfies FilmInput, { signal });

export const renderInWorker = (plan: FilmPlan, destination: Destination, options: FilmJobOptions): Promise<FilmFacts> =>
  runInWorker<FilmFacts, FilmEvent>('film', { plan, destination } satisfies FilmInput, {
    signal: options.signal,
    onProgress(event: FilmEvent): void {
      if ('progress' in event) options.onProgress?.(event.progress);
      else if ('damage' in event) options.onDamage?.(event.damage);
      else options.onFrame?.(event.frame);
    },
  });

/** Writes the whole film or nothing. */
export const exportFilm = (plan: FilmPlan, path: string, options: FilmJobOptions = {}): Promise<FilmFacts> =>
  writeAtomically(path, plan.format === 'frames' ? tempFolder : tempFile, (temp) =>
    renderInWorker(plan, temp, options),
  );
