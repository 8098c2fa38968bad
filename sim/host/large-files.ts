// Save and Open where they take long: in short steps and on another thread, so that the page is answered meanwhile.
// The open world makes no ticks until they end.
import { statSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import type { Size } from '../core/state.ts';
import type { Steps } from '../core/steps.ts';
import { checkInBackground, copyInBackground } from '../history/background.ts';
import { StorageError } from '../history/recorder.ts';
import { type OpenOptions, Simulation } from '../history/simulation.ts';
import { WorldFile } from '../history/world-file.ts';
import { runInSlices } from '../jobs/slices.ts';
import { type FileJobContext, stage } from './file-job.ts';
import type { Session } from './session.ts';

/** Up to these, the work takes less time than starting a thread for it would. */
const SMALL_CELLS = 1 << 18;
const SMALL_BYTES = 8_000_000;

const POLL_MS = 20;
/** Rough shares of the time. */
const SNAPSHOT_SHARE = 0.6;
const CHECK_SHARE = 0.1;

const isLarge = ({ width, height }: Size, path: string): boolean =>
  width * height > SMALL_CELLS || (statSync(path, { throwIfNoEntry: false })?.size ?? 0) > SMALL_BYTES;

export const isLargeRun = ({ simulation }: Session): boolean =>
  isLarge(simulation.world.setup, simulation.history.path);

export const isLargeFile = (path: string): boolean => WorldFile.read(path, ({ settings }) => isLarge(settings, path));

async function untilStored({ activity }: Session, { signal, onProgress }: FileJobContext): Promise<void> {
  signal.throwIfAborted();
  while (activity.tickOrSnapshotShare !== null) {
    onProgress(activity.tickOrSnapshotShare);
    await delay(POLL_MS, undefined, { signal });
  }
}

/** Takes a snapshot of the present moment, and commits. The session's clock must be held. */
export async function storePresent(session: Session, job: FileJobContext): Promise<void> {
  const { activity, simulation, storage } = session;
  let failure: unknown;
  function* snapshot(): Steps {
    try {
      for (const share of simulation.saver.snapshotInSteps(session.label(null))) {
        if (job.signal.aborted) break;
        yield share;
      }
    } catch (error) {
      failure = error;
    }
    if (job.signal.aborted && simulation.recorder)
      yield* storage.attemptInSteps(simulation.recorder.deleteLooseChunks(0));
  }
  await untilStored(session, job);
  // A snapshot would cancel the seek. Without one the file is still whole, and only slower to open.
  if (!activity.seekEnded) activity.startSnapshot(snapshot());
  await untilStored(session, job);
  if (failure) throw failure;
  simulation.commit();
}

export async function saveLarge(session: Session, path: string, job: FileJobContext): Promise<'saved'> {
  const { activity, simulation, document } = session;
  try {
    await storePresent(session, stage(job, 0, SNAPSHOT_SHARE));
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    // The working copy cannot be written, so the latest changes must go straight from memory to the user's file.
    return session.save(path);
  }
  const copy = { source: simulation.history.path, path, isTidied: true };
  const saved = activity.seekEnded ? null : simulation.position;
  await document.saveBy(path, saved, () => copyInBackground(copy, stage(job, SNAPSHOT_SHARE, 1)));
  return 'saved';
}

export async function loadLarge(path: string, options: OpenOptions, job: FileJobContext): Promise<Simulation> {
  const { signal, onProgress } = stage(job, CHECK_SHARE, 1);
  await checkInBackground(path, signal);
  let simulation: Simulation | undefined;
  function* load(): Steps {
    simulation = yield* Simulation.openInSteps(path, { ...options, isChecked: true });
  }
  await runInSlices(load(), { shouldStop: () => signal.aborted, afterSlice: onProgress });
  if (!simulation) throw signal.reason;
  return simulation;
}
