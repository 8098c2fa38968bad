// The calendar as the window shows it. However many changes there are, only a few are sent.
import { describeEffect, describeTime } from '../../core/changes/describe.ts';
import { areaOf, asPlanned, type Change, isUnderWay } from '../../core/changes/messages.ts';
import { calendarOf } from '../../history/edits.ts';
import type { Playhead } from '../../history/playhead.ts';
import type { CalendarRow, CalendarView } from './messages.ts';

const SOONEST = 40;

const inOrder = (changes: readonly Change[]): Change[] => changes.toSorted((a, b) => a.tick - b.tick);

export function calendarViewOf(
  { current: { world }, compared }: Playhead,
  fromTick: number,
  count: number,
): CalendarView {
  const { pending, lastTold, canChangeCells } = calendarOf(world);
  const rowOf = (change: Change): CalendarRow => ({
    change: asPlanned(change),
    isUnderWay: isUnderWay(change),
    area: areaOf(change),
    effect: describeEffect(world.kind.params, change),
    time: describeTime(change),
  });
  const sorted = inOrder(pending);
  const wanted = sorted.filter(({ tick }) => tick >= fromTick);
  const byParam: Record<string, CalendarRow> = {};
  for (const change of sorted) for (const name in change.params) byParam[name] ??= rowOf(change);
  return {
    total: sorted.length,
    soonest: sorted.slice(0, SOONEST).map(rowOf),
    comparedSoonest: compared && inOrder(calendarOf(compared.world).pending).slice(0, SOONEST).map(rowOf),
    listed: wanted.slice(0, count).map(rowOf),
    unlisted: Math.max(0, wanted.length - count),
    byParam,
    lastMade: lastTold,
    canChangeCells,
  };
}
