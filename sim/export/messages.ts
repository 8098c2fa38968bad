// What can be asked of a picture or a film, in the window and on the command line alike.
import type { Palette, Style } from '../core/picture.ts';
import type { Point, Size, WorldFacts } from '../core/world.ts';

export { formatDuration } from '../core/duration.ts';

/** A rectangle of cells. */
export interface Area extends Point, Size {}

/** What a picture is to show, and how. All that is left out has a default. */
export interface ShotWish {
  readonly colouring?: string;
  readonly style?: string;
  readonly palette?: Palette;
  /** Pixels to a cell's side: a whole number, or one over a whole number. */
  readonly scale?: number;
  /** Counted from the top left of the whole picture, unless `origin` is given. */
  readonly area?: Area;
  /** The world's `origin` when the area was chosen, since a grid may grow. */
  readonly origin?: Point;
}

export const LARGEST_SCALE = 128;

/** A `webm` film leaves the sim process as PNG frames, since only the page has an encoder for it. */
export const FILM_FORMATS = ['gif', 'avi', 'rawAvi', 'frames', 'webm'] as const;
export type FilmFormat = (typeof FILM_FORMATS)[number];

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

export interface FilmWish extends ShotWish, Partial<Timing<string | undefined>> {
  readonly format: FilmFormat;
  /** Whether each of the numbered PNGs carries its world. */
  readonly withWorld: boolean;
}

export interface Framing extends Size {
  readonly scale: number;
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
  /** For WebM: the sampled runs of frames as PNG, for the page to try its encoder on. `bytes` is then their size. */
  readonly samples: readonly (readonly Uint8Array[])[];
}

/** How far a film has come. */
export interface FilmProgress {
  readonly share: number;
  readonly frames: number;
  readonly bytes: number;
  readonly secondsLeft: number;
}

/** The size of a film from the sizes of a few runs of its frames. The first of a run builds on no other, and so is larger. */
export function projectedBytes(runs: readonly (readonly number[])[], frames: number, keyFrames: number): number {
  const mean = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0) / Math.max(1, values.length);
  const [firsts, others] = [runs.map((run) => run[0]), runs.flatMap((run) => run.slice(1))];
  return Math.round(keyFrames * mean(firsts) + (frames - keyFrames) * mean(others));
}

const USUAL_FPS = { min: 5, max: 25 } as const;

/** Near the pace at which the world is best first seen. */
export const usualFps = ({ firstSpeed }: WorldFacts): number =>
  Math.max(USUAL_FPS.min, Math.min(USUAL_FPS.max, firstSpeed));

const SQUARES: Style = { name: 'squares', label: 'Squares' };
export const ROUND: Style = { name: 'round', label: 'Round' };

/** The first is the default. A world with no styles of its own gets two, and on a board the pieces are round. */
export const stylesOf = ({ styles, isSquare }: WorldFacts): readonly Style[] =>
  styles ?? (isSquare ? [ROUND, SQUARES] : [SQUARES, ROUND]);

/** To two figures, which is as much as an estimate knows. */
export function formatBytes(bytes: number): string {
  const units = ['bytes', 'kB', 'MB', 'GB', 'TB'];
  const rounded = Number(bytes.toPrecision(2));
  const unit = Math.min(units.length - 1, Math.floor((rounded.toFixed(0).length - 1) / 3));
  return `${rounded / 1000 ** unit} ${units[unit]}`;
}
