// The open world's calendar, as the sim process last gave it, and what the window shows of it.
import { computed, effect, type Signal, signal } from '@preact/signals';
import type { Area } from '../../sim/core/changes/messages.ts';
import type { CalendarView } from '../../sim/host/calendar/messages.ts';
import { ask } from '../connection.ts';
import { info, panel, status } from '../state.ts';
import { oneAtATime } from '../ui/one-at-a-time.ts';
import type { Draft } from './draft.ts';

export const ROWS_AT_ONCE = 50;
/** A calendar may change with every tick. */
const LEAST_MS_BETWEEN_ASKING = 150;

export const calendar: Signal<CalendarView | null> = signal(null);
export const listing: Signal<{ readonly fromTick: number; readonly count: number }> = signal({
  fromTick: 0,
  count: ROWS_AT_ONCE,
});
/** The diary's panel shows either what has happened or what is to come. */
export const isCalendarShown: Signal<boolean> = signal(false);
/** The change that is being written. */
export const draft: Signal<Draft | null> = signal(null);
/** The area of the change under the pointer, to be shown on the stage. */
export const pointedArea: Signal<Area | null> = signal(null);

export function showDiaryPanel(withCalendar: boolean): void {
  isCalendarShown.value = withCalendar;
  panel.value = 'diary';
}

const version = computed(() => status.value && `${status.value.historyVersion} ${status.value.calendarVersion}`);

const refresh = oneAtATime(async () => {
  calendar.value = (await ask('calendar', listing.peek())) ?? calendar.peek();
  await new Promise((resolve) => setTimeout(resolve, LEAST_MS_BETWEEN_ASKING));
});

info.subscribe(() => {
  for (const each of [calendar, draft, pointedArea]) each.value = null;
  listing.value = { fromTick: 0, count: ROWS_AT_ONCE };
});

effect(() => {
  if (info.value && version.value && listing.value) void refresh();
});
