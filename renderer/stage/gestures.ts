// The pointer and the keyboard on the stage.
import type { Point } from '../../sim/host/messages.ts';
import { ask } from '../connection.ts';
import { panel } from '../state.ts';
import { camera } from './camera.ts';

/** A press that wanders no further is a click. */
const CLICK_SLOP = 4;
/** From afar a creature is a pixel or two, so a click finds the nearest within this many. */
const PICK_RADIUS = 8;
const KEY_PAN = 80;
const WHEEL_PER_DOUBLING = 260;
const PINCH_PER_DOUBLING = 70;

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: 1, y: 0 },
  ArrowRight: { x: -1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

async function pick(pixel: Point, radius: number): Promise<void> {
  const { x, y } = camera.toWorld(pixel);
  const reach = Math.min(256, Math.floor(radius / camera.pose.peek().scale));
  if (await ask('select', { point: { x: Math.floor(x), y: Math.floor(y) }, reach })) panel.value = 'inspector';
}

export function listenForGestures(canvas: HTMLCanvasElement): void {
  const pixelOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  let held: Point | null = null;
  const isDragging = (): boolean => canvas.classList.contains('dragging');

  canvas.addEventListener('pointerdown', (event) => {
    held = pixelOf(event);
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener('pointermove', (event) => {
    const pixel = pixelOf(event);
    if (!held || (!isDragging() && Math.hypot(pixel.x - held.x, pixel.y - held.y) < CLICK_SLOP)) return;
    canvas.classList.add('dragging');
    camera.pan(pixel.x - held.x, pixel.y - held.y);
    held = pixel;
  });
  canvas.addEventListener('pointerup', (event) => {
    if (held && !isDragging() && event.button === 0) void pick(held, PICK_RADIUS);
  });
  canvas.addEventListener('lostpointercapture', () => {
    held = null;
    canvas.classList.remove('dragging');
  });
  canvas.addEventListener('wheel', (event) => {
    event.preventDefault();
    // A pinch on a touchpad arrives as a wheel with Ctrl.
    camera.zoom(2 ** (-event.deltaY / (event.ctrlKey ? PINCH_PER_DOUBLING : WHEEL_PER_DOUBLING)), pixelOf(event));
  });
  canvas.addEventListener('keydown', ({ key }) => {
    if (key in ARROWS) camera.pan(ARROWS[key].x * KEY_PAN, ARROWS[key].y * KEY_PAN);
    if (key === 'Enter') void pick(camera.middle, camera.stage.height / 2);
  });
}
