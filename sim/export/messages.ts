// The options and results of exporting a film or a table, shared by the window and the command line.

import { mean } from '../core/sums.ts';
import type { WorldFacts } from '../core/world.ts';
import type { Framing, ShotRequest } from '../pictures/messages.ts';

export { formatBytes, formatDuration } from '../core/words.ts';

/** A video leaves the sim process as PNG frames, since only the page has encoders for it. */
const VIDEO_FORMATS = ['webm', 'mp4'] as const;
export type VideoFormat = (typeof VIDEO_FORMATS)[number];
export const FILM_FORMATS = ['gif', 'avi', 'rawAvi', 'frames', ...VIDEO_FORMATS] as const;
export type FilmFormat = (typeof FILM_FORMATS)[number];

export const isVideo = (format: string): format is VideoFormat => VIDEO_FORMATS.some((each) => each === format);

/** The ticks of a film, and how fast it plays. */
export interface Timing<Value = number> {
  readonly from: Value;
  readonly to: Value;
  readonly every: Value;
  readonly fps: Value;
}

export const TIMING_LABELS: Timing<string> = {
  from: 'First tick',
  to: 'Last tick',
  every: 'Ticks per frame',
  fps: 'Frames a second',
};

export interface FilmRequest extends ShotRequest, Partial<Timing<string | undefined>> {
  readonly format: FilmFormat;
  /** Whether each of the numbered PNGs has its world embedded. */
  readonly withWorld: boolean;
}

export interface FilmFacts extends Framing, Timing {
  readonly frames: number;
  readonly bytes: number;
}

/** A small PNG of how it will look. */
export interface Previewed {
  readonly preview: Uint8Array;
}

export interface FilmEstimate extends FilmFacts, Previewed {
  /** For a video: the sampled runs of frames as PNG, for the page to try its encoder on. `bytes` is then their size. */
  readonly samples: readonly (readonly Uint8Array[])[];
}

/** How far a film has come. */
export interface FilmProgress {
  readonly share: number;
  readonly frames: number;
  readonly bytes: number;
  readonly secondsLeft: number;
}

/** Extrapolates a film's size from a few runs of frames. The first of each run is a key frame, and so is larger. */
export function projectedBytes(runs: readonly (readonly number[])[], frames: number, keyFrames: number): number {
  const firsts = runs.map((run) => run[0]);
  const others = runs.flatMap((run) => run.slice(1));
  return Math.round(keyFrames * mean(firsts) + (frames - keyFrames) * mean(others));
}

const USUAL_FPS = { min: 5, max: 25, following: 8 } as const;

/** The default frame rate, which is near the speed at which the world starts in the window, unless a creature is followed. */
export const usualFps = ({ firstSpeed }: WorldFacts, { around }: ShotRequest): number =>
  around ? USUAL_FPS.following : Math.max(USUAL_FPS.min, Math.min(USUAL_FPS.max, firstSpeed));

export interface TickRange<Value = number> {
  /** Both ends are included, even if the last is not a whole number of steps from the first. */
  readonly from: Value;
  readonly to: Value;
  readonly every: Value;
}

export const TICK_LABELS: TickRange<string> = { from: 'First tick', to: 'Last tick', every: 'Ticks between rows' };

/** The usual ticks from one census of the table `evolution` to the next. */
export const CENSUS_TICKS = 250;

export interface TableOffer {
  readonly name: string;
  readonly label: string;
  readonly help: string;
  /** Whether it covers a stretch of ticks, and not one moment. */
  readonly isStretch: boolean;
  /** The usual ticks between rows, where they can be chosen. */
  readonly every?: number;
  readonly isTree: boolean;
}

export interface MadeTable {
  readonly header: readonly string[];
  readonly rows: readonly (readonly (string | number)[])[];
  readonly count: number;
  /** Sentences on how it was made. */
  readonly notes: readonly string[];
}
