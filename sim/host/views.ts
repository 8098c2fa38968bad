// What the window is shown of a simulation. Nothing here changes it.
import type { WorldFacts, WorldKind } from '../core/world.ts';
import type { Simulation } from '../history/simulation.ts';
import type { Frame, FrameRequest, Series } from './messages.ts';
import { pictureOf } from './pictures.ts';
import type { Session } from './session.ts';
import { comparisonOf } from './time/comparison.ts';

const MOST_POINTS = 400;

export function factsOf(kind: WorldKind): WorldFacts {
  // Functions cannot be sent, and JSON leaves them out.
  return JSON.parse(JSON.stringify(kind));
}

export function frameOf(session: Session, request: FrameRequest): Frame {
  const [{ world, rival }, status] = [session.simulation, session.status()];
  if (request.preview === undefined) {
    return { ...pictureOf(world, request), status, ...(rival && { rival: comparisonOf(world, rival.world, request) }) };
  }
  const { picture, tick, world: shown } = session.previewer.glimpse(request.preview, request);
  const grid = shown && { width: shown.setup.width, height: shown.setup.height, origin: shown.origin ?? status.origin };
  return { ...picture, status: { ...status, ...grid, selection: null }, previewed: tick };
}

/** Samples lie on multiples of a power of two, so that a chart does not shimmer as the run grows. */
export function seriesOf({ history, position, world, rival }: Simulation, from: number, to: number): Series {
  let step = 1;
  while ((to - from) / step > MOST_POINTS) step *= 2;
  const wanted = [from];
  for (let tick = (Math.floor(from / step) + 1) * step; tick < to; tick += step) wanted.push(tick);
  if (to > from) wanted.push(to);
  const rows = history.generationsNear(history.lineOf(position.branch), wanted);
  const ticks = rows.map(([tick]) => Number(tick));
  const statsOf = (table: readonly number[][]): Series['stats'] =>
    Object.fromEntries(world.kind.stats.map(({ name }, index) => [name, table.map((row) => Number(row[index + 1]))]));
  // Thinning may have left the two branches other ticks.
  const theirs = rival ? history.generationsNear(history.lineOf(rival.branch), ticks) : [];
  const aligned = ticks.map((tick) => theirs.find((row) => row[0] >= tick) ?? theirs[theirs.length - 1]);
  return { ticks, stats: statsOf(rows), rivalStats: theirs.length > 0 ? statsOf(aligned) : null };
}
