// An edit is a change that the user makes to a world. A replay needs only a snapshot and the edits after it.
import { crc32 } from 'node:zlib';
import type { CalendarEdit } from '../core/changes/calendar.ts';
import { InputError } from '../core/errors.ts';
import { changesTo, type Params, readParams } from '../core/params.ts';
import { isRecord } from '../core/scene-lists.ts';
import type { PlannedAction, World, WorldKind } from '../core/world.ts';

export type Edit =
  | { readonly type: 'params'; readonly params: Params }
  | { readonly type: 'action'; readonly action: unknown; readonly text: string }
  | ({ readonly type: 'calendar'; readonly text: string } & CalendarEdit);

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
    return { type: 'params', params: readParams(kind.params, json.params) };
  }
  if (isRecord(json) && json.type === 'action') return { type: 'action', action: json.action, text: String(json.text) };
  if (isRecord(json) && json.type === 'calendar' && Array.isArray(json.add) && Array.isArray(json.remove)) {
    return { type: 'calendar', add: json.add, remove: json.remove, text: String(json.text) };
  }
  throw new InputError('It is of no known type.');
}

export function planAction(world: World, action: unknown): PlannedAction {
  if (!world.plan) throw new InputError(`A ${world.kind.name} world cannot be edited by hand.`);
  return world.plan(action);
}

export function planCalendarEdit(world: World, edit: CalendarEdit): () => void {
  if (!world.calendar) throw new InputError(`A ${world.kind.name} world has no calendar.`);
  return world.calendar.plan(edit);
}

export function applyEdit(world: World, edit: Edit): void {
  const current = world.setup.params;
  if (edit.type === 'action') planAction(world, edit.action).apply();
  else if (edit.type === 'calendar') planCalendarEdit(world, edit)();
  else world.setParams({ ...current, ...changesTo(world.kind.params, current, edit.params) });
}

export function describeEdit(kind: WorldKind, edit: Edit): string {
  if (edit.type !== 'params') return edit.text;
  return Object.entries(edit.params)
    .map(([name, value]) => `${kind.params[name].label} → ${value}`)
    .join(', ');
}
