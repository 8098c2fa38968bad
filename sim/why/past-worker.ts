import { serveWork } from '../jobs/thread.ts';
import { type FoundRise, findHome, findRise, type Subject } from './past.ts';
import type { Setting } from './replay.ts';

export interface PastInput {
  readonly find: 'rise' | 'home';
  readonly subject: Subject;
}

await serveWork<PastInput, FoundRise | Setting | null, number>(({ find, subject }, report) =>
  find === 'rise' ? findRise(subject, report) : findHome(subject),
);
