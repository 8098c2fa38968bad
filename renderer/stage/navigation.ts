// Zooming and panning by wheel, touchpad and two fingers.

import type { Point } from '../../sim/host/messages.ts';
import { camera } from './camera.ts';

const WHEEL_PER_DOUBLING = 260;
/** A pinch on a touchpad arrives as a wheel event with Ctrl, and a delta of -100 ln(factor). */
const PINCH_PER_DOUBLING = 100 * Math.LN2;

export function pixelOf({ clientX, clientY, currentTarget }: MouseEvent): Point {
  const { left, top } = (currentTarget as Element).getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

const midpoint = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

export function zoomByWheel(event: WheelEvent): void {
  event.preventDefault();
  camera.zoom(2 ** (-event.deltaY / (event.ctrlKey ? PINCH_PER_DOUBLING : WHEEL_PER_DOUBLING)), pixelOf(event));
}

/** The pointers that are down on a canvas. One pans the view, and two also zoom it. */
export class Pointers {
  private readonly pixels = new Map<number, Point>();

  get count(): number {
    return this.pixels.size;
  }

  press(event: PointerEvent): void {
    this.pixels.set(event.pointerId, pixelOf(event));
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }

  release({ pointerId }: PointerEvent): void {
    this.pixels.delete(pointerId);
  }

  /** Moves the camera so that the world stays under the fingers. */
  follow(event: PointerEvent): void {
    if (!this.pixels.has(event.pointerId)) return;
    const [oldFirst, oldSecond = oldFirst] = this.pixels.values();
    this.pixels.set(event.pointerId, pixelOf(event));
    const [first, second = first] = this.pixels.values();
    const from = midpoint(oldFirst, oldSecond);
    const to = midpoint(first, second);
    const oldSpan = distance(oldFirst, oldSecond);
    if (oldSpan > 0) camera.zoom(distance(first, second) / oldSpan, from);
    camera.pan(to.x - from.x, to.y - from.y);
  }
}
