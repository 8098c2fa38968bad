// What the sim says of the stones' learning, kept fresh while a panel shows it.
import { computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Learning, StonesMessages } from '../../../sim/worlds/stones/messages.ts';
import { info, status } from '../../state.ts';
import { keepFresh } from '../../ui/queries.ts';
import { type Asker, askerOf } from '../../world-calls.ts';

const REFRESH_MS = 1000;

type StonesAsker = Asker<StonesMessages['questions']>;

const asker: StonesAsker = askerOf();

/** A panel's timers outlive its world by a moment, and must not ask the next. */
export const query: StonesAsker['query'] = async (name, args) =>
  info.peek()?.world === 'stones' ? asker.query(name, args) : undefined;

export const hasNearView: ReadonlySignal<boolean> = computed(() => status.value?.params.view === 'near');

let watchers = 0;
let stop = (): void => undefined;
const learning: Signal<Learning | null> = signal(null);

effect(() => {
  if (info.value) learning.value = null;
});

async function refresh(): Promise<void> {
  learning.value = (await query('learning', {})) ?? learning.peek();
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
