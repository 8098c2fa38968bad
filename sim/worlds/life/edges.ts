// What lies past the grid's edges, across and down.
import type { Point, Size } from '../../core/world.ts';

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
