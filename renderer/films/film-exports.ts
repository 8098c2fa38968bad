// The films that are being exported. They go on in the background, whatever happens to their world.
import { type Signal, signal } from '@preact/signals';
import type { ChosenFile } from '../../main/bridge.ts';
import { type FilmProgress, type FilmRequest, formatBytes, isVideo } from '../../sim/export/messages.ts';
import { callSim, showFailure } from '../connection.ts';
import { counted } from '../format.ts';
import { notify } from '../notices.ts';
import { followJob } from '../ui/job.tsx';
import { encodeVideo } from './video.ts';

export interface FilmExport {
  readonly job: number;
  readonly name: string;
  readonly frames: number;
  /** Null while the film seeks to its first frame. */
  readonly progress: Signal<FilmProgress | null>;
  cancel(): void;
}

export const filmExports: Signal<readonly FilmExport[]> = signal([]);

/** Resolves once the film is under way. Its end is told in a notice. */
export async function startFilm(film: FilmRequest, { ticket }: ChosenFile): Promise<void> {
  const started = await callSim('exportFilm', { ticket, film });
  const { job, name, frames, fps } = started;
  const progress = signal<FilmProgress | null>(null);
  const { done, cancel } = followJob(Promise.resolve(started), ({ interim }) => {
    progress.value = interim ?? null;
  });
  filmExports.value = [...filmExports.value, { job, name, frames, progress, cancel }];

  let encoderFailure: Error | undefined;
  if (isVideo(film.format)) {
    encodeVideo(film.format, job, fps).catch((error: Error) => {
      encoderFailure = new Error(`Cannot write ${name}: ${error.message}`);
      cancel();
    });
  }
  void done
    .then((facts) => {
      if (!facts && encoderFailure) throw encoderFailure;
      const text = facts
        ? `Exported ${name}: ${counted(facts.frames, 'frame')}, ${formatBytes(facts.bytes)}.`
        : `Cancelled. ${name} was not written.`;
      // A film may end long after the user has looked away.
      notify({ tone: 'info', text, stays: facts !== undefined });
    })
    .catch(showFailure)
    .finally(() => {
      filmExports.value = filmExports.value.filter((each) => each.job !== job);
    });
}
