// A large world takes too long to paint while the user waits. So a pan or a zoom keeps what the last picture shows,
// and paints only the rest, coarsely if time runs short. The whole is painted again afterwards, in strips.
import { isDeepStrictEqual } from 'node:util';
import type { Viewport } from '../core/picture.ts';
import { CELLS_PER_PART, isSteppedInParts, type World } from '../core/world.ts';
import type { FrameRequest, Picture } from './messages.ts';
import { clipped, pictureOf } from './pictures.ts';

/** What is still unpainted after this long is painted coarsely. */
const PATIENCE_MS = 20;
/** The pixels, each way, that share a colour in a coarse strip. */
const COARSE = 4;

/** Columns and rows of a view, from the first up to the end. */
interface Part {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

const NOTHING: Part = { left: 0, top: 0, right: 0, bottom: 0 };

/** Gives each pixel of `to` the colour that `from` has in its place. Returns the part that it filled. */
function copyShared(from: Picture, { view, pixels }: Picture): Part {
  const { view: source, pixels: colours } = from;
  const within = (cells: number, most: number): number => Math.max(0, Math.min(most, Math.ceil(cells / view.stride)));
  const left = within(source.left - view.left, view.columns);
  const top = within(source.top - view.top, view.rows);
  const right = within(source.left + source.columns * source.stride - view.left, view.columns);
  const bottom = within(source.top + source.rows * source.stride - view.top, view.rows);
  const columns = new Int32Array(right - left).map(
    (_, column) => (view.left + (left + column) * view.stride - source.left) / source.stride,
  );
  for (let row = top; row < bottom; row++) {
    const first = Math.floor((view.top + row * view.stride - source.top) / source.stride) * source.columns;
    for (let column = 0, at = row * view.columns + left; column < columns.length; column++, at++)
      pixels[at] = colours[first + columns[column]];
  }
  return { left, top, right, bottom };
}

/** The rest of a view, cut into pieces that are quick to paint. */
function* stripsAround({ left, top, right, bottom }: Part, view: Viewport): Generator<Viewport> {
  const { stride } = view;
  for (const part of [
    { left: 0, top: 0, right: view.columns, bottom: top },
    { left: 0, top, right: left, bottom },
    { left: right, top, right: view.columns, bottom },
    { left: 0, top: bottom, right: view.columns, bottom: view.rows },
  ]) {
    const columns = part.right - part.left;
    const mostRows = Math.ceil(CELLS_PER_PART / (columns * stride));
    for (let row = part.top; columns > 0 && row < part.bottom; row += mostRows) {
      const rows = Math.min(mostRows, part.bottom - row);
      yield { left: view.left + part.left * stride, top: view.top + row * stride, columns, rows, stride };
    }
  }
}

const coarsened = (view: Viewport): Viewport => ({
  ...view,
  columns: Math.ceil(view.columns / COARSE),
  rows: Math.ceil(view.rows / COARSE),
  stride: view.stride * COARSE,
});

const blankOf = (view: Viewport): Picture => ({ view, pixels: new Int32Array(view.columns * view.rows), things: null });

const looksAlike = (a: FrameRequest, b: FrameRequest): boolean =>
  a.colouring === b.colouring && isDeepStrictEqual(a.palette, b.palette);

const samplesAlike = (a: Viewport, b: Viewport): boolean =>
  a.stride === b.stride && (a.left - b.left) % a.stride === 0 && (a.top - b.top) % a.stride === 0;

const isPieced = (world: World, { closeUp, preview }: FrameRequest): boolean =>
  isSteppedInParts(world) && !closeUp && preview === undefined;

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
  /** Whether its answer showed some of the world coarsely, or as it no longer is. */
  isOutdated = false;
  private isWatched = false;
  private readonly painted = new WeakMap<World, Painted>();

  constructor(private readonly patienceMs: number = PATIENCE_MS) {}

  want(request: FrameRequest): void {
    this.wanted = request;
    this.isOutdated = false;
    this.isWatched = true;
  }

  /** Whether an exact answer would take a whole new picture of a large world. */
  needsRepaint(world: World, moment: Moment, request: FrameRequest): boolean {
    if (!isPieced(world, request)) return false;
    const last = this.painted.get(world);
    if (moment === null || moment !== last?.moment) return true;
    return !looksAlike(last.request, request) || !samplesAlike(last.request.view, request.view);
  }

  /** Does nothing unless the page has asked since the last time. It yields before each strip. */
  *repaint(world: World, moment: Moment): Generator<void> {
    const { wanted: request, isWatched } = this;
    this.isWatched = false;
    if (!request || !isWatched || !isPieced(world, request)) return;
    const picture = blankOf(clipped(request.view, world.setup));
    for (const view of stripsAround(NOTHING, picture.view)) {
      yield;
      copyShared(pictureOf(world, { ...request, view }), picture);
    }
    this.painted.set(world, { request, picture, moment });
  }

  /** It makes do with pixels of an earlier moment, or of another zoom. */
  pictureFor(world: World, moment: Moment, request: FrameRequest): Picture {
    if (!isPieced(world, request)) return pictureOf(world, request);
    const last = this.painted.get(world);
    const isUseful = last !== undefined && looksAlike(last.request, request);
    this.isOutdated = isUseful && this.needsRepaint(world, moment, request);
    if (isUseful && isDeepStrictEqual(last.request.view, request.view)) return last.picture;
    const picture = blankOf(clipped(request.view, world.setup));
    const kept = isUseful ? copyShared(last.picture, picture) : NOTHING;
    const end = performance.now() + this.patienceMs;
    for (const strip of stripsAround(kept, picture.view)) {
      const isLate = performance.now() >= end;
      this.isOutdated ||= isLate;
      copyShared(pictureOf(world, { ...request, view: isLate ? coarsened(strip) : strip }), picture);
    }
    this.painted.set(world, { request, picture, moment: this.isOutdated ? null : moment });
    return picture;
  }
}
