// The cells that a census reads. A large area is sampled, so that no census costs more than a small world's.
import { mix } from '../../../core/random.ts';
import { sum } from '../../../core/sums.ts';
import type { Size } from '../../../core/world.ts';
import type { Box } from './messages.ts';

/** The part of a box that is on the grid. It may be empty. */
export function clipped({ x, y, width, height }: Box, world: Size): Box {
  const left = Math.min(Math.max(x, 0), world.width);
  const top = Math.min(Math.max(y, 0), world.height);
  const right = Math.min(Math.max(x + width, left), world.width);
  const bottom = Math.min(Math.max(y + height, top), world.height);
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** The rest of the world: above, below, left and right. */
export const boxesAround = ({ x, y, width, height }: Box, world: Size): Box[] => [
  { x: 0, y: 0, width: world.width, height: y },
  { x: 0, y: y + height, width: world.width, height: world.height - y - height },
  { x: 0, y, width: x, height },
  { x: x + width, y, width: world.width - x - width, height },
];

/** The side of the squares that each give one cell, for a sample of about `mostCells` at most. */
export function strideFor(boxes: readonly Box[], mostCells: number): number {
  const cells = sum(boxes.map(({ width, height }) => width * height));
  return Math.max(1, Math.ceil(Math.sqrt(cells / mostCells)));
}

/** Each square's cell is chosen by a hash, since a lattice could keep step with a pattern of bots or walls. */
export function forEachSampled(box: Box, stride: number, visit: (x: number, y: number) => void): void {
  const right = box.x + box.width;
  const bottom = box.y + box.height;
  for (let top = box.y; top < bottom; top += stride) {
    for (let left = box.x; left < right; left += stride) {
      const bits = mix(mix(top + 1) + left);
      const x = left + ((bits & 0xffff) % stride);
      const y = top + ((bits >>> 16) % stride);
      if (x < right && y < bottom) visit(x, y);
    }
  }
}
