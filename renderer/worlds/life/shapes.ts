// Outlines as SVG paths, in cells.
import type { Point } from '../../../sim/host/messages.ts';
import { type Box, type Orientation, type Stamp, stamped } from '../../../sim/worlds/life/messages.ts';

export const boxPath = ({ x, y, width, height }: Box): string => `M${x} ${y}h${width}v${height}h${-width}z`;

export const boxOfStamp = (stamp: Stamp, middle: Point, orientation: Orientation): Box =>
  stamped({ x: 0, y: 0, width: stamp.width, height: stamp.height }, stamp, middle, orientation);

/** Of a very large stamp, only the box round it. */
export function stampPath(stamp: Stamp, middle: Point, orientation: Orientation): string {
  const { runs } = stamp;
  if (runs.length === 0) return boxPath(boxOfStamp(stamp, middle, orientation));
  let path = '';
  for (let at = 0; at < runs.length; at += 3) {
    path += boxPath(
      stamped({ x: runs[at], y: runs[at + 1], width: runs[at + 2], height: 1 }, stamp, middle, orientation),
    );
  }
  return path;
}

/** From the first cell of a stroke to its last. */
export function boxSpanning(cells: readonly Point[]): Box {
  const from = cells[0];
  const to = cells[cells.length - 1];
  return {
    x: Math.min(from.x, to.x),
    y: Math.min(from.y, to.y),
    width: Math.abs(to.x - from.x) + 1,
    height: Math.abs(to.y - from.y) + 1,
  };
}
