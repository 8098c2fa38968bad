// Readings of the open world's history, kept fresh for as long as a component shows them.
import { useComputed } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import type { History, PageCalls, Series, SimInfo, Status } from '../../sim/host/messages.ts';
import { ask } from '../connection.ts';
import { info, status } from '../state.ts';

export type Range = Omit<PageCalls['series']['args'], 'sim'>;

/** Asks again when the range or the history has changed, and at most once in `everyMs`; flat out, half as often. */
export function useSeries(rangeOf: (status: Status, info: SimInfo) => Range, everyMs: number): Series | null {
  const [series, setSeries] = useState<Series | null>(null);
  useEffect(() => {
    let [asked, timer, isLive] = ['', 0, true];
    const refresh = async (): Promise<void> => {
      const [now, world] = [status.peek(), info.peek()];
      const range = now && world && rangeOf(now, world);
      const key = JSON.stringify([range, now?.historyVersion]);
      if (range && key !== asked) {
        asked = key;
        const reply = await ask('series', range);
        if (isLive && reply) setSeries(reply);
      }
      if (isLive) timer = window.setTimeout(refresh, now?.running && now.speed === null ? 2 * everyMs : everyMs);
    };
    void refresh();
    return () => {
      isLive = false;
      clearTimeout(timer);
    };
  }, [rangeOf, everyMs]);
  return series;
}

export function useHistory(): History | null {
  const [history, setHistory] = useState<History | null>(null);
  const version = useComputed(() => status.value?.historyVersion).value;
  useEffect(() => {
    if (version !== undefined) void ask('history', {}).then((reply) => reply && setHistory(reply));
  }, [version]);
  return history;
}

/** One field of the status. The component is drawn again only when that changes. */
export function useStatus<Field extends keyof Status>(field: Field): Status[Field] | undefined {
  return useComputed(() => status.value?.[field]).value;
}
