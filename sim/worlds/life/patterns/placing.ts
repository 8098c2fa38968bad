// From a pattern to a world: its grid, and its place on it.
import { InputError } from '../../../core/errors.ts';
import type { Params } from '../../../core/params.ts';
import type { Layout } from '../../../core/setup.ts';
import type { Point, Size } from '../../../core/world.ts';
import { isEndless } from '../edges.ts';
import { DEFAULT_SIZE, LIFE_PARAMS, MAX_SIDE } from '../params.ts';
import { isElementary, readRule, writeRule } from '../rule.ts';
import type { Pattern } from './read.ts';
import { type Box, shifted } from './runs.ts';

/** An open grid starts small, so that a small pattern is seen large. */
const LEAST_OPEN_SIZE: Size = { width: 96, height: 54 };
const LEAST_MARGIN = 16;

function roomFor({ width, height }: Size, least: Size): Size {
  const padded = (side: number): number => Math.min(MAX_SIDE, side + 2 * Math.max(LEAST_MARGIN, side >> 4));
  return { width: Math.max(least.width, padded(width)), height: Math.max(least.height, padded(height)) };
}

/** Halves are rounded as Golly rounds them, which matters between dead edges. */
const centring = ({ x, y, width, height }: Box, grid: Size): Point => ({
  x: (grid.width >> 1) - (width >> 1) - x,
  y: (grid.height >> 1) - (height >> 1) - y,
});

const fits = (box: Box, { x, y }: Point, grid: Size): boolean =>
  box.x + x >= 0 && box.y + y >= 0 && box.x + box.width + x <= grid.width && box.y + box.height + y <= grid.height;

/** A file with a bounded grid gives the cells' place on it. Otherwise they are centred. */
function placeOf({ grid: own, frame, position, format }: Pattern, box: Box, grid: Size): Point {
  const stated = [
    // MCell rounds the other way.
    format === 'mcell' && { x: (grid.width + 1 - box.width) >> 1, y: (grid.height + 1 - box.height) >> 1 },
    position && centring({ x: -position.x, y: -position.y, width: 0, height: 0 }, grid),
    frame && centring({ x: 0, y: 0, ...frame }, grid),
  ];
  const place = [...(own ? stated : []), centring(box, grid)].find((each) => each && fits(box, each, grid));
  if (place) return place;
  throw new InputError(
    `The pattern is ${box.width}x${box.height}, and does not fit a grid of ${grid.width}x${grid.height}.`,
  );
}

/** `size` and `wanted` are the user's options, which override the file. */
export function layOutPattern(pattern: Pattern, size: Size | undefined, wanted: Params): Layout {
  const params = {
    rule: pattern.rule ? writeRule(pattern.rule) : LIFE_PARAMS.rule.default,
    edges: pattern.grid?.edges ?? (size ? 'wrap' : 'open'),
    ...(!wanted.shiftX &&
      !wanted.shiftY &&
      pattern.grid && { shiftX: pattern.grid.shift.x, shiftY: pattern.grid.shift.y }),
    ...wanted,
  };
  const { rule } = readRule(params.rule);
  const { runs, box } = pattern.cells(rule.states);
  const least = isEndless(params.edges) && !isElementary(rule) ? LEAST_OPEN_SIZE : DEFAULT_SIZE;
  const room = roomFor(box, least);
  const width = (size ?? pattern.grid)?.width || room.width;
  const height = (size ?? pattern.grid)?.height || room.height;
  const place = placeOf(pattern, box, { width, height });
  // The rows of an elementary rule need the room below them.
  const shift = isElementary(rule) ? { x: place.x, y: -box.y } : place;
  return { width, height, params, contents: { runs: shifted(runs, shift) } };
}
