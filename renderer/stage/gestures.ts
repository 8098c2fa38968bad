// The pointer and the keyboard on the stage.

import type { Point } from '../../sim/host/messages.ts';
import { setRunning } from '../commands.ts';
import { act, ask } from '../connection.ts';
import { panel, status, tool } from '../state.ts';
import { ARROW_STEPS } from '../ui/arrows.ts';
import type { Grip } from '../worlds/world-view.ts';
import { camera } from './camera.ts';
import { extendStroke, stroke, toolInHand } from './tools.tsx';

/** A press that wanders no further is a click. */
const CLICK_SLOP = 4;
/** From afar a creature is a pixel or two, so a click finds the nearest within this many. */
const PICK_RADIUS = 8;
const KEY_PAN = 80;
const WHEEL_PER_DOUBLING = 260;
const PINCH_PER_DOUBLING = 70;

function cellAt(pixel: Point): Point {
  const { x, y } = camera.toWorld(pixel);
  return { x: Math.floor(x), y: Math.floor(y) };
}

/** Uses the tool in hand, or else follows the nearest creature. */
async function click(pixel: Point, radius: number): Promise<void> {
  const inHand = toolInHand.peek();
  if (inHand) return act(inHand.actionFor([cellAt(pixel)]));
  const reach = Math.min(256, Math.floor(radius / camera.pose.peek().scale));
  if (await ask('select', { point: cellAt(pixel), reach })) panel.value = 'inspector';
}

export interface Handling {
  grab(place: Point): Grip | null;
  redraw(): void;
}

function pixelOf({ clientX, clientY, currentTarget }: MouseEvent): Point {
  const { left, top } = (currentTarget as Element).getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

function zoomByWheel(event: WheelEvent): void {
  event.preventDefault();
  // A pinch on a touchpad arrives as a wheel with Ctrl.
  camera.zoom(2 ** (-event.deltaY / (event.ctrlKey ? PINCH_PER_DOUBLING : WHEEL_PER_DOUBLING)), pixelOf(event));
}

/** For a stage that can be looked at, and not touched. */
export function listenForLooking(canvas: HTMLCanvasElement): void {
  canvas.addEventListener('wheel', zoomByWheel);
  canvas.addEventListener('pointerdown', ({ pointerId }) => canvas.setPointerCapture(pointerId));
  canvas.addEventListener('pointermove', ({ pointerId, movementX, movementY }) => {
    if (canvas.hasPointerCapture(pointerId)) camera.pan(movementX, movementY);
  });
}

export function listenForGestures(canvas: HTMLCanvasElement, { grab, redraw }: Handling): void {
  let held: Point | null = null;
  let grip: Grip | null = null;
  /** The world stands still while a creature is carried. */
  let isPausedByGrip = false;
  let isStroking = false;
  const isDragging = (): boolean => canvas.classList.contains('dragging');

  const letGo = (cell: Point | null): void => {
    const action = isDragging() && grip?.drop(cell);
    if (action) act(action);
    if (isPausedByGrip) setRunning(true);
    if (isStroking && cell) act(toolInHand.peek()?.actionFor(stroke.peek()) ?? null);
    stroke.value = cell ? [cell] : [];
    [held, grip, isPausedByGrip, isStroking] = [null, null, false, false];
    canvas.classList.remove('dragging');
    redraw();
  };

  canvas.addEventListener('pointerdown', (event) => {
    held = pixelOf(event);
    isStroking = event.button === 0 && toolInHand.peek()?.strokes === true;
    stroke.value = [cellAt(held)];
    grip = event.button === 0 && tool.peek() === null ? grab(camera.toWorld(held)) : null;
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener('pointermove', (event) => {
    const pixel = pixelOf(event);
    if (isStroking) return extendStroke(cellAt(pixel));
    if (toolInHand.peek()) stroke.value = [cellAt(pixel)];
    if (!held || (!isDragging() && Math.hypot(pixel.x - held.x, pixel.y - held.y) < CLICK_SLOP)) return;
    canvas.classList.add('dragging');
    if (grip && status.peek()?.running) {
      isPausedByGrip = true;
      setRunning(false);
    }
    if (grip) grip.moveTo(camera.toWorld(pixel));
    else camera.pan(pixel.x - held.x, pixel.y - held.y);
    held = pixel;
    redraw();
  });
  canvas.addEventListener('pointerup', (event) => {
    if (held && !isStroking && !isDragging() && event.button === 0) void click(held, PICK_RADIUS);
    letGo(cellAt(pixelOf(event)));
  });
  canvas.addEventListener('pointercancel', () => letGo(null));
  canvas.addEventListener('pointerleave', () => {
    if (!isStroking) stroke.value = [];
  });
  canvas.addEventListener('wheel', zoomByWheel);
  canvas.addEventListener('keydown', ({ key }) => {
    if (key in ARROW_STEPS) camera.pan(-ARROW_STEPS[key].x * KEY_PAN, -ARROW_STEPS[key].y * KEY_PAN);
    if (key === 'Enter') void click(camera.middle, camera.stage.height / 2);
  });
}
