// Replays a stretch of history into a film, a frame at a time. It runs on a worker, and may be ended at any point.
import { join } from 'node:path';
import { writeNewFile } from '../../files/replace.ts';
import { joined } from '../../pictures/png-format.ts';
import type { FilmFacts, FilmProgress } from '../messages.ts';
import { FilmedReplay } from './filmed-replay.ts';
import { frameName } from './frames-folder.ts';
import { type FilmPlan, factsOf, isOneFile } from './plan.ts';
import { FileSink } from './sink.ts';
import { type FilmWriter, fileWriter, picturesWriter } from './writers.ts';

/** The path of a temporary file or folder. For a video, a shared count of the frames that the other thread has taken. */
export type Destination = string | Int32Array;

export type FilmEvent =
  { readonly progress: FilmProgress } | { readonly damage: string } | { readonly frame: Uint8Array };

const PROGRESS_MS = 100;
const FRAMES_AHEAD = 2;

export function renderFilm(plan: FilmPlan, destination: Destination, emit: (event: FilmEvent) => void): FilmFacts {
  const sink = typeof destination === 'string' && isOneFile(plan) ? new FileSink(destination) : null;
  let frames = 0;
  let pictureBytes = 0;
  let reportedAt = 0;
  const bytes = (): number => sink?.length ?? pictureBytes;

  const takePicture = (pieces: Iterable<Uint8Array>): void => {
    if (typeof destination === 'string') {
      pictureBytes += writeNewFile(join(destination, frameName(frames)), pieces);
      return;
    }
    emit({ frame: joined(pieces) });
    // Waits while the page is behind, since messages have no back-pressure.
    Atomics.wait(destination, 0, frames - FRAMES_AHEAD);
  };

  const film = (replay: FilmedReplay, writer: FilmWriter): void => {
    const start = performance.now();
    for (let tick = plan.from; tick <= plan.to; tick++) {
      replay.runTo(tick);
      if ((tick - plan.from) % plan.every === 0) {
        writer.add(replay.world, replay.shot);
        frames++;
      }
      if (performance.now() - reportedAt < PROGRESS_MS) continue;
      reportedAt = performance.now();
      const share = (tick - plan.from + 1) / (plan.to - plan.from + 1);
      emit({
        progress: { share, frames, bytes: bytes(), secondsLeft: ((reportedAt - start) * (1 / share - 1)) / 1000 },
      });
    }
    writer.finish();
  };

  // Nothing is closed here: the file and the world's threads are released when the worker exits.
  const replay = new FilmedReplay(plan, plan.from, (damage) => emit({ damage }));
  film(replay, sink ? fileWriter(plan, replay.shot, sink) : picturesWriter(plan, takePicture));
  sink?.sync();
  return factsOf(plan, replay.shot, bytes());
}
