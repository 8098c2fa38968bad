// The picture of a world in a frame.
import { InputError } from '../core/errors.ts';
import type { Viewport } from '../core/picture.ts';
import type { Size, World } from '../core/world.ts';
import type { FrameRequest, Picture } from './messages.ts';

const MOST_PIXELS = 1 << 24;
const MOST_CLOSE_UP_CELLS = 1 << 17;

/** The view, less what lies outside the world: a grid may have shrunk since the page last heard of it. */
export function clipped(view: Viewport, { width, height }: Size): Viewport {
  const { stride } = view;
  const clip = (start: number, count: number, cells: number): [number, number] => {
    const skipped = Math.max(0, Math.ceil(-start / stride));
    const first = Math.min(start + skipped * stride, cells - 1);
    return [first, Math.max(1, Math.min(count - skipped, Math.ceil((cells - first) / stride)))];
  };
  const [left, columns] = clip(view.left, view.columns, width);
  const [top, rows] = clip(view.top, view.rows, height);
  if (columns * rows > MOST_PIXELS) throw new InputError('The view is too large.');
  return { left, top, columns, rows, stride };
}

export function pictureOf(world: World, request: FrameRequest): Picture {
  const { colouring, palette, closeUp } = request;
  const view = clipped(request.view, world.setup);
  const pixels = new Int32Array(view.columns * view.rows);
  if (closeUp && world.paintCloseUp && view.stride === 1 && pixels.length <= MOST_CLOSE_UP_CELLS) {
    return { view, pixels, things: world.paintCloseUp(view, colouring, pixels, palette) };
  }
  world.paint(view, colouring, pixels, palette);
  return { view, pixels, things: null };
}
