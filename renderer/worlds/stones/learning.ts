// What the sim says of the stones' learning, kept fresh while a panel shows it.
import { computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Learning, StonesMessages } from '../../../sim/worlds/stones/messages.ts';
import { info, status } from '../../state.ts';
import { keepFresh } from '../../ui/queries.ts';
import { askerOf } from '../../world-calls.ts';

const REFRESH_MS = 1000;

export const { query } = askerOf<StonesMessages['questions']>();

export const hasNearView: ReadonlySignal<boolean> = computed(() => status.value?.params.view === 'near');

let watchers = 0;
let stop = (): void => undefined;
const learning: Signal<Learning | null> = signal(null);

effect(() => {
  if (info.value) learning.value = null;
});

async function refresh(): Promise<void> {
  // The panel outlives its world by a moment.
  if (info.peek()?.world === 'stones') learning.value = (await query('learning', {})) ?? learning.peek();
}

export function useLearning(): Learning | null {
  useEffect(() => {
    if (watchers++ === 0) stop = keepFresh(({ tick }) => [info.peek()?.sim, tick], refresh, REFRESH_MS);
    return () => {
      if (--watchers === 0) stop();
    };
  }, []);
  return learning.value;
}
