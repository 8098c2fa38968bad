import { serveWork } from '../../core/worker.ts';
import type { FilmFacts } from '../messages.ts';
import { estimateFilm } from './estimate.ts';
import type { FilmPlan } from './plan.ts';
import { type Destination, type FilmNews, shootFilm } from './shoot.ts';

export interface FilmOrder {
  readonly plan: FilmPlan;
  /** With none, only an estimate is made. */
  readonly destination?: Destination;
}

await serveWork<FilmOrder, FilmFacts, FilmNews>(({ plan, destination }, tell) =>
  destination === undefined ? estimateFilm(plan) : shootFilm(plan, destination, tell),
);
