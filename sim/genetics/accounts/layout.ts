// What each thread counts for each family. It lies last in the memory, where an address may pass 2³¹.
//
// An *account* is a row of counters. The first few are for the bots of each trade that are in no family, and the others
// follow in the order of the families' labels. Counters are f64, which the main thread reads quickly. They hold whole
// numbers, so their sums are exact in any order.
import { fieldsNamed, layOut, onNewLine, u64 } from '../../core/memory-layout.ts';
import { UNKNOWN_FAMILY } from '../descent/layout.ts';
import { SOURCES } from './messages.ts';

export const MOST_TRADES = 3;
export const LABELS: number = UNKNOWN_FAMILY + 1;
export const MOST_ACCOUNTS: number = MOST_TRADES + UNKNOWN_FAMILY - 1;

/** The deaths are in the order of the grid's causes of death. */
export const TALLIES = [
  'births',
  'buds',
  'starved',
  'old',
  'eaten',
  'removed',
  'overgrown',
  'ages',
  'young',
  'parents',
] as const;
export const COUNTS = [...TALLIES, ...SOURCES] as const;
export type Count = (typeof COUNTS)[number];

export const ACCOUNT = layOut({
  ...fieldsNamed(COUNTS, u64()),
  /** The energy gained from the members of each account. */
  MEALS: u64(MOST_ACCOUNTS),
  END: onNewLine(u64(0)),
});

export const THREAD_BYTES: number = MOST_ACCOUNTS * ACCOUNT.BYTES;
