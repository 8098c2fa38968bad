// The mouse, a pen and fingers on the stage.

import type { Point } from '../../sim/host/messages.ts';
import { act, ask } from '../connection.ts';
import { info } from '../state.ts';
import { type Drag, type Handling, pick, startDrag } from './actions.ts';
import { camera, cellOf } from './camera.ts';
import { cursor, isCursorShown, isDraggingByKeys, pointedCell } from './cursor.ts';
import { distance, Pointers, pixelOf, zoomByWheel } from './navigation.ts';
import { toolInHand } from './tools.tsx';

/** A press that wanders no further is a click. */
const CLICK_SLOP = 4;
const TAP_SLOP = 10;
/** From afar a creature is a pixel or two, so a click finds the nearest within this many. */
export const PICK_RADIUS = 8;

const slopOf = ({ pointerType }: PointerEvent): number => (pointerType === 'touch' ? TAP_SLOP : CLICK_SLOP);
const cellAt = (pixel: Point): Point => cellOf(camera.toWorld(pixel));

function point(event: PointerEvent): void {
  if (event.pointerType !== 'touch' && !isDraggingByKeys.peek()) pointedCell.value = cellAt(pixelOf(event));
}

/** Uses the tool in hand, or else follows the nearest creature. */
function click(cell: Point): void {
  const tool = toolInHand.peek();
  if (tool) act(tool.actionFor([cell]));
  else void pick(cell, PICK_RADIUS);
}

export function listenForGestures(canvas: HTMLCanvasElement, handling: Handling): void {
  const pointers = new Pointers();
  let drag: Drag | null = null;
  /** Where the press began, for as long as it may still be a click. */
  let clickAt: Point | null = null;

  const cancel = (): void => {
    drag?.end(null);
    drag = null;
    clickAt = null;
  };

  const release = (event: PointerEvent): void => {
    pointers.release(event);
    cancel();
    if (pointers.count === 0) canvas.classList.remove('dragging');
  };

  canvas.addEventListener('pointerdown', (event) => {
    // A second finger makes it a pinch, so what the first one began is dropped.
    cancel();
    pointers.press(event);
    isCursorShown.value = false;
    pointedCell.value = null;
    if (pointers.count > 1 || event.button !== 0) return;
    const pixel = pixelOf(event);
    cursor.value = cellAt(pixel);
    drag = startDrag(camera.toWorld(pixel), handling);
    clickAt = drag && toolInHand.peek() ? null : pixel;
  });
  canvas.addEventListener('pointermove', (event) => {
    const pixel = pixelOf(event);
    point(event);
    if (pointers.count === 0 || (clickAt && distance(pixel, clickAt) < slopOf(event))) return;
    clickAt = null;
    canvas.classList.toggle('dragging', !(drag && toolInHand.peek()));
    if (drag) drag.moveTo(camera.toWorld(pixel));
    else pointers.follow(event);
  });
  canvas.addEventListener('pointerup', (event) => {
    if (clickAt) {
      click(cellAt(clickAt));
    } else if (drag) {
      act(drag.end(cellAt(pixelOf(event))));
      drag = null;
    }
    release(event);
    point(event);
  });
  canvas.addEventListener('pointercancel', release);
  canvas.addEventListener('pointerleave', () => {
    pointedCell.value = null;
  });
  canvas.addEventListener('wheel', zoomByWheel);
  info.subscribe(cancel);
}

/** A click makes the compared branch the open one, and follows a creature there. It never uses a tool. */
export function listenOnCompared(canvas: HTMLCanvasElement): void {
  const pointers = new Pointers();
  let clickAt: Point | null = null;
  canvas.addEventListener('wheel', zoomByWheel);
  canvas.addEventListener('pointerdown', (event) => {
    pointers.press(event);
    clickAt = pointers.count === 1 && event.button === 0 ? pixelOf(event) : null;
  });
  canvas.addEventListener('pointermove', (event) => {
    if (clickAt && distance(pixelOf(event), clickAt) < slopOf(event)) return;
    clickAt = null;
    pointers.follow(event);
  });
  canvas.addEventListener('pointercancel', (event) => pointers.release(event));
  canvas.addEventListener('pointerup', async (event) => {
    pointers.release(event);
    const cell = clickAt && cellAt(clickAt);
    clickAt = null;
    if (!cell) return;
    await ask('swapBranches', {});
    if (!toolInHand.peek()) await pick(cell, PICK_RADIUS);
  });
}
