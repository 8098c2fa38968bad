// Two branches side by side, and the cells in which they differ.

import { pixelOf, type Viewport } from '../../core/picture.ts';
import type { Point, Size, World } from '../../core/world.ts';
import { originOf } from '../../core/world.ts';
import type { Comparison, FrameRequest, Picture } from '../messages.ts';
import { clipped } from '../pictures.ts';

/** `origin` is where the first grid's top left cell now lies, since a grid may grow. */
export interface Extent extends Size {
  readonly origin: Point;
}

/** Gives pictures of one moment: from a world in memory, or from a snapshot's thumbnail. */
export interface FrameSource {
  readonly tick: number;
  readonly extent: Extent;
  pictureFor(request: FrameRequest): Picture;
}

const GROUND = '#000000';

export const extentOf = (world: World): Extent => ({
  width: world.setup.width,
  height: world.setup.height,
  origin: originOf(world),
});

/** The smallest extent that holds both grids when their origins coincide. They may have grown differently. */
function commonExtent(a: Extent, b: Extent): Extent {
  const origin = { x: Math.max(a.origin.x, b.origin.x), y: Math.max(a.origin.y, b.origin.y) };
  return {
    origin,
    width: origin.x + Math.max(a.width - a.origin.x, b.width - b.origin.x),
    height: origin.y + Math.max(a.height - a.origin.y, b.height - b.origin.y),
  };
}

const shiftOf = (from: Extent, to: Extent): Point => ({
  x: to.origin.x - from.origin.x,
  y: to.origin.y - from.origin.y,
});

function moved(view: Viewport, from: Extent, to: Extent): Viewport {
  const { x, y } = shiftOf(from, to);
  return { ...view, left: view.left + x, top: view.top + y };
}

/** What lies outside the world's own grid counts as bare ground. */
function fingerprintsOf(world: World, view: Viewport, common: Extent): Int32Array {
  const extent = extentOf(world);
  const wanted = moved(view, common, extent);
  const part = clipped(wanted, extent);
  const own = new Int32Array(part.columns * part.rows);
  if (world.fingerprint) world.fingerprint(part, own);
  else world.paint(part, world.kind.colourings[0].name, own, [GROUND]);
  const prints = new Int32Array(view.columns * view.rows).fill(pixelOf(GROUND));
  const column = (part.left - wanted.left) / view.stride;
  const row = (part.top - wanted.top) / view.stride;
  const isInView = column >= 0 && column < view.columns && row >= 0 && row < view.rows;
  if (!isInView || !Number.isInteger(column) || !Number.isInteger(row)) return prints;
  for (let y = 0; y < part.rows; y++)
    prints.set(own.subarray(y * part.columns, (y + 1) * part.columns), (row + y) * view.columns + column);
  return prints;
}

/** The views, asked for and given, are of the common extent. */
export function differencesOf(world: World, compared: World, wanted: Viewport): Comparison['differences'] {
  const common = commonExtent(extentOf(world), extentOf(compared));
  const view = clipped(wanted, common);
  const a = fingerprintsOf(world, view, common);
  const b = fingerprintsOf(compared, view, common);
  const differs = new Uint8Array(a.length);
  for (let at = 0; at < a.length; at++) differs[at] = Number(a[at] !== b[at]);
  return { view, differs };
}

export interface Pair {
  readonly common: Extent;
  readonly own: Picture;
  readonly other: Picture & Pick<Comparison, 'shift'>;
}

/** The request's view is of the common extent. */
export function pairOf(own: FrameSource, other: FrameSource, request: FrameRequest): Pair {
  const common = commonExtent(own.extent, other.extent);
  const left = own.pictureFor({ ...request, view: moved(request.view, common, own.extent) });
  const right = other.pictureFor({ ...request, view: moved(request.view, common, other.extent) });
  return {
    common,
    own: { ...left, view: moved(left.view, own.extent, common) },
    other: { ...right, shift: shiftOf(common, other.extent) },
  };
}
