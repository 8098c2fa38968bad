// A film, checked against the history that it is to show, before any work is spent on it.
import { InputError } from '../../core/errors.ts';
import type { Sighting } from '../../core/following.ts';
import { formatCount, readNumber } from '../../core/numbers.ts';
import { type Threads, TICKS } from '../../core/setup.ts';
import type { Point } from '../../core/world.ts';
import type { WorldFile } from '../../history/world-file.ts';
import { FRAME, framingOf, planShot, type Shot } from '../../pictures/shot.ts';
import { type FilmFacts, type FilmRequest, isVideo, type Timing, usualFps } from '../messages.ts';

export interface FilmOrder extends FilmRequest {
  /** With `around`: the creature to follow, or a place to which it is the nearest at the first tick. */
  readonly follow?: Sighting | Point;
}

/** Plain data, so that it can go to a worker. */
export interface FilmPlan extends Timing, Omit<FilmOrder, keyof Timing> {
  /** The world file. */
  readonly source: string;
  readonly branch: number;
  readonly frames: number;
  readonly threads: Threads;
}

const MOST_FRAMES = 1_000_000;
const MOST_FPS = 120;
/** A GIF counts in hundredths of a second, and browsers slow a frame of one hundredth down to ten. */
const MOST_GIF_FPS = 50;

/** `names` are the labels of the numbers in error messages. The plan's `to` is the tick of its last frame. */
export function planFilm(
  file: WorldFile,
  branch: number,
  request: FilmOrder,
  names: Timing<string>,
  threads: Threads,
): FilmPlan {
  const { firstTick, width, height } = file.settings;
  const ticks = { min: firstTick, max: file.branch(branch).lastTick, whole: true };
  const from = readNumber(names.from, request.from ?? ticks.min, ticks);
  const to = readNumber(names.to, request.to ?? ticks.max, { ...ticks, min: from });
  const every = readNumber(names.every, request.every ?? 1, { ...TICKS, min: 1 });
  const mostFps = request.format === 'gif' ? MOST_GIF_FPS : MOST_FPS;
  const fps = readNumber(names.fps, request.fps ?? usualFps(file.kind, request), { min: 1, max: mostFps, whole: true });
  const frames = Math.floor((to - from) / every) + 1;
  if (frames > MOST_FRAMES) {
    throw new InputError(
      `That makes ${formatCount(frames)} frames, and a film has ${formatCount(MOST_FRAMES)} at most. Raise ${names.every}.`,
    );
  }
  // Whether an area fits is known only once the world is loaded, since its grid may have grown.
  planShot(file.kind, { x: 0, y: 0, width, height, ...request.area }, { ...request, area: undefined }, FRAME);
  return { ...request, source: file.path, branch, from, to: from + (frames - 1) * every, every, fps, frames, threads };
}

export const factsOf = ({ from, to, every, fps, frames }: FilmPlan, shot: Shot, bytes: number): FilmFacts => ({
  ...framingOf(shot),
  from,
  to,
  every,
  fps,
  frames,
  bytes,
});

export const isOneFile = ({ format }: FilmPlan): boolean => format !== 'frames' && !isVideo(format);
