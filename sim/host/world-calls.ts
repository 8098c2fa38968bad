// Making, running and watching a world.
import { basename } from 'node:path';
import * as z from 'zod/mini';
import { digestOf } from '../core/digest.ts';
import { within } from '../core/errors.ts';
import { SUCCESSORS } from '../core/following.ts';
import type { FileText } from '../core/questions.ts';
import { finish } from '../core/steps.ts';
import { readSourceText } from '../files/source-file.ts';
import { kindNamed, WORLD_KINDS } from '../worlds/registry.ts';
import {
  between,
  type CallSet,
  type Handlers,
  natural,
  options,
  palette,
  positive,
  sim,
  values,
  viewport,
} from './call-set.ts';
import type { Host } from './host.ts';
import type { WorldCalls } from './messages.ts';
import { MOST_RUN_BYTES, MOST_RUNS } from './runs.ts';
import { seriesOf } from './series.ts';
import { titleOf } from './user-document.ts';
import { factsOf, frameFor } from './views.ts';

const isUrgent = z.optional(z.boolean());

const shapes: CallSet<WorldCalls>['shapes'] = {
  job: z.object({ job: natural }),
  cancelJob: z.object({ job: natural }),
  query: z.object({ sim, question: z.json(), isOfCompared: z.optional(z.boolean()), isUrgent }),
  queryFile: z.object({ sim, ask: z.string(), ticket: positive, entry: z.optional(z.string()) }),
  hello: z.null(),
  create: z.object({ world: z.string(), options }),
  recentRuns: z.null(),
  resumeRun: z.object({ run: z.string() }),
  cancelFileJob: z.null(),
  startAgain: z.object({ sim }),
  frame: z.object({
    sim,
    view: viewport,
    palette: z.optional(palette),
    colouring: z.string(),
    closeUp: z.boolean(),
    preview: z.optional(natural),
    isUrgent,
  }),
  play: z.object({ sim, running: z.boolean() }),
  step: z.object({ sim }),
  setSpeed: z.object({ sim, speed: z.nullable(positive) }),
  select: z.object({ sim, point: z.nullable(z.object({ x: z.int(), y: z.int() })), reach: between(0, 256) }),
  goOn: z.object({ sim, successor: z.enum(SUCCESSORS) }),
  setParams: z.object({ sim, params: values }),
  act: z.object({ sim, action: z.json() }),
  digest: z.object({ sim }),
  series: z.object({ sim, from: natural, to: natural }),
};

function handlers(host: Host): Handlers<WorldCalls> {
  return {
    job: ({ job }) => host.jobs.stateOf(job),
    cancelJob: ({ job }) => host.jobs.cancel(job),
    query: ({ sim, question, isOfCompared, isUrgent }) => {
      const { simulation, activity } = host.midTick(sim);
      const world = simulation.playhead[isOfCompared ? 'compared' : 'current']?.world;
      function* answer(): Generator<void, unknown> {
        return world?.queryInParts ? yield* world.queryInParts(question) : world?.query?.(question);
      }
      return isUrgent ? finish(answer()) : activity.betweenTicksInParts(answer());
    },
    queryFile: ({ sim, ask, ticket, entry }) => {
      const path = host.pathOf(ticket);
      const file: FileText = { text: readSourceText(path, entry), fileName: titleOf(entry ?? path) };
      return within(basename(path), () => host.session(sim).simulation.world.query?.({ ask, ...file }));
    },
    hello: () => ({ kinds: WORLD_KINDS.map(factsOf), current: host.current?.info ?? null }),
    create: ({ world, options }) => host.create({ kind: kindNamed(world) }, options),
    recentRuns: () => ({ runs: host.recentRuns(), mostRuns: MOST_RUNS, mostBytes: MOST_RUN_BYTES }),
    resumeRun: ({ run }) => host.resume(run),
    cancelFileJob: () => void host.fileJob.cancel(),
    startAgain: ({ sim }) => host.startAgain(sim),
    frame: ({ sim, ...request }) => frameFor(host.midTick(sim), request),
    play: ({ sim, running }) => host.order.inTurn(sim, ({ playback }) => playback.play(running)),
    step: ({ sim }) => host.order.settled(sim, (session) => session.step()),
    setSpeed: ({ sim, speed }) => host.midTick(sim).playback.setSpeed(speed),
    select: ({ sim, point, reach }) => host.midTick(sim).select(point, reach),
    goOn: ({ sim, successor }) => host.session(sim).goOn(successor),
    setParams: ({ sim, params }) => host.order.settled(sim, (session) => session.setParams(params)),
    act: ({ sim, action }) => host.order.settled(sim, (session) => session.act(action)),
    digest: ({ sim }) =>
      host.order.betweenTicks(sim, ({ simulation: { world } }) => ({
        tick: world.setup.tick,
        digest: digestOf(world),
      })),
    series: ({ sim, from, to }) => host.order.betweenTicks(sim, (session) => seriesOf(session, from, to)),
  };
}

export const worldCalls: CallSet<WorldCalls> = { shapes, handlers };
