// Areas as a drag on the stage gives them, and as the stage draws them.
import type { Area, Box, Disc } from '../../sim/core/changes/messages.ts';
import type { Point, Size } from '../../sim/host/messages.ts';
import { boxPath, boxSpanning } from '../stage/boxes.ts';
import { camera } from '../stage/camera.ts';
import { distance } from '../stage/navigation.ts';

/** A shorter drag is a click by an unsteady hand. */
const LEAST_DRAG_PIXELS = 8;

export const isDrag = (cells: readonly Point[]): boolean =>
  distance(cells[0], cells[cells.length - 1]) * camera.pose.peek().scale >= LEAST_DRAG_PIXELS;

/** From its centre outwards. A click gives the `radius`, and a centre off the grid gives null. */
export function draggedDisc(cells: readonly Point[], radius: number): Required<Disc> | null {
  const { x, y } = camera.nearestCell(cells[0]);
  if (x !== cells[0].x || y !== cells[0].y) return null;
  return { x, y, radius: isDrag(cells) ? Math.round(distance(cells[0], cells[cells.length - 1])) : radius };
}

/** From corner to corner, cut to the grid. */
export const draggedBox = (cells: readonly Point[]): Box =>
  boxSpanning([camera.nearestCell(cells[0]), camera.nearestCell(cells[cells.length - 1])]);

export const wholeOf = ({ width, height }: Size): Box => ({ x: 0, y: 0, width, height });

/** An SVG path, in cells. A disc that is yet to fall has none. */
export function outlineOf(area: Area | null): string {
  if (area?.x === undefined || area.y === undefined) return '';
  if ('width' in area) return boxPath(area);
  const radius = area.radius + 0.5;
  const half = `a${radius} ${radius} 0 0 0`;
  return `M${area.x + 0.5 - radius} ${area.y + 0.5}${half} ${2 * radius} 0${half} ${-2 * radius} 0z`;
}
