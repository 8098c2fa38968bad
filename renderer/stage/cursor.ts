// Where the user is aiming on the stage, in cells.
import { type Signal, signal } from '@preact/signals';
import type { Point } from '../../sim/host/messages.ts';

/** The keyboard's cell. Null until it has been placed in this world. */
export const cursor: Signal<Point | null> = signal(null);
export const isCursorShown: Signal<boolean> = signal(false);
export const isDraggingByKeys: Signal<boolean> = signal(false);
/** What a screen reader is told of the last key. */
export const announcement: Signal<string> = signal('');
/** The cell under the mouse or the pen, until the keyboard takes over. */
export const pointedCell: Signal<Point | null> = signal(null);
