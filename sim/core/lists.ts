// A list is a short run of JSON items in a world's state, such as planned changes. It is off while it is empty.
import type * as z from 'zod/mini';
import { isRecord, readList } from './scene-lists.ts';
import type { Setup } from './state.ts';

export interface ListSpec {
  readonly maxLength: number;
  /** Checks an item from a scene or a snapshot. It must give back its own output unchanged. */
  item(setup: Setup): z.ZodMiniType;
  /** Refuses checked items that cannot go together. */
  checkTogether?(items: readonly unknown[], setup: Setup): void;
}

/** A list's name, in lower case, is also its key in a scene. */
export type ListTable = Readonly<Record<string, ListSpec>>;
export type Lists = Record<string, readonly unknown[]>;

export const emptyLists = (table: ListTable): Lists => Object.fromEntries(Object.keys(table).map((name) => [name, []]));

export function readItems(name: string, spec: ListSpec, setup: Setup, given: unknown): unknown[] {
  const items = readList(name, given, spec.item(setup), spec.maxLength);
  spec.checkTogether?.(items, setup);
  return items;
}

export const sortedEntries = <Value>(record: Readonly<Record<string, Value>>): [string, Value][] =>
  Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1));

/** The same text for equal values, whatever the order of their keys. */
export const canonicalJson = (value: unknown): string =>
  JSON.stringify(value, (_, each: unknown) => (isRecord(each) ? Object.fromEntries(sortedEntries(each)) : each));
