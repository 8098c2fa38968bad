// Moves and lines on a board that may wrap. A cell's middle has whole coordinates, so the edges lie at halves.
import type { Point } from '../../../sim/host/messages.ts';

export const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/** What brings a place onto the board. */
const shiftOf = (along: number, side: number): number => -side * Math.floor((along + 0.5) / side);

export const onBoard = ({ x, y }: Point, side: number): Point => ({ x: x + shiftOf(x, side), y: y + shiftOf(y, side) });

/** Of the places that are `to` on a torus, the one nearest to `from`. */
export const nearest = (from: Point, to: Point, side: number): Point => ({
  x: to.x + side * Math.round((from.x - to.x) / side),
  y: to.y + side * Math.round((from.y - to.y) / side),
});

/** A line, cut where it crosses an edge, with each piece on the board. */
export function piecesOf(from: Point, to: Point, side: number): [from: Point, to: Point][] {
  const crossings = (['x', 'y'] as const).flatMap((axis) =>
    [-0.5, side - 0.5].map((edge) => (edge - from[axis]) / (to[axis] - from[axis])),
  );
  const cuts = [0, ...new Set(crossings.filter((share) => share > 0 && share < 1).sort((a, b) => a - b)), 1];
  return cuts.slice(1).map((end, index) => {
    const middle = between(from, to, (cuts[index] + end) / 2);
    const at = (share: number): Point => {
      const { x, y } = between(from, to, share);
      return { x: x + shiftOf(middle.x, side), y: y + shiftOf(middle.y, side) };
    };
    return [at(cuts[index]), at(end)];
  });
}
