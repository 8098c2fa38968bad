// The lines of descent, kept fresh for the timeline and the panels.
import { type Signal, signal } from '@preact/signals';
import type { Descent } from '../../sim/host/messages.ts';
import { ask } from '../connection.ts';
import { status } from '../state.ts';
import { keepFresh } from '../ui/queries.ts';

const REFRESH_MS = 500;

/** Up to the tick at which the world stands. */
export const descentNow: Signal<Descent | null> = signal(null);
/** As far along the branch as has been seen, so that a rewind does not take the future off the plots. */
export const descentSeen: Signal<Descent | null> = signal(null);

const endOf = (descent: Descent | null): number => descent?.ticks.at(-1) ?? -1;

/** Returns how to stop. */
export function watchDescent(): () => void {
  let seenOn: number | undefined;
  [descentNow.value, descentSeen.value] = [null, null];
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
