// An edit is a change that the user makes to a world. A replay needs only a snapshot and the edits after it.
import { crc32 } from 'node:zlib';
import type { Calendar, CalendarEdit } from '../core/changes/calendar.ts';
import { STRIKE_NAMES, type StrikeName } from '../core/changes/messages.ts';
import { InputError } from '../core/errors.ts';
import { changesTo, type Params, readParams } from '../core/params.ts';
import { isRecord } from '../core/scene-lists.ts';
import type { PlannedAction, World, WorldKind } from '../core/world.ts';

interface StoredCalendarEdit extends CalendarEdit {
  readonly type: 'calendar';
  readonly text: string;
  readonly strike?: StrikeName;
  /** What it did at once, with its numbers. */
  readonly outcome?: string;
}

/** `text`, `outcome` and `before` are only for the diary. `before` has the old values, where a calendar had set any. */
export type Edit =
  | { readonly type: 'params'; readonly params: Params; readonly before?: Params }
  | { readonly type: 'action'; readonly action: unknown; readonly text: string }
  | StoredCalendarEdit;

export interface StampedEdit {
  /** It is made after the world has reached this tick. */
  readonly tick: number;
  /** Its place among all the edits of its branch path, from 1. */
  readonly number: number;
  readonly edit: Edit;
}

/** Stored with each edit, since a damaged edit would otherwise replay silently to a wrong world. */
export const checksumOf = (tick: number, number: number, json: string): number => crc32(`${tick} ${number} ${json}`);

export function readEdit(kind: WorldKind, json: unknown): Edit {
  if (isRecord(json) && json.type === 'params' && isRecord(json.params)) {
    const before = isRecord(json.before) && { before: readParams(kind.params, json.before) };
    return { type: 'params', params: readParams(kind.params, json.params), ...before };
  }
  if (isRecord(json) && json.type === 'action') return { type: 'action', action: json.action, text: String(json.text) };
  if (isRecord(json) && json.type === 'calendar' && Array.isArray(json.add) && Array.isArray(json.remove)) {
    const strike = STRIKE_NAMES.find((name) => name === json.strike);
    const outcome = typeof json.outcome === 'string' ? json.outcome : undefined;
    return { type: 'calendar', add: json.add, remove: json.remove, text: String(json.text), strike, outcome };
  }
  throw new InputError('It is of no known type.');
}

export function planAction(world: World, action: unknown): PlannedAction {
  if (!world.plan) throw new InputError(`A ${world.kind.name} world cannot be edited by hand.`);
  return world.plan(action);
}

export function calendarOf(world: World): Calendar {
  if (!world.calendar) throw new InputError(`A ${world.kind.name} world has no calendar.`);
  return world.calendar;
}

export function applyEdit(world: World, edit: Edit): void {
  const current = world.setup.params;
  if (edit.type === 'action') planAction(world, edit.action).apply();
  else if (edit.type === 'calendar') calendarOf(world).plan(edit)();
  else world.setParams({ ...current, ...changesTo(world.kind.params, current, edit.params) });
}

/** Applies a new edit, and returns it with what the diary will need. */
export function makeEdit(world: World, edit: Edit): Edit {
  applyEdit(world, edit);
  if (edit.type !== 'calendar') return edit;
  const { made } = calendarOf(world);
  return { ...edit, outcome: made.length === 1 ? made[0].text : undefined };
}

export function describeEdit(kind: WorldKind, edit: Edit): string {
  if (edit.type === 'calendar' && edit.outcome) return `${edit.text}${edit.strike ? '' : '. That'} ${edit.outcome}`;
  if (edit.type !== 'params') return edit.text;
  return Object.entries(edit.params)
    .map(([name, value]) => `${kind.params[name].label} → ${value}`)
    .join(', ');
}
