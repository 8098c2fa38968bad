import * as z from 'zod/mini';
import { indicesOf } from '../../core/changes/calendar.ts';
import { describeEffect, describeTime } from '../../core/changes/describe.ts';
import { asPlanned, type Change, MOST_CHANGES, STRIKE_NAMES } from '../../core/changes/messages.ts';
import { InputError } from '../../core/errors.ts';
import { counted } from '../../core/words.ts';
import { calendarOf } from '../../history/edits.ts';
import { between, type CallSet, type Handlers, natural, sim } from '../call-set.ts';
import type { Host } from '../host.ts';
import type { Session } from '../session.ts';
import type { CalendarCalls } from './messages.ts';
import { strikeWorld } from './strike.ts';
import { calendarViewOf } from './view.ts';

const shapes: CallSet<CalendarCalls>['shapes'] = {
  calendar: z.object({ sim, fromTick: natural, count: between(0, MOST_CHANGES) }),
  editCalendar: z.object({ sim, add: z.optional(z.json()), remove: z.optional(z.json()) }),
  clearCalendar: z.object({ sim }),
  strike: z.object({ sim, strike: z.enum(STRIKE_NAMES), change: z.json(), bothWays: z.boolean() }),
};

function editCalendar(session: Session, toAdd: unknown, toRemove: unknown): void {
  const { world } = session.simulation;
  const calendar = calendarOf(world);
  const add = calendar.read(toAdd === undefined ? [] : [toAdd]);
  const remove = toRemove === undefined ? [] : [toRemove];
  const change: Change | undefined = add[0] ?? calendar.pending[indicesOf(remove, calendar.pending)[0]];
  if (!change) throw new InputError('That change is no longer planned.');
  const verb = add.length === 0 ? 'Removed from the calendar' : remove.length === 0 ? 'Planned' : 'Planned anew';
  const effect = describeEffect(world.kind.params, change);
  const text = `${verb} (${describeTime(change)}): ${change.name ? `${change.name}. ` : ''}${effect}`;
  session.edit((editor) => editor.editCalendar({ add, remove }, text));
}

function clearCalendar(session: Session): void {
  const remove = calendarOf(session.simulation.world).pending.map(asPlanned);
  const text = `Removed ${counted(remove.length, 'change')} from the calendar`;
  if (remove.length > 0) session.edit((editor) => editor.editCalendar({ add: [], remove }, text));
}

function handlers(host: Host): Handlers<CalendarCalls> {
  return {
    calendar: ({ sim, fromTick, count }) =>
      host.order.betweenTicks(sim, ({ simulation }) => calendarViewOf(simulation.playhead, fromTick, count)),
    editCalendar: ({ sim, add, remove }) => host.order.settled(sim, (session) => editCalendar(session, add, remove)),
    clearCalendar: ({ sim }) => host.order.settled(sim, clearCalendar),
    strike: ({ sim, strike, change, bothWays }) =>
      host.order.settled(sim, (session) => strikeWorld(session, strike, change, bothWays)),
  };
}

export const calendarCalls: CallSet<CalendarCalls> = { shapes, handlers };
