// Keeping the followed creature in a shot.
import { circle, type Drawing, UNTINTED } from '../core/drawing.ts';
import { InputError } from '../core/errors.ts';
import { formatCount } from '../core/numbers.ts';
import { type Look, pixelOf, type Viewport } from '../core/picture.ts';
import type { Point, Size, World } from '../core/world.ts';
import { type Surface, spritePlacer } from './sprites.ts';

/** In cells: how far from a given place a creature is looked for. */
const SEARCH_REACH = 16;
/** As a share of the view: how far the creature may stray from the middle. A still view is calmer, and packs smaller. */
const SLACK = 0.2;

const RING_RADIUS = 0.42;
const RING: Drawing = [
  { path: circle(100 * RING_RADIUS), colour: '#05070b', width: 13 },
  { path: circle(100 * RING_RADIUS), colour: '#fff', width: 6 },
];
const SMALLEST_RING_PIXELS = 9;
const DEAD_TINT = pixelOf('#777777');

export function followNear(world: World, { x, y }: Point): void {
  const { width, height, tick } = world.setup;
  if (x >= width || y >= height) throw new InputError(`${x},${y} lies beyond the world, which is ${width}x${height}.`);
  world.select({ x, y }, SEARCH_REACH);
  if (!world.selection())
    throw new InputError(`No creature is within ${SEARCH_REACH} cells of ${x},${y} at tick ${formatCount(tick)}.`);
}

/** Moves a view as little as keeps a cell near its middle. It is centred if the cell is out of it, or with `isCut`. */
export function aimedAt(view: Viewport, { x, y }: Point, world: Size, isCut: boolean): Viewport {
  const width = (view.columns - 1) * view.stride + 1;
  const height = (view.rows - 1) * view.stride + 1;
  const isInView = x >= view.left && x < view.left + width && y >= view.top && y < view.top + height;
  const aim = (first: number, length: number, cell: number, side: number): number => {
    const centred = cell - Math.floor(length / 2);
    const slack = isInView && !isCut ? Math.floor(SLACK * length) : 0;
    return Math.max(0, Math.min(side - length, Math.max(centred - slack, Math.min(centred + slack, first))));
  };
  return { ...view, left: aim(view.left, width, x, world.width), top: aim(view.top, height, y, world.height) };
}

export function drawRing(surface: Surface, world: World, { left, top, stride }: Viewport, look: Look): void {
  const followed = world.selection();
  if (!followed || !world.kind.artwork) return;
  const scale = look.scale / stride;
  const size = Math.max(SMALLEST_RING_PIXELS / scale, world.kind.artwork.ringRadius) / RING_RADIUS;
  const tint = followed.alive ? UNTINTED : DEAD_TINT;
  spritePlacer(surface, scale)(RING, followed.x - left + 0.5, followed.y - top + 0.5, size, tint);
}
