// `vivarium export` to a film or a picture.

import { checkOutput, extensionOf, isSameFile } from '../api/outputs.ts';
import { InputError } from '../core/errors.ts';
import { formatCount } from '../core/numbers.ts';
import { counted, formatBytes, formatDuration } from '../core/words.ts';
import { estimateInWorker, exportFilm } from '../export/films/export-film.ts';
import { checkFolder } from '../export/films/frames-folder.ts';
import { planFilm } from '../export/films/plan.ts';
import type { FilmFacts, FilmFormat, FilmProgress, Timing } from '../export/messages.ts';
import { checkHasLand, writeLandFile } from '../files/land-file.ts';
import { branchNamed } from '../history/branches.ts';
import { WorldFile } from '../history/world-file.ts';
import { type MomentOptions, openSource } from '../index.ts';
import { type PictureOptions, pictureWriter, shotRequestOf } from './pictures.ts';
import { print, warn } from './print.ts';
import { replayWithProgress } from './replay-with-progress.ts';
import { progressBar, StatusLine } from './status-line.ts';
import { stopSignal } from './stop.ts';

export interface FilmOptions extends PictureOptions, MomentOptions, Partial<Timing<string>> {
  readonly out: string;
  readonly raw?: boolean;
  readonly estimate?: boolean;
  readonly force?: boolean;
}

const FLAGS: Timing<string> = { from: '--from', to: '--to', every: '--every', fps: '--fps' };

function checkOut(path: string, { out, force = false }: FilmOptions, isFolder: boolean): void {
  if (isSameFile(path, out)) throw new InputError(`--out names the world file itself: ${path}.`);
  if (!isFolder) checkOutput(out, [extensionOf(out)], force);
  else if (checkFolder(out) && !force)
    throw new InputError(`${out} holds frames already. Add --force to replace them.`);
}

function describe({ frames, width, height, from, to }: FilmFacts): string {
  const ticks = frames === 1 ? `tick ${formatCount(from)}` : `ticks ${formatCount(from)} to ${formatCount(to)}`;
  return `${counted(frames, 'frame')} of ${width}x${height} (${ticks})`;
}

export async function exportFilmTo(format: FilmFormat, path: string, options: FilmOptions): Promise<void> {
  const { out, from, to, every, fps, world: withWorld = false } = options;
  if (!options.estimate) checkOut(path, options, format === 'frames');
  const plan = WorldFile.read(path, (file) => {
    const request = { ...shotRequestOf(file.kind, options), format, from, to, every, fps, withWorld };
    return planFilm(file, branchNamed(file, options.branch), request, FLAGS, { spareCores: 0 });
  });
  if (options.estimate) {
    const estimate = await estimateInWorker(plan);
    print(`${describe(estimate)} would take about ${formatBytes(estimate.bytes)}.`);
    return;
  }

  const signal = stopSignal();
  const status = new StatusLine();
  const onProgress = ({ share, frames, bytes, secondsLeft }: FilmProgress): void => {
    const size = `about ${formatBytes((bytes * plan.frames) / frames)}`;
    const count = `frame ${formatCount(frames)} of ${formatCount(plan.frames)}`;
    status.show(() => [progressBar(share), `${formatDuration(secondsLeft)} left`, count, size].join(' · '));
  };
  status.show(() => `Replaying to tick ${formatCount(plan.from)}…`);
  const facts = await exportFilm(plan, out, { signal, onProgress, onDamage: warn })
    .catch((error: unknown) => {
      throw signal.aborted ? new Error(`Cancelled. Nothing was written to ${out}.`) : error;
    })
    .finally(() => status.clear());
  print(`Wrote ${describe(facts)} to ${out}: ${formatBytes(facts.bytes)}.`);
}

export function exportPicture(path: string, options: FilmOptions, isLand: boolean): void {
  checkOut(path, options, false);
  // Refuses a wrong flag before the time is spent on replay.
  WorldFile.read(path, ({ kind }) => (isLand ? checkHasLand(kind) : shotRequestOf(kind, options)));
  const moment = { at: options.at ?? options.to, branch: options.branch };
  const { simulation } = openSource(path, {}, moment, {
    threads: { spareCores: 0 },
    runTo: replayWithProgress,
    onDamage: warn,
  });
  try {
    if (isLand) writeLandFile(options.out, simulation.world);
    else pictureWriter(simulation.world, options)(options.out);
    print(`Wrote tick ${formatCount(simulation.world.setup.tick)} to ${options.out}.`);
  } finally {
    simulation.close();
  }
}
