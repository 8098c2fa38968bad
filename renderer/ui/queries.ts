// Readings of the open world's history, kept fresh for as long as a component shows them.

import { useComputed } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import type { PageCalls, Series, SimInfo, Status } from '../../sim/host/messages.ts';
import { ask } from '../connection.ts';
import { info, status } from '../state.ts';

/** While the world is paused, a change is shown after this delay. */
const PAUSED_MS = 100;

export type Range = Omit<PageCalls['series']['args'], 'sim'>;

/**
 * Calls `refresh` when the question or the history has changed, and at most once in `everyMs`; flat out, half as often.
 * Returns a function that stops the refreshing.
 */
export function keepFresh<Question>(
  questionOf: (status: Status, info: SimInfo) => Question,
  refresh: (question: Question) => Promise<unknown>,
  everyMs: number,
): () => void {
  let asked = '';
  let timer = 0;
  let isLive = true;
  const check = async (): Promise<void> => {
    const now = status.peek();
    const world = info.peek();
    if (now && world) {
      const question = questionOf(now, world);
      const last = asked;
      const key = JSON.stringify([question, now.historyVersion]);
      asked = key;
      if (key !== last) await refresh(question);
    }
    const wait = now?.running ? everyMs * (now.speed === null ? 2 : 1) : Math.min(everyMs, PAUSED_MS);
    if (isLive) timer = window.setTimeout(check, wait);
  };
  void check();
  return () => {
    isLive = false;
    clearTimeout(timer);
  };
}

export function useSeries(rangeOf: (status: Status, info: SimInfo) => Range, everyMs: number): Series | null {
  const [series, setSeries] = useState<Series | null>(null);
  useEffect(
    () => keepFresh(rangeOf, (range) => ask('series', range).then((reply) => reply && setSeries(reply)), everyMs),
    [rangeOf, everyMs],
  );
  return series;
}

/** One field of the status. The component is drawn again only when that changes. */
export function useStatus<Field extends keyof Status>(field: Field): Status[Field] | undefined {
  return useComputed(() => status.value?.[field]).value;
}
