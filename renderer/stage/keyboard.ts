// The keyboard on the stage: a cursor that does all that the pointer does.

import { effect } from '@preact/signals';
import type { Point, Status } from '../../sim/host/messages.ts';
import { act } from '../connection.ts';
import { info, kind, status, tool } from '../state.ts';
import { ARROW_STEPS } from '../ui/arrows.ts';
import { type Drag, type Handling, pick, startDrag } from './actions.ts';
import { camera, centreOf } from './camera.ts';
import { announcement, cursor, isCursorShown, isDraggingByKeys, pointedCell } from './cursor.ts';
import { toolInHand } from './tools.tsx';

const SHIFT_STEP_CELLS = 10;
/** With Alt, a step is this share of the stage's height, however many cells that is. */
const ALT_STEP_SHARE = 0.25;

function announce(text: string): void {
  announcement.value = text;
}

/** As the status bar counts it. */
function placeName({ x, y }: Point): string {
  const origin = status.peek()?.origin ?? { x: 0, y: 0 };
  return `${x - origin.x}, ${y - origin.y}`;
}

/** For what the sim has done, which the page learns with the next frame. */
function announceFromNextStatus(textOf: (now: Status) => string): void {
  const before = status.peek();
  const stop = effect(() => {
    if (status.value === before) return;
    if (status.value) announce(textOf(status.value));
    stop();
  });
}

function edit(action: unknown): void {
  act(action, () => announceFromNextStatus(({ undo }) => undo ?? ''));
}

async function followNearest(cell: Point): Promise<void> {
  const creature = kind.peek()?.creature;
  // The cursor is exact, so what lies under it comes first.
  const isFollowing = (await pick(cell, 0)) || (await pick(cell, camera.stage.height / 2));
  if (!isFollowing) return announce('There is nothing to follow here.');
  announceFromNextStatus(({ selection }) =>
    selection ? `Following the ${creature} at ${selection.x}, ${selection.y}` : '',
  );
}

function stepCells({ shiftKey, altKey }: KeyboardEvent): number {
  if (altKey) return Math.ceil((ALT_STEP_SHARE * camera.stage.height) / camera.pose.peek().scale);
  return shiftKey ? SHIFT_STEP_CELLS : 1;
}

/** A cursor that the view has left behind comes to the middle. */
function showCursor(): Point {
  const last = cursor.peek();
  const isKept = last && (isDraggingByKeys.peek() || camera.shows(centreOf(last)));
  const cell = camera.nearestCell(isKept ? last : camera.toWorld(camera.middle));
  cursor.value = cell;
  isCursorShown.value = true;
  pointedCell.value = null;
  return cell;
}

export function listenForCursorKeys(canvas: HTMLCanvasElement, handling: Handling): void {
  let drag: Drag | null = null;

  const endDrag = (cell: Point | null): void => {
    if (!drag) return;
    announce(cell ? `Dragged to ${placeName(cell)}` : 'The drag is cancelled.');
    edit(drag.end(cell));
    drag = null;
    isDraggingByKeys.value = false;
  };

  const beginDrag = (cell: Point): void => {
    drag = startDrag(centreOf(cell), handling);
    drag?.moveTo(centreOf(cell));
    isDraggingByKeys.value = drag !== null;
    announce(drag ? `Dragging from ${placeName(cell)}. Enter ends it, Escape cancels.` : 'There is nothing to drag.');
  };

  const move = (from: Point, step: Point, cells: number): void => {
    const cell = camera.nearestCell({ x: from.x + step.x * cells, y: from.y + step.y * cells });
    cursor.value = cell;
    camera.keepInView(centreOf(cell));
    drag?.moveTo(centreOf(cell));
    announce(`${placeName(cell)}${cell.x === from.x && cell.y === from.y ? ', at the edge' : ''}`);
  };

  const enter = (cell: Point, isShifted: boolean): void => {
    const inHand = toolInHand.peek();
    if (drag) endDrag(cell);
    else if (isShifted) beginDrag(cell);
    else if (inHand) edit(inHand.actionFor([cell]));
    else void followNearest(cell);
  };

  canvas.addEventListener('keydown', (event) => {
    const { key } = event;
    if (key in ARROW_STEPS) move(showCursor(), ARROW_STEPS[key], stepCells(event));
    else if (key === 'Enter' && !event.repeat) enter(showCursor(), event.shiftKey);
    else if (key === 'Escape' && drag) endDrag(null);
    else return;
    event.preventDefault();
    // Escape would also stop following, and end the tour.
    event.stopPropagation();
  });
  const showIfFocusedByKeys = (): void => {
    if (status.peek() && canvas.matches(':focus-visible') && !isCursorShown.peek()) showCursor();
  };
  canvas.addEventListener('focus', showIfFocusedByKeys);
  canvas.addEventListener('blur', () => {
    isCursorShown.value = false;
  });
  for (const cause of [isCursorShown, tool]) cause.subscribe(() => endDrag(null));
  info.subscribe(() => {
    isCursorShown.value = false;
    cursor.value = null;
  });
  // The zoom keys close in on the cursor.
  effect(() => {
    camera.focus = isCursorShown.value && cursor.value ? centreOf(cursor.value) : null;
  });
}
