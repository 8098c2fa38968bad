import { serveWork } from '../../jobs/thread.ts';
import type { FilmFacts } from '../messages.ts';
import { estimateFilm } from './estimate.ts';
import type { FilmPlan } from './plan.ts';
import { type Destination, type FilmEvent, renderFilm } from './render.ts';

export interface FilmInput {
  readonly plan: FilmPlan;
  /** Without a destination, only an estimate is made. */
  readonly destination?: Destination;
}

await serveWork<FilmInput, FilmFacts, FilmEvent>(({ plan, destination }, emit) =>
  destination === undefined ? estimateFilm(plan) : renderFilm(plan, destination, emit),
);
