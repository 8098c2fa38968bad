import * as z from 'zod/mini';
import { InputError } from '../../core/errors.ts';
import { runInWorker } from '../../jobs/thread.ts';
import { type CallSet, type Handlers, natural, sim } from '../call-set.ts';
import type { Host } from '../host.ts';
import { seriesOf } from '../series.ts';
import type { Session } from '../session.ts';
import { type LapseFrame, MOST_FRAMES_AT_ONCE, type Recap, type RecapCalls } from './messages.ts';
import type { LapsePlan } from './time-lapse.ts';
import { familyTrendsOf, trendsOf } from './trends.ts';

const shapes: CallSet<RecapCalls>['shapes'] = {
  recap: z.object({ sim, from: natural }),
  timeLapse: z.object({
    sim,
    // Each frame may load a world, whose address space is freed for sure only when its thread ends.
    ticks: z.array(natural).check(z.maxLength(MOST_FRAMES_AT_ONCE)),
    slack: natural,
    colouring: z.optional(z.string()),
  }),
};

function recapOf(session: Session, wanted: number): Recap {
  const { world, history } = session.simulation;
  if (!world.records || !world.descent) throw new InputError(`A ${world.kind.name} world has no recap.`);
  const to = world.setup.tick;
  const from = Math.min(to, Math.max(wanted, history.settings.firstTick));
  return {
    from,
    to,
    trends: trendsOf(world.kind, seriesOf(session, from, to)),
    families: familyTrendsOf(world.descent(), from),
    records: world.records(from),
  };
}

function handlers(host: Host): Handlers<RecapCalls> {
  return {
    recap: ({ sim, from }) => host.order.betweenTicks(sim, (session) => recapOf(session, from)),
    timeLapse: ({ sim, ...request }) => {
      const { history, position } = host.committed(sim);
      const plan: LapsePlan = { ...request, source: history.path, branch: position.branch };
      return host.jobs.start(({ signal }) => runInWorker<LapseFrame[]>('time-lapse', plan, { signal }));
    },
  };
}

export const recapCalls: CallSet<RecapCalls> = { shapes, handlers };
