// What lies past the grid's edges, across and down.
import type { Params } from '../../core/params.ts';
import type { Point, Size } from '../../core/world.ts';
import type { Box } from './patterns/runs.ts';

export const EDGES = ['wrap', 'dead', 'open', 'wrap-x', 'wrap-y'] as const;
export type Edges = (typeof EDGES)[number];

export interface Axes {
  readonly x: boolean;
  readonly y: boolean;
}

export interface Surface extends Size {
  readonly edges: Edges;
  /** Of a torus: x is how far a cell moves right as it passes the bottom, and y how far down as it passes the right. */
  readonly shift: Point;
}

export const joinedAxes = (edges: unknown): Axes => ({
  x: edges === 'wrap' || edges === 'wrap-x',
  y: edges === 'wrap' || edges === 'wrap-y',
});

export const openAxes = (edges: unknown): Axes => ({
  x: edges === 'open' || edges === 'wrap-y',
  y: edges === 'open' || edges === 'wrap-x',
});

export const isEndless = (edges: unknown): boolean => openAxes(edges).x || openAxes(edges).y;

export const surfaceOf = ({ width, height, params }: Size & { readonly params: Params }): Surface => ({
  width,
  height,
  edges: params.edges as Edges,
  shift: params.edges === 'wrap' ? { x: Number(params.shiftX), y: Number(params.shiftY) } : { x: 0, y: 0 },
});

/** The part of a box that lies on a grid, or null. */
export function clippedTo({ width, height }: Size, box: Box): Box | null {
  const x = Math.max(0, box.x);
  const y = Math.max(0, box.y);
  const right = Math.min(width, box.x + box.width);
  const bottom = Math.min(height, box.y + box.height);
  return right > x && bottom > y ? { x, y, width: right - x, height: bottom - y } : null;
}

/** The steps that lead round the joined edges to the same cell, with the step of none. */
export function lapsOf({ width, height, edges, shift }: Surface): Point[] {
  const lapsIf = (isJoined: boolean, by: number): number[] => (isJoined ? [-1, 0, 1, ...(by ? [-2, 2] : [])] : [0]);
  return lapsIf(joinedAxes(edges).y, shift.y).flatMap((down) =>
    lapsIf(joinedAxes(edges).x, shift.x).map((across) => ({
      x: across * width - down * (shift.x % width),
      y: down * height - across * (shift.y % height),
    })),
  );
}

export function fits(surface: Surface, { width, height }: Size): boolean {
  const open = openAxes(surface.edges);
  return (open.x || width <= surface.width) && (open.y || height <= surface.height);
}

export interface Part {
  /** On the grid. */
  readonly box: Box;
  /** Of its top left, counted from that of the whole. */
  readonly offset: Point;
}

/** Where a box lies on the grid and round its joined edges, from its left. One larger than the grid would overlap itself, and is clipped. */
export function partsOf(surface: Surface, whole: Box): Part[] {
  return (fits(surface, whole) ? lapsOf(surface) : [{ x: 0, y: 0 }])
    .flatMap((lap) => {
      const corner = { x: whole.x + lap.x, y: whole.y + lap.y };
      const box = clippedTo(surface, { ...whole, ...corner });
      return box ? { box, offset: { x: box.x - corner.x, y: box.y - corner.y } } : [];
    })
    .sort((a, b) => a.offset.x - b.offset.x);
}
