// The accounts as they are remembered. They go into each snapshot as JSON, so their keys never change.
import * as z from 'zod/mini';
import { NATURAL } from '../../core/scene-lists.ts';
import { COUNTS, type Count } from './layout.ts';

const amount = z.number().check(z.gte(0));
/** Keys that are whole numbers keep their order, so the JSON does not depend on when the counters were read. */
const byNumber = <Value extends z.ZodMiniType>(value: Value): z.ZodMiniRecord<z.ZodMiniString<string>, Value> =>
  z.record(z.string().check(z.regex(/^\d+$/)), value);

const ENTRY = z.object({ counts: z.record(z.enum(COUNTS), amount), meals: byNumber(amount) });

/** What was counted in the ticks after `from`. Entries and meals are by key, as accounts.ts makes them. */
const PERIOD = z.object({ from: NATURAL, entries: byNumber(ENTRY) });

const MEANS = z.object({ own: amount, all: amount });
const RANGE = z.object({
  tick: NATURAL,
  columns: NATURAL,
  rows: NATURAL,
  members: z.array(NATURAL),
  ground: MEANS,
  light: MEANS,
});

export const STORED_ACCOUNTS = z.object({
  total: PERIOD,
  /** The last whole period, and the one that is running. */
  earlier: PERIOD,
  latest: PERIOD,
  /** By family id: where it lived when it was most numerous. */
  ranges: byNumber(RANGE),
});

export interface AccountEntry {
  readonly counts: Record<Count, number>;
  readonly meals: Record<string, number>;
}
export type Period = z.output<typeof PERIOD>;
export type StoredAccounts = z.output<typeof STORED_ACCOUNTS>;

export const newPeriod = (from: number): Period => ({ from, entries: {} });

export const newStoredAccounts = (tick: number): StoredAccounts => ({
  total: newPeriod(tick),
  earlier: newPeriod(tick),
  latest: newPeriod(tick),
  ranges: {},
});

export const newEntry = (): AccountEntry => ({
  counts: Object.fromEntries(COUNTS.map((name) => [name, 0])) as AccountEntry['counts'],
  meals: {},
});

export function addEntry({ entries }: Period, key: number | string, { counts, meals }: AccountEntry): void {
  entries[key] ??= newEntry();
  const sum = entries[key];
  for (const name of COUNTS) sum.counts[name] += counts[name];
  for (const [eaten, energy] of Object.entries(meals)) sum.meals[eaten] = (sum.meals[eaten] ?? 0) + energy;
}

/** The first period must be the earliest. */
export function sumOfPeriods(periods: readonly Period[]): Period {
  const sum = newPeriod(periods[0].from);
  for (const { entries } of periods) for (const [key, entry] of Object.entries(entries)) addEntry(sum, key, entry);
  return sum;
}

/** All that was counted for one key, as an eater and as a meal, now counts for another. */
export function moveEntry(period: Period, key: number, heir: number): void {
  const entry = period.entries[key];
  delete period.entries[key];
  if (entry) addEntry(period, heir, entry);
  for (const { meals } of Object.values(period.entries)) {
    if (!(key in meals)) continue;
    meals[heir] = (meals[heir] ?? 0) + meals[key];
    delete meals[key];
  }
}
