// Outlines as SVG paths, in cells.
import type { Point } from '../../../sim/host/messages.ts';
import { type Box, type Orientation, type Stamp, stamped } from '../../../sim/worlds/life/messages.ts';
import { boxPath } from '../../stage/boxes.ts';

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
