// Where the large board lies on the stage. It follows the camera, and leaves a margin on either side.
import type { Point } from '../../../sim/host/messages.ts';
import { camera } from '../../stage/camera.ts';
import { RIM } from './board.tsx';

/** As wide as a column beside the board, with its gaps. */
const LEAST_MARGIN = 132;
const EDGE = 12;

/** How much smaller a cell is drawn than the camera would have it. */
function shrinkage(side: number): number {
  const { width, height } = camera.stage;
  const fitted = Math.min(width, height) - 2 * EDGE;
  return (Math.min(fitted, width - 2 * LEAST_MARGIN) / fitted) * (side / (side - 1 + 2 * RIM));
}

/** As CSS. A component that calls it is drawn again when the camera moves. */
export function boardBox(side: number): Readonly<Record<'left' | 'top' | 'width' | 'height', string>> {
  const { x, y, scale } = camera.pose.value;
  const cell = scale * shrinkage(side);
  const size = `${cell * (side - 1 + 2 * RIM)}px`;
  const start = (middle: number, at: number): string => `${middle - (at - 0.5 + RIM) * cell}px`;
  return { left: start(camera.middle.x, x), top: start(camera.middle.y, y), width: size, height: size };
}

/** The crossing that is drawn nearest to one of the camera's places, or null off the board. */
export function cellAt(place: Point, side: number): number | null {
  const pose = camera.pose.peek();
  const [x, y] = (['x', 'y'] as const).map((axis) =>
    Math.floor(pose[axis] + (place[axis] - pose[axis]) / shrinkage(side)),
  );
  return Math.min(x, y) >= 0 && Math.max(x, y) < side ? y * side + x : null;
}
