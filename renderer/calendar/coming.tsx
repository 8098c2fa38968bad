// The timeline's view ahead: the next changes, which drift left as their ticks come near.
import { useComputed } from '@preact/signals';
import { CalendarClock } from 'lucide-preact';
import type { JSX } from 'preact';
import { type Change, repeatOf, spanOf } from '../../sim/core/changes/messages.ts';
import type { CalendarRow, CalendarView } from '../../sim/host/calendar/messages.ts';
import { capitalised, counted } from '../format.ts';
import { status } from '../state.ts';
import { CommandButton } from '../ui/buttons.tsx';
import { openRow, pointingAt } from './calendar-panel.tsx';
import { iconOfChange, toneOfChange } from './looks.ts';
import { calendar } from './state.ts';

const LANES = 2;
/** The share of the width that a mark needs. Where no lane has room, a change is only a line. */
const MARK_SHARE = 0.13;
const MOST_REPEATS = 12;
/** The marks move in this many steps, so that they are not drawn again with each tick. */
const STEPS = 200;

/** Where only the first changes are known, their repeats are left out, since the others would come in between. */
const isWhole = ({ soonest, total }: CalendarView): boolean => soonest.length === total;

/** A round number of ticks that holds the changes, with a few repeats of each. */
function horizonOf(view: CalendarView | null, now: number): number {
  const reaches = (view?.soonest ?? []).map(({ change }) => {
    const repeats = view && isWhole(view) && repeatOf(change) ? 2 * Number(change.every) : 0;
    return Math.max(change.tick + spanOf(change) - now, repeats);
  });
  const farthest = Math.max(10, ...reaches);
  const power = 10 ** Math.floor(Math.log10(farthest));
  return ([1, 2, 5].find((factor) => factor * power >= farthest) ?? 10) * power;
}

function timesOf(
  row: CalendarRow,
  lastTick: number,
  most: number,
): { readonly row: CalendarRow; readonly tick: number }[] {
  const times = [];
  for (let next: Change | null = row.change; next && next.tick <= lastTick; next = repeatOf(next)) {
    if (times.push({ row, tick: next.tick }) === most) break;
  }
  return times;
}

function Ahead(view: CalendarView): JSX.Element {
  const { soonest } = view;
  const now = useComputed(() => {
    const tick = status.value?.tick ?? 0;
    return tick - (tick % Math.ceil(horizonOf(calendar.value, tick) / STEPS));
  }).value;
  const horizon = horizonOf(view, status.peek()?.tick ?? now);
  const shareOf = (tick: number): number => Math.max(0, Math.min(1, (tick - now) / horizon));
  const lastShares: number[] = Array(LANES).fill(-1);
  const times = soonest
    .flatMap((row) => timesOf(row, now + horizon + horizon / STEPS, isWhole(view) ? MOST_REPEATS : 1))
    .sort((a, b) => a.tick - b.tick);
  const marks = times.map(({ row, tick }, index) => {
    const { change, effect, time } = row;
    const share = shareOf(tick);
    const lane = lastShares.findIndex((last) => share - last >= MARK_SHARE);
    if (lane >= 0) lastShares[lane] = share;
    const Icon = iconOfChange(change);
    const label = `${capitalised(time)}: ${change.name ? `${change.name}. ` : ''}${effect}.`;
    const style = { left: `${100 * share}%`, width: `${100 * (shareOf(tick + spanOf(change)) - share)}%` };
    return (
      <div key={index} class={`planned ${toneOfChange(change)}`} style={style} data-lane={lane}>
        {lane >= 0 && (
          // Keyboard users reach the changes through the calendar.
          <button
            type="button"
            title={label}
            aria-label={label}
            tabIndex={-1}
            onClick={() => openRow(row)}
            {...pointingAt(row)}
          >
            <Icon size={11} />
          </button>
        )}
      </div>
    );
  });
  return (
    <>
      <div class="coming">
        <div>{marks}</div>
      </div>
      <span class="coming-span help">
        The next {isWhole(view) ? counted(horizon, 'tick') : counted(soonest.length, 'change')}
      </span>
    </>
  );
}

export function ComingChanges(): JSX.Element {
  const view = calendar.value;
  return (
    <>
      {view && view.total > 0 && <Ahead {...view} />}
      <span class="to-calendar">
        <CommandButton command="showCalendar" icon={CalendarClock} text="Calendar" />
      </span>
    </>
  );
}
