import type { Point, Size } from '../../core/world.ts';
import type { GridParams } from './params.ts';

export interface GridSetup<P extends GridParams = GridParams> extends Size {
  readonly seed: number;
  readonly tick: number;
  readonly params: P;
  /** For a cut-out, which is never stored: its corner in the world that it came from, and that world's size. */
  readonly cutFrom?: Point & Size;
}

// North, north-east, and on clockwise.
export const STEP_X: readonly number[] = [0, 1, 1, 1, 0, -1, -1, -1];
export const STEP_Y: readonly number[] = [-1, -1, 0, 1, 1, 1, 0, -1];

export const angleOf = (direction: number): number => (direction * Math.PI) / 4;

export const modulo = (value: number, divisor: number): number =>
  value >= 0 && value < divisor ? value : ((value % divisor) + divisor) % divisor;

/** Where a place lies once the edges are joined, or null past an edge that does not join. */
export function onGrid({ width, height, params }: GridSetup, x: number, y: number): Point | null {
  const offSide = x < 0 || x >= width;
  const offEnd = y < 0 || y >= height;
  if ((offSide && params.edges === 'box') || (offEnd && params.edges !== 'torus')) return null;
  return { x: modulo(x, width), y: modulo(y, height) };
}

export function sunInRow(setup: GridSetup, y: number): number {
  const { params, cutFrom } = setup;
  const { height } = cutFrom ?? setup;
  const row = cutFrom ? (cutFrom.y + y) % height : y;
  return Math.floor((params.sunTop * (height - 1 - row) + params.sunBottom * row) / (height - 1));
}

export function isDay(setup: GridSetup, x: number): boolean {
  const { tick, params, cutFrom } = setup;
  if (params.sunPace === 0) return true;
  const { width } = cutFrom ?? setup;
  const hour = modulo((cutFrom?.x ?? 0) + x - Math.floor(tick / params.sunPace), width);
  return hour * 100 < width * params.daylight;
}

/** The per cent of the sun that the season leaves. */
export function seasonOf({ tick, params: { year, winter } }: GridSetup): number {
  if (year === 0) return 100;
  const phase = Math.floor(((tick % year) * 200) / year);
  return 100 - Math.floor((winter * Math.min(phase, 200 - phase)) / 100);
}

/** The sun on a cell with this ground, before shade. */
export const sunOn = (setup: GridSetup, { x, y }: Point, ground: number): number =>
  isDay(setup, x) ? Math.floor((sunInRow(setup, y) * ground * seasonOf(setup)) / 10_000) : 0;
