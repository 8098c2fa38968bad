// What the calendar has in store for a setting.
import { useComputed } from '@preact/signals';
import { CalendarClock } from 'lucide-preact';
import type { JSX } from 'preact';
import { spanOf } from '../../sim/core/changes/messages.ts';
import type { CalendarRow } from '../../sim/host/calendar/messages.ts';
import { figure } from '../format.ts';
import { status } from '../state.ts';
import { openRow } from './calendar-panel.tsx';
import { calendar } from './state.ts';

type Phase = 'coming' | 'ramping' | 'held' | 'returning';

function phaseOf({ change: { tick, over = 0, lasts }, isUnderWay }: CalendarRow, now: number): Phase {
  if (!isUnderWay) return 'coming';
  if (lasts === undefined || now < tick + over) return 'ramping';
  return now < tick + lasts ? 'held' : 'returning';
}

/** The settings that a ramp sets with each tick, so that a hand cannot. */
export function useRampedParams(): readonly string[] {
  const names = useComputed(() =>
    Object.entries(calendar.value?.byParam ?? {})
      .filter(([, row]) => ['ramping', 'returning'].includes(phaseOf(row, status.value?.tick ?? 0)))
      .map(([name]) => name)
      .join(' '),
  );
  return names.value.split(' ');
}

function noteOn(name: string, row: CalendarRow, now: number): string {
  const { tick, over = 0, lasts = 0, params } = row.change;
  const notes: Readonly<Record<Phase, string>> = {
    coming: `Goes to ${params?.[name]} ${over > 0 ? 'from' : 'at'} tick ${figure(tick)}`,
    ramping: `On its way to ${params?.[name]}, by tick ${figure(tick + over)}`,
    held: `Goes back ${over > 0 ? 'from' : 'at'} tick ${figure(tick + lasts)}`,
    returning: `On its way back, by tick ${figure(tick + spanOf(row.change))}`,
  };
  return notes[phaseOf(row, now)];
}

export function ParamNote({ name }: { readonly name: string }): JSX.Element | null {
  const note = useComputed(() => {
    const row = calendar.value?.byParam[name];
    return row && noteOn(name, row, status.value?.tick ?? 0);
  }).value;
  if (!note) return null;
  const open = (): void => {
    const row = calendar.peek()?.byParam[name];
    if (row) openRow(row);
  };
  return (
    <button type="button" class="link param-note" title="Show it in the calendar" onClick={open}>
      <CalendarClock size={13} />
      {note}
    </button>
  );
}
