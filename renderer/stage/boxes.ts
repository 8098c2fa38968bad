// Boxes of cells, as the tools drag and draw them.
import type { Box } from '../../sim/core/changes/messages.ts';
import type { Point } from '../../sim/host/messages.ts';

export const boxPath = ({ x, y, width, height }: Box): string => `M${x} ${y}h${width}v${height}h${-width}z`;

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
