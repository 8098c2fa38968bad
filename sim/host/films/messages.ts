import type { Size } from '../../core/world.ts';
import type { FilmEstimate, FilmFacts, FilmProgress, FilmRequest, Previewed, Timing } from '../../export/messages.ts';
import type { Framing, ShotRequest } from '../../pictures/messages.ts';
import type { Call, Job, On } from '../call-types.ts';

/** Pixels that the page has drawn itself, as RGBA. */
export interface PagePixels extends Size {
  readonly rgba: Uint8Array;
}

export interface ChartTable {
  readonly header: readonly string[];
  readonly rows: readonly (readonly (string | number)[])[];
}

/** To a file that the user chose. */
type To<Args> = Args & { readonly ticket: number };
type OfJob<Args = unknown> = Args & { readonly job: number };

interface FilmJob extends Job<FilmFacts, FilmProgress> {
  /** The name of the file, or of the folder that is made for the frames. */
  readonly name: string;
  readonly frames: number;
  readonly fps: number;
}

export interface FilmCalls {
  previewPicture: Call<On<{ readonly shot: ShotRequest }>, Framing & Previewed>;
  /** The world must stand still until the job ends. */
  exportPicture: Call<On<To<{ readonly picture: ShotRequest | PagePixels; readonly withWorld: boolean }>>, Job>;
  exportChartPicture: Call<To<{ readonly picture: PagePixels }>>;
  exportChartTable: Call<To<{ readonly table: ChartTable }>>;
  /** Checks a request, and returns the ticks of its first and last frames. */
  checkFilm: Call<On<{ readonly film: FilmRequest }>, Pick<Timing, 'from' | 'to'>>;
  estimateFilm: Call<On<{ readonly film: FilmRequest }>, Job<FilmEstimate>>;
  /** For frames, the ticket names a folder in which a new one is made. Closing the world does not stop the export. */
  exportFilm: Call<On<To<{ readonly film: FilmRequest }>>, FilmJob>;

  // The page encodes a video: it takes the frames from the job, hands the bytes back, and ends it.
  /** A PNG, or null once there are no more. */
  nextVideoFrame: Call<OfJob, Uint8Array | null>;
  writeVideo: Call<OfJob<{ readonly position: number; readonly bytes: Uint8Array }>>;
  endVideo: Call<OfJob>;
}
