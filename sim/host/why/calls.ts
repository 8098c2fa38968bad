// The calls that replay a family's past.
import * as z from 'zod/mini';
import type { Job } from '../../jobs/messages.ts';
import { runInWorker } from '../../jobs/thread.ts';
import { knockOutAmongNeighbours } from '../../why/knockout.ts';
import type { Subject } from '../../why/past.ts';
import type { ReplayOptions } from '../../why/replays.ts';
import { subjectOf } from '../../why/subject.ts';
import type { SubjectInput } from '../../why/subject-worker.ts';
import { whyDidTheyWin } from '../../why/why.ts';
import { type CallSet, type Handlers, natural, sim } from '../call-set.ts';
import type { Host } from '../host.ts';
import type { WhyCalls } from './messages.ts';

function handlers(host: Host): Handlers<WhyCalls> {
  const inBackground =
    <Result>(answer: (subject: Subject, options: ReplayOptions) => Promise<Result>) =>
    ({ sim, family, tick }: WhyCalls['why']['args']): Job<Result> => {
      const simulation = host.committed(sim);
      const { history, position } = simulation;
      const { lastTick } = history.branch(position.branch);
      const later: SubjectInput = {
        path: history.path,
        branch: position.branch,
        tick: Math.min(tick, lastTick),
        family,
      };
      // After a rewind the open world does not know what became of the family.
      const known = later.tick > position.tick ? null : subjectOf(simulation, family);
      return host.jobs.start(
        async ({ signal, report }) => {
          const subject = known ?? (await runInWorker<Subject>('subject', later, { signal }));
          return answer(subject, { signal, onProgress: (share) => report({ share }) });
        },
        { needsPage: true },
      );
    };
  return { why: inBackground(whyDidTheyWin), knockoutAmongNeighbours: inBackground(knockOutAmongNeighbours) };
}

const asked = z.object({ sim, family: natural, tick: natural });

export const whyCalls: CallSet<WhyCalls> = { shapes: { why: asked, knockoutAmongNeighbours: asked }, handlers };
