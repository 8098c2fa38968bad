// The picture of the branch that runs beside the open one, and the cells in which the two differ.
import type { Viewport } from '../../core/picture.ts';
import type { Point, World } from '../../core/world.ts';
import type { Comparison, FrameRequest } from '../messages.ts';
import { clipped, pictureOf } from '../pictures.ts';

const ORIGIN: Point = { x: 0, y: 0 };

const moved = (view: Viewport, { x, y }: Point): Viewport => ({ ...view, left: view.left + x, top: view.top + y });

function printsOf(world: World, view: Viewport): Int32Array {
  const prints = new Int32Array(view.columns * view.rows);
  if (world.fingerprint) world.fingerprint(view, prints);
  else world.paint(view, world.kind.colourings[0].name, prints);
  return prints;
}

/** Grids that grow may have grown apart. They are laid over each other by their first cells. */
export function comparisonOf(world: World, rival: World, request: FrameRequest): Comparison {
  const [own, other] = [world.origin ?? ORIGIN, rival.origin ?? ORIGIN];
  const shift = { x: other.x - own.x, y: other.y - own.y };
  const theirs = clipped(moved(clipped(request.view, world.setup), shift), rival.setup);
  const ours = clipped(moved(theirs, { x: -shift.x, y: -shift.y }), world.setup);
  const [a, b] = [printsOf(world, ours), printsOf(rival, theirs)];
  const differs = new Uint8Array(a.length);
  for (let at = 0; at < a.length; at++) differs[at] = Number(a[at] !== b[at]);
  return {
    ...pictureOf(rival, { ...request, view: moved(request.view, shift) }),
    shift,
    stats: rival.stats(),
    differences: { view: ours, differs },
  };
}
