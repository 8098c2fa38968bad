// Orders films from a worker. The draft belongs to this side, so that it is removed however the worker ends.
import { runInWorker } from '../../core/worker.ts';
import { draftFile, throughDraft } from '../../files/replace.ts';
import type { FilmEstimate, FilmFacts, FilmProgress } from '../messages.ts';
import type { FilmOrder } from './film-worker.ts';
import { draftFolder } from './frames-folder.ts';
import type { FilmPlan } from './plan.ts';
import type { Destination, FilmNews } from './shoot.ts';

export interface Audience {
  readonly signal?: AbortSignal;
  onProgress?(progress: FilmProgress): void;
  onDamage?(notice: string): void;
  onFrame?(png: Uint8Array): void;
}

export const orderEstimate = (plan: FilmPlan, signal?: AbortSignal): Promise<FilmEstimate> =>
  runInWorker('film', { plan } satisfies FilmOrder, { signal });

export const orderFilm = (plan: FilmPlan, destination: Destination, audience: Audience): Promise<FilmFacts> =>
  runInWorker<FilmFacts, FilmNews>('film', { plan, destination } satisfies FilmOrder, {
    signal: audience.signal,
    onNews(news: FilmNews): void {
      if ('progress' in news) audience.onProgress?.(news.progress);
      else if ('damage' in news) audience.onDamage?.(news.damage);
      else audience.onFrame?.(news.frame);
    },
  });

/** All or nothing. */
export const exportFilm = (plan: FilmPlan, path: string, audience: Audience = {}): Promise<FilmFacts> =>
  throughDraft(path, plan.format === 'frames' ? draftFolder : draftFile, (draft) => orderFilm(plan, draft, audience));
