// The changes to come, as a list.
import { CalendarClock, CalendarPlus, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Change, repeatOf, STRIKE_NAMES, type StrikeName } from '../../sim/core/changes/messages.ts';
import type { CalendarRow, CalendarView } from '../../sim/host/calendar/messages.ts';
import type { WorldFacts } from '../../sim/host/messages.ts';
import { ask } from '../connection.ts';
import { capitalised, counted, figure } from '../format.ts';
import { notify } from '../notices.ts';
import { status } from '../state.ts';
import { Button } from '../ui/buttons.tsx';
import { Empty } from '../ui/empty.tsx';
import { TextField } from '../ui/fields.tsx';
import { RemoveButton } from '../ui/remove-button.tsx';
import { ChangeForm } from './change-form.tsx';
import { draftOf, numberOf } from './draft.ts';
import { nextParam } from './draft-fields.tsx';
import { iconOfChange, toneOfChange } from './looks.ts';
import { calendar, draft, listing, pointedArea, ROWS_AT_ONCE, showDiaryPanel } from './state.ts';
import { changeOfStrike, STRIKES } from './strikes.ts';

/** A new change is proposed for a round tick, some seconds ahead at the world's first speed. */
const SECONDS_AHEAD = 20;

function startDraft(kind: WorldFacts, change: Omit<Change, 'tick'>): void {
  const now = status.peek();
  const round = 10 ** Math.floor(Math.log10(kind.firstSpeed * SECONDS_AHEAD));
  if (now) draft.value = draftOf({ ...change, tick: (Math.ceil(now.tick / round) + 1) * round }, now);
}

function planStrike(kind: WorldFacts, strike: StrikeName): void {
  const radius = STRIKES[strike].radius?.value;
  startDraft(kind, changeOfStrike(strike, radius === undefined ? undefined : { radius }));
}

/** Of one that is under way, only the repeats can be edited. */
const editablePart = ({ change, isUnderWay }: CalendarRow): Change | null => (isUnderWay ? repeatOf(change) : change);

/** Shows the calendar, with this change in the form if it can be edited. */
export function openRow(row: CalendarRow): void {
  const now = status.peek();
  const change = editablePart(row);
  if (now && change) draft.value = { ...draftOf(change, now), replaces: row.change };
  pointedArea.value = null;
  showDiaryPanel(true);
}

/** The handlers that show a row's area on the stage. */
export function pointingAt({
  area,
}: CalendarRow): Record<'onPointerEnter' | 'onPointerLeave' | 'onFocus' | 'onBlur', () => void> {
  const enter = (): void => {
    pointedArea.value = area ?? null;
  };
  const leave = (): void => {
    pointedArea.value = null;
  };
  return { onPointerEnter: enter, onFocus: enter, onPointerLeave: leave, onBlur: leave };
}

function Row({ row }: { readonly row: CalendarRow }): JSX.Element {
  const { change, isUnderWay, effect, time } = row;
  const Icon = iconOfChange(change);
  const remove = (): void => {
    pointedArea.value = null;
    void ask('editCalendar', { remove: change });
  };
  const whyNot = `It has begun, so it can only be ended. To edit a planned change, go back to before its tick, ${figure(change.tick)}.`;
  return (
    <li>
      <button
        type="button"
        class={`entry ${toneOfChange(change)}`}
        title={editablePart(row) ? 'Edit this change' : whyNot}
        aria-disabled={!editablePart(row)}
        onClick={() => (editablePart(row) ? openRow(row) : notify({ tone: 'info', text: whyNot }))}
        {...pointingAt(row)}
      >
        <Icon size={16} />
        <span>
          <span class={isUnderWay ? 'help under-way' : 'help'}>{capitalised(time)}</span>
          {change.name && <b>{change.name}. </b>}
          {effect}.
        </span>
      </button>
      <RemoveButton hint={isUnderWay ? 'End this change now' : 'Remove this change'} onRemove={remove} />
    </li>
  );
}

function ListTools({ total }: Pick<CalendarView, 'total'>): JSX.Element {
  const [text, setText] = useState('');
  const listFrom = (typed: string): void => {
    const tick = numberOf(typed);
    setText(typed);
    const isTick = typeof tick === 'number' && tick === (tick & 0x7fffffff);
    listing.value = { fromTick: isTick ? tick : 0, count: ROWS_AT_ONCE };
  };
  useEffect(() => () => listFrom(''), []);
  return (
    <div class="calendar-tools">
      <span class="help">{counted(total, 'change')}</span>
      {(total > ROWS_AT_ONCE || text !== '') && (
        <TextField
          label="List from tick"
          isBare
          hint="List the changes from this tick on"
          placeholder="From tick…"
          inputMode="numeric"
          value={text}
          onChange={listFrom}
        />
      )}
      <Button
        icon={Trash2}
        text="Remove all"
        hint="Empty the calendar. Undo brings it back."
        onClick={() => ask('clearCalendar', {})}
      />
    </div>
  );
}

export function CalendarPanel({ kind }: { readonly kind: WorldFacts }): JSX.Element | null {
  if (draft.value) return <ChangeForm key={draft.value.replaces} kind={kind} written={draft.value} />;
  if (!calendar.value) return null;
  const { total, listed, unlisted, canChangeCells } = calendar.value;
  const showMore = (): void => {
    listing.value = { ...listing.value, count: listed.length + Math.min(unlisted, ROWS_AT_ONCE) };
  };
  return (
    <>
      <div class="actions">
        <Button
          icon={CalendarPlus}
          text="Plan a change"
          hint="Add a change to the calendar"
          look="outlined"
          onClick={() => startDraft(kind, { params: nextParam(kind, {}) })}
        />
        {canChangeCells &&
          STRIKE_NAMES.map((name) => (
            <Button
              key={name}
              icon={STRIKES[name].icon}
              hint={`Plan: ${STRIKES[name].label}`}
              look="outlined"
              onClick={() => planStrike(kind, name)}
            />
          ))}
      </div>
      {total === 0 && (
        <Empty icon={CalendarClock} title="Nothing is planned">
          Plan a change, and it is made when its tick comes. It can repeat, come on slowly, and go back again.
        </Empty>
      )}
      {total > 1 && <ListTools total={total} />}
      <ol class="diary calendar" aria-label="Changes to come">
        {listed.map((row, index) => (
          <Row key={index} row={row} />
        ))}
      </ol>
      {unlisted > 0 && (
        <Button
          text={`Show more (${figure(unlisted)} left)`}
          hint="List the next changes"
          look="outlined"
          onClick={showMore}
        />
      )}
    </>
  );
}
