// A large world takes too long to paint while the user waits. So a pan or a zoom keeps what the last picture shows,
// and paints only the rest. The whole is painted again after a tick, in strips.
import { isDeepStrictEqual } from 'node:util';
import type { Viewport } from '../core/picture.ts';
import { CELLS_PER_PART, isSteppedInParts, type World } from '../core/world.ts';
import type { FrameRequest, Picture } from './messages.ts';
import { clipped, pictureOf } from './pictures.ts';

/** Columns and rows of a view, from the first up to the end. */
interface Part {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

function paintPart(world: World, request: FrameRequest, { view, pixels }: Picture, part: Part): void {
  const { stride } = view;
  const columns = part.right - part.left;
  const rows = part.bottom - part.top;
  if (columns <= 0 || rows <= 0) return;
  const own = { left: view.left + part.left * stride, top: view.top + part.top * stride, columns, rows, stride };
  const painted = pictureOf(world, { ...request, view: own }).pixels;
  for (let row = 0; row < rows; row++)
    pixels.set(painted.subarray(row * columns, (row + 1) * columns), (part.top + row) * view.columns + part.left);
}

/** Returns the part of `to` that it filled, or null if the two share no pixel. */
function copyShared(from: Picture, { view, pixels }: Picture): Part | null {
  const across = (from.view.left - view.left) / view.stride;
  const down = (from.view.top - view.top) / view.stride;
  if (from.view.stride !== view.stride || !Number.isInteger(across) || !Number.isInteger(down)) return null;
  const left = Math.max(0, across);
  const top = Math.max(0, down);
  const right = Math.min(view.columns, across + from.view.columns);
  const bottom = Math.min(view.rows, down + from.view.rows);
  if (left >= right || top >= bottom) return null;
  for (let row = top; row < bottom; row++) {
    const first = (row - down) * from.view.columns + left - across;
    pixels.set(from.pixels.subarray(first, first + right - left), row * view.columns + left);
  }
  return { left, top, right, bottom };
}

const blankOf = (view: Viewport): Picture => ({ view, pixels: new Int32Array(view.columns * view.rows), things: null });

const looksAlike = (a: FrameRequest, b: FrameRequest): boolean =>
  a.colouring === b.colouring && isDeepStrictEqual(a.palette, b.palette);

/** Names a state of one world. Null is no whole tick, and is like no other. */
type Moment = string | null;

interface Painted {
  readonly request: FrameRequest;
  readonly picture: Picture;
  readonly moment: Moment;
}

export class LastPicture {
  /** The page's latest request. */
  wanted: FrameRequest | null = null;
  /** Whether its answer showed some of the world as it no longer is. */
  isOutdated = false;
  private isWatched = false;
  private readonly painted = new WeakMap<World, Painted>();

  want(request: FrameRequest): void {
    this.wanted = request;
    this.isOutdated = false;
    this.isWatched = !request.closeUp && request.preview === undefined;
  }

  /** Does nothing unless the page has asked since the last time. It yields after each strip. */
  *repaint(world: World, moment: Moment): Generator<void> {
    const { wanted: request, isWatched } = this;
    this.isWatched = false;
    if (!request || !isWatched) return;
    const picture = blankOf(clipped(request.view, world.setup));
    const { columns, rows, stride } = picture.view;
    const strip = Math.ceil(CELLS_PER_PART / (columns * stride));
    for (let top = 0; top < rows; top += strip) {
      yield;
      paintPart(world, request, picture, { left: 0, top, right: columns, bottom: Math.min(rows, top + strip) });
    }
    this.painted.set(world, { request, picture, moment });
  }

  /** An urgent request makes do with pixels of an earlier moment. */
  pictureFor(world: World, moment: Moment, request: FrameRequest): Picture {
    if (request.closeUp || !isSteppedInParts(world)) return pictureOf(world, request);
    const last = this.painted.get(world);
    const isCurrent = moment !== null && moment === last?.moment;
    const picture = blankOf(clipped(request.view, world.setup));
    const { columns, rows } = picture.view;
    const isUseful = last && looksAlike(last.request, request) && (isCurrent || request.isUrgent);
    const kept = isUseful ? copyShared(last.picture, picture) : null;
    const { left, top, right, bottom } = kept ?? { left: 0, top: 0, right: 0, bottom: 0 };
    for (const part of [
      { left: 0, top: 0, right: columns, bottom: top },
      { left: 0, top, right: left, bottom },
      { left: right, top, right: columns, bottom },
      { left: 0, top: bottom, right: columns, bottom: rows },
    ])
      paintPart(world, request, picture, part);
    this.isOutdated = kept !== null && !isCurrent;
    this.painted.set(world, { request, picture, moment: this.isOutdated ? null : moment });
    return picture;
  }
}
