// The lines of descent, kept fresh for the timeline and the panels.
import { type Signal, signal } from '@preact/signals';
import type { Descent } from '../../sim/host/messages.ts';
import { ask } from '../connection.ts';
import { status } from '../state.ts';
import { keepFresh } from '../ui/queries.ts';

const REFRESH_MS = 500;

/** Up to the tick at which the world stands. */
export const descentNow: Signal<Descent | null> = signal(null);
/** Up to the furthest tick seen on this branch, so that a rewind keeps the later part of the plots. */
export const descentSeen: Signal<Descent | null> = signal(null);

const endOf = (descent: Descent | null): number => descent?.ticks.at(-1) ?? -1;

/** A new name reaches `descentNow` by itself, but not what was seen before a rewind. */
export function renameSeen(key: number, label: string): void {
  const seen = descentSeen.peek();
  descentSeen.value = seen && {
    ...seen,
    clades: seen.clades.map((clade) => (clade.key === key ? { ...clade, label } : clade)),
  };
}

/** Returns a function that stops watching. */
export function watchDescent(): () => void {
  let seenOn: number | undefined;
  descentNow.value = null;
  descentSeen.value = null;
  return keepFresh(
    ({ tick }) => tick,
    async () => {
      const branch = status.peek()?.branch;
      const descent = await ask('descent', {});
      if (descent === undefined) return;
      descentNow.value = descent;
      if (branch !== seenOn || endOf(descent) >= endOf(descentSeen.peek())) descentSeen.value = descent;
      seenOn = branch;
    },
    REFRESH_MS,
  );
}
