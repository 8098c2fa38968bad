// A plan's changes, and the changes that they stand for in a run.
import type { Change } from '../core/changes/messages.ts';
import { within } from '../core/errors.ts';
import type { ListTable } from '../core/lists.ts';
import type { Params } from '../core/params.ts';
import { isRecord, lowerKeys, readItem } from '../core/scene-lists.ts';
import type { Setup, WorldKind } from '../core/world.ts';
import type { PlanChange } from './plan.ts';

export const TIMING = ['tick', 'every', 'until', 'over', 'lasts'] as const;

/** Whether a name in a change's `vary` is a path, and not a parameter's. */
export const isPath = (name: string): boolean => name.includes('.') || TIMING.some((each) => each === name);

/** Whether it only sets parameters, once, at a tick that is not varied. */
export const isPlain = ({ tick: _tick, params: _params, vary, ...rest }: PlanChange): boolean =>
  Object.keys(rest).length === 0 && !Object.keys(vary).some(isPath);

/**
 * Plain changes with a tick each are made as edits, after their tick has been observed, which is how release 0.1.0 made
 * them. In any other plan, all the changes go in the world's calendar. The world's future is the same either way.
 */
export const areEdits = (changes: readonly PlanChange[]): boolean =>
  changes.every(isPlain) && new Set(changes.map(({ tick }) => tick)).size === changes.length;

/** What cannot hold the path is left as it is, for the check to refuse. */
function withValueAt(holder: unknown, [step, ...rest]: readonly string[], value: unknown): unknown {
  if (step === undefined) return value;
  if (/^\d+$/.test(step)) return Array.isArray(holder) ? Object.assign([...holder], { [step]: value }) : holder;
  if (holder !== undefined && !isRecord(holder)) return holder;
  const record = lowerKeys(holder ?? {});
  return { ...record, [step]: withValueAt(record[step], rest, value) };
}

/** The change as a scene would give it, with a value for each name in its `vary`. */
export function changeWith({ params: set, vary: _, ...rest }: PlanChange, values: Params): Change {
  const entries = Object.entries(values);
  const params = { ...set, ...Object.fromEntries(entries.filter(([name]) => !isPath(name))) };
  const change = entries
    .filter(([name]) => isPath(name))
    .reduce<unknown>((holder, [path, value]) => withValueAt(holder, path.split('.'), value), rest) as Change;
  return Object.keys(params).length > 0 ? { ...change, params } : change;
}

export const firstValuesOf = ({ vary }: PlanChange): Params =>
  Object.fromEntries(Object.entries(vary).map(([name, values]) => [name, values[0]]));

/** Checks a change as a scene with this setup would. */
export function changeChecker({ lists }: WorldKind, setup: Setup): (change: Change) => Change {
  const form = (lists as ListTable).changes.item(setup);
  return (change) => readItem('', change, form) as Change;
}

export const inChange = <T>(index: number, action: () => T): T => within(`Change ${index + 1}`, action);
