// What the page knows of the open world's past, and the moves through it.
import { computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Clade } from '../../sim/host/messages.ts';
import type { Destination } from '../../sim/host/time/messages.ts';
import { ask } from '../connection.ts';
import { info, panel, status } from '../state.ts';
import { descentNow, descentSeen } from './descent.ts';

/** The tick that the timeline is being dragged to, until the world has come there. */
export const scrubbedTick: Signal<number | null> = signal(null);
/** The tick of the snapshot that the stage shows meanwhile. */
export const previewedTick: Signal<number | null> = signal(null);
/** The keys of the clade under the pointer, and of the one that was clicked. */
export const pointedClade: Signal<number | null> = signal(null);
export const chosenClade: Signal<number | null> = signal(null);
/** Pointing at a clade lights up its creatures. So does choosing one, while the guide is in view. */
export const litClade: ReadonlySignal<number | null> = computed(
  () => pointedClade.value ?? (panel.value === 'tree' ? chosenClade.value : null),
);
export const wantsDifferences: Signal<boolean> = signal(true);
/** Not in a preview, whose two halves may show different ticks. */
export const marksDifferences: ReadonlySignal<boolean> = computed(
  () => wantsDifferences.value && scrubbedTick.value === null,
);
/** Of the branch that runs beside the open one. The share is that of the cells in view that differ. */
export const comparedFigures: Signal<{ readonly population: number; readonly share: number } | null> = signal(null);

effect(() => {
  if (info.value) for (const each of [scrubbedTick, pointedClade, chosenClade]) each.value = null;
});

/** Two branches keep their sides, whichever is the open one. */
export const isOpenOnRight: ReadonlySignal<boolean> = computed(() => {
  const { branch = 0, compared } = status.value ?? {};
  return typeof compared === 'number' && compared < branch;
});

/** It means the same clade in every branch. */
export const keyOfClade = ({ id, key }: Clade): number => key ?? id;

/** As it is now, or else as it will be later on this branch. */
export const findClade = (isWanted: (clade: Clade) => boolean): Clade | undefined =>
  descentNow.value?.clades.find(isWanted) ?? descentSeen.value?.clades.find(isWanted);

/** `id` is that of the open branch. */
export function showClade(id: number): void {
  const clade = findClade((each) => each.id === id);
  chosenClade.value = clade ? keyOfClade(clade) : null;
  panel.value = 'tree';
}

export async function goTo(destination: Destination): Promise<boolean> {
  const hasArrived = (await ask('goToTick', destination)) === true;
  if (hasArrived && destination.follow) panel.value = 'inspector';
  return hasArrived;
}

export const returnTo = (id: number): Promise<unknown> => ask('goToSnapshot', { id });
export const goToEnd = (branch: number): Promise<unknown> => ask('goToEnd', { branch });

let stepsOwed = 0;

/** Steps that are asked for while one is under way are made together. */
export async function stepBack(): Promise<void> {
  if (stepsOwed++ > 0) return;
  while (stepsOwed > 0) {
    const ticks = stepsOwed;
    stepsOwed = (await ask('stepBack', { ticks })) ? stepsOwed - ticks : 0;
  }
}
