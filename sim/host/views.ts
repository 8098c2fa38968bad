// What the window is shown of a simulation. Nothing here changes it.
import { InputError } from '../core/errors.ts';
import type { Viewport } from '../core/picture.ts';
import type { Size, World, WorldFacts, WorldKind } from '../core/world.ts';
import { describeEdit } from '../history/edits.ts';
import { isOnLine } from '../history/line.ts';
import type { Simulation } from '../history/simulation.ts';
import type { Frame, History, PageCalls, Series } from './messages.ts';

const MOST_POINTS = 400;
const MOST_PIXELS = 1 << 24;
const MOST_CLOSE_UP_CELLS = 1 << 17;

export function factsOf(kind: WorldKind): WorldFacts {
  // Functions cannot be sent, and JSON leaves them out.
  return JSON.parse(JSON.stringify(kind));
}

/** The view, less what lies outside the world: a grid may have shrunk since the page last heard of it. */
function clipped(view: Viewport, { width, height }: Size): Viewport {
  const [left, top] = [Math.min(view.left, width - 1), Math.min(view.top, height - 1)];
  const columns = Math.min(view.columns, Math.ceil((width - left) / view.stride));
  const rows = Math.min(view.rows, Math.ceil((height - top) / view.stride));
  return { left, top, columns, rows, stride: view.stride };
}

export function pictureOf(world: World, request: Omit<PageCalls['frame']['args'], 'sim'>): Omit<Frame, 'status'> {
  const { colouring, palette, closeUp } = request;
  const view = clipped(request.view, world.setup);
  if (view.columns * view.rows > MOST_PIXELS) throw new InputError('The view is too large.');
  const pixels = new Int32Array(view.columns * view.rows);
  if (closeUp && world.paintCloseUp && view.stride === 1 && pixels.length <= MOST_CLOSE_UP_CELLS) {
    return { view, pixels, things: world.paintCloseUp(view, colouring, pixels, palette) };
  }
  world.paint(view, colouring, pixels, palette);
  return { view, pixels, things: null };
}

/** Samples lie on multiples of a power of two, so that a chart does not shimmer as the run grows. */
export function seriesOf(
  { history, position, world }: Simulation,
  from: number,
  to: number,
  withDescent: boolean,
): Series {
  let step = 1;
  while ((to - from) / step > MOST_POINTS) step *= 2;
  const wanted = [from];
  for (let tick = (Math.floor(from / step) + 1) * step; tick < to; tick += step) wanted.push(tick);
  if (to > from) wanted.push(to);
  const rows = history.generationsAt(history.lineOf(position.branch), wanted);
  const column = (index: number): number[] => rows.map((row) => Number(row[index]));
  return {
    descent: withDescent ? (world.descent?.() ?? null) : null,
    ticks: column(0),
    stats: Object.fromEntries(world.kind.stats.map(({ name }, index) => [name, column(index + 1)])),
  };
}

export function historyOf({ history, position, world }: Simulation): History {
  const line = history.lineOf(position.branch);
  const snapshots = history.snapshots().flatMap((snapshot) => {
    const { id, name, tick, branch } = snapshot;
    return name === null
      ? []
      : [{ id, name, tick, branch, isOnLine: isOnLine(line, snapshot), thumbnail: history.thumbnail(id) }];
  });
  const edits = history.edits(line).map(({ tick, edit }) => ({ tick, text: describeEdit(world.kind, edit) }));
  return { snapshots, edits, branches: history.branches() };
}
