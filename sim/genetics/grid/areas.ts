// The areas that changes are made in.
import * as z from 'zod/mini';
import type { Area, Box, Disc } from '../../core/changes/messages.ts';
import { InputError } from '../../core/errors.ts';
import { below, draw, type Stream } from '../../core/random.ts';
import { entry, refusing, wholeNumber } from '../../core/scene-lists.ts';
import type { Point, Size } from '../../core/world.ts';
import { type GridSetup, onGrid } from './geometry.ts';
import { MAX_SIDE } from './layout.ts';

export function areaForm(size: Size): z.ZodMiniType<Area> {
  const fields = entry({
    x: z.optional(wholeNumber(0, size.width - 1)),
    y: z.optional(wholeNumber(0, size.height - 1)),
    width: z.optional(wholeNumber(1, size.width)),
    height: z.optional(wholeNumber(1, size.height)),
    radius: z.optional(wholeNumber(0, 2 * MAX_SIDE)),
  });
  const check = (area: Partial<Box & Disc>): Area => {
    const keys = Object.keys(area).sort().join();
    if (keys === 'radius' || keys === 'radius,x,y') return area as Disc;
    if (keys !== 'height,width,x,y') {
      throw new InputError(
        'It must be a box, with x, y, width and height, or a disc, with a radius and both or neither of x and y.',
      );
    }
    const { x, y, width, height } = area as Box;
    if (x + width <= size.width && y + height <= size.height) return area as Box;
    throw new InputError(
      `The box reaches the cell (${x + width - 1}, ${y + height - 1}), which is off the grid of ${size.width}x${size.height}.`,
    );
  };
  return z.pipe(fields, refusing(check));
}

/** Gives a disc that has no centre a random one. */
export function placed(area: Area, { width, height }: Size, stream: Stream): Area {
  return area.x === undefined ? { ...area, x: below(draw(stream, 0), width), y: below(draw(stream, 1), height) } : area;
}

/** The offsets from a centre that reach each cell of a side once, by the shortest way where the edges join. */
function offsetsAlong(centre: number, radius: number, length: number, joins: boolean): [number, number] {
  if (joins) return [-Math.min(radius, (length - 1) >> 1), Math.min(radius, length >> 1)];
  return [-Math.min(radius, centre), Math.min(radius, length - 1 - centre)];
}

/** Each cell of a placed area, or else of the world, once. A disc goes on across an edge that joins. */
export function forEachCellIn(setup: GridSetup, area: Area | undefined, visit: (place: Point) => void): void {
  const { x = 0, y = 0 } = area ?? {};
  if (!area || 'width' in area) {
    const { width, height } = area ?? setup;
    for (let row = y; row < y + height; row++)
      for (let column = x; column < x + width; column++) visit({ x: column, y: row });
    return;
  }
  const { radius } = area;
  const [left, right] = offsetsAlong(x, radius, setup.width, setup.params.edges !== 'box');
  const [top, bottom] = offsetsAlong(y, radius, setup.height, setup.params.edges === 'torus');
  for (let down = top; down <= bottom; down++) {
    for (let across = left; across <= right; across++) {
      if (across * across + down * down <= radius * radius) visit(onGrid(setup, x + across, y + down) as Point);
    }
  }
}
