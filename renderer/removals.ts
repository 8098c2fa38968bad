// What has been removed in a dialog. While that dialog is open, Undo brings it back, the latest first.
import { type Signal, signal } from '@preact/signals';
import { type DialogName, dialog } from './state.ts';

export interface Removal {
  readonly dialog: DialogName;
  /** A sentence on what was removed. */
  readonly text: string;
  /** Shows its own failure. */
  undo(): void;
}

const removals: Signal<readonly Removal[]> = signal([]);

export function addRemoval(removal: Removal): void {
  removals.value = [...removals.value, removal];
}

export const lastRemoval = (): Removal | undefined => removals.value.findLast((each) => each.dialog === dialog.value);

export function undoLastRemoval(): void {
  const last = lastRemoval();
  removals.value = removals.value.filter((each) => each !== last);
  last?.undo();
}
