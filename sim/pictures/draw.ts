// The pixels of a shot.
import type { Look, Viewport } from '../core/picture.ts';
import type { World } from '../core/world.ts';
import { originOf } from '../core/world.ts';
import { drawCaption } from './caption.ts';
import { drawEnlarged } from './enlarge.ts';
import { drawRing } from './following.ts';
import type { Shot } from './shot.ts';

const STRIP_PIXELS = 1 << 20;

function drawWithinGrid(world: World, view: Viewport, look: Look, pixels: Int32Array): void {
  if (look.scale === 1) world.paint(view, look.colouring, pixels, look.palette);
  else if (world.draw) world.draw(view, look, pixels);
  else drawEnlarged(world, view, look, pixels);
}

/** Which of `count` samples, `stride` apart from `start`, fall on a side of `cells`: the first, and how many. */
function samplesWithin(start: number, count: number, stride: number, cells: number): [first: number, count: number] {
  const first = Math.max(0, Math.ceil(-start / stride));
  return [first, Math.min(count, Math.ceil((cells - start) / stride)) - first];
}

/** A grid grows before anything reaches its edge, so its corner shows what the plane beyond it looks like. */
function drawPlane(world: World, look: Look, width: number, pixels: Int32Array): void {
  const { scale } = look;
  const corner = new Int32Array(scale * scale);
  drawWithinGrid(world, { left: 0, top: 0, columns: 1, rows: 1, stride: 1 }, look, corner);
  for (let y = 0; y < scale; y++) {
    for (let x = 0; x < width; x++) pixels[y * width + x] = corner[y * scale + (x % scale)];
  }
  for (let filled = scale * width; filled < pixels.length; filled *= 2) pixels.copyWithin(filled, 0, filled);
}

function drawView(world: World, view: Viewport, look: Look, pixels: Int32Array): void {
  const { stride } = view;
  const { scale } = look;
  const left = view.left + originOf(world).x;
  const top = view.top + originOf(world).y;
  const [firstColumn, columns] = samplesWithin(left, view.columns, stride, world.setup.width);
  const [firstRow, rows] = samplesWithin(top, view.rows, stride, world.setup.height);
  const within = { left: left + firstColumn * stride, top: top + firstRow * stride, columns, rows, stride };
  if (columns === view.columns && rows === view.rows) {
    drawWithinGrid(world, within, look, pixels);
    return;
  }
  const width = view.columns * scale;
  const partWidth = columns * scale;
  drawPlane(world, look, width, pixels);
  if (columns <= 0 || rows <= 0) return;
  const part = new Int32Array(partWidth * rows * scale);
  drawWithinGrid(world, within, look, part);
  for (let y = 0; y < rows * scale; y++) {
    pixels.set(part.subarray(y * partWidth, (y + 1) * partWidth), (firstRow * scale + y) * width + firstColumn * scale);
  }
}

/** Draws some rows of the shot's cells, from `row` on. */
function drawRows(world: World, shot: Shot, row: number, rows: number, pixels: Int32Array): void {
  const { view, look, width } = shot;
  drawView(world, { ...view, top: view.top + row * view.stride, rows }, look, pixels);
  const surface = { x: 0, y: row * look.scale, width, height: rows * look.scale, pixels };
  if (shot.hasRing) drawRing(surface, world, view, look);
  if (shot.hasCaption) drawCaption(surface, shot, world.setup.tick);
}

/** `pixels` has room for the whole shot. */
export function drawShot(world: World, shot: Shot, pixels: Int32Array): void {
  drawRows(world, shot, 0, shot.view.rows, pixels);
}

/** Strips of whole pixel rows, top first, so that any picture needs little memory. Each is valid until the next. */
export function* stripsOf(world: World, shot: Shot, stripPixels: number = STRIP_PIXELS): Generator<Int32Array> {
  const { view, look, width } = shot;
  const rowPixels = width * look.scale;
  const stripRows = Math.min(view.rows, Math.ceil(stripPixels / rowPixels));
  const strip = new Int32Array(stripRows * rowPixels);
  for (let row = 0; row < view.rows; row += stripRows) {
    const rows = Math.min(stripRows, view.rows - row);
    const pixels = strip.subarray(0, rows * rowPixels);
    drawRows(world, shot, row, rows, pixels);
    yield pixels;
  }
}
