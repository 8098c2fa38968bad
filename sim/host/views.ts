// The frames that the page asks for. Nothing here changes the simulation.
import { PLANNED_EVENT } from '../core/changes/calendar.ts';
import type { WorldFacts, WorldKind } from '../core/world.ts';
import { runInSlices } from '../jobs/slices.ts';
import type { Comparison, Frame, FrameRequest } from './messages.ts';
import type { Session } from './session.ts';
import { differencesOf, pairOf } from './time/comparison.ts';
import { frameSourceOf } from './time/preview.ts';

export function factsOf(kind: WorldKind): WorldFacts {
  // Functions cannot be sent, and JSON leaves them out.
  return JSON.parse(JSON.stringify({ ...kind, events: [...(kind.events ?? []), PLANNED_EVENT] }));
}

/** The two halves of a preview may show different ticks, so it marks no cell. */
const NO_DIFFERENCES: Comparison['differences'] = {
  view: { left: 0, top: 0, columns: 1, rows: 1, stride: 1 },
  differs: new Uint8Array(1),
};

/** One that waits, for the end of a tick or for its picture, is dropped if another is asked for meanwhile. */
export function frameFor(session: Session, request: FrameRequest): Frame | null | Promise<Frame | null> {
  const { lastPicture, simulation, activity } = session;
  lastPicture.want(request);
  // Two branches take their ticks in turn, so they can be compared only between them.
  if (request.isUrgent && !simulation.playhead.compared) return frameOf(session, request);
  const shouldStop = (): boolean => lastPicture.wanted !== request;
  const answer = (): Frame | null => (shouldStop() ? null : frameOf(session, request));
  return activity.betweenTicks(() => {
    const { world, playhead } = simulation;
    if (playhead.compared || !lastPicture.needsRepaint(world, session.moment, request)) return answer();
    return runInSlices(lastPicture.repaint(world, session.moment), { shouldStop }).then(answer);
  });
}

function frameOf(session: Session, request: FrameRequest): Frame {
  const { world } = session.simulation;
  const { compared } = session.simulation.playhead;
  const { preview } = request;
  const isLive = preview === undefined;
  if (isLive && !compared) {
    const picture = session.lastPicture.pictureFor(world, session.moment, request);
    return { ...picture, status: session.status(), isOutdated: session.lastPicture.isOutdated };
  }
  const [own, other] = isLive
    ? [frameSourceOf(world), compared && frameSourceOf(compared.world)]
    : session.previewer.sourcesNear(preview);
  const status = { ...session.status(), ...own.extent, ...(!isLive && { selection: null }) };
  const previewed = !isLive && { previewed: own.tick };
  if (!compared || !other) return { ...own.pictureFor(request), status, ...previewed };
  const pair = pairOf(own, other, request);
  const differences = isLive ? differencesOf(world, compared.world, request.view) : NO_DIFFERENCES;
  return {
    ...pair.own,
    status: { ...status, ...pair.common },
    compared: { ...pair.other, stats: compared.world.stats(), differences },
    ...previewed,
  };
}
