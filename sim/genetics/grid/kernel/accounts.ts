// Counts births, deaths and meals for each family, as ../../accounts/layout.ts describes. No rule reads any of it.
import { ACCOUNT, LABELS } from '../../accounts/layout';
import { familyAt } from '../../kernel/lineage';
import { accounts, setting } from '../../kernel/thread';
import { youngOf } from '../../strains/kernel/pedigree';
import * as L from '../layout';
import { kindAt, recordOf } from './grid';

// @inline
function isCounting(): bool {
  return setting(L.HEADER.SKIPS_ACCOUNTS) === 0;
}

// @inline
function accountOf(head: i32): i32 {
  const label: i32 = load<u8>(familyAt(load<i32>(recordOf(head), L.GENOTYPE)));
  return load<u16>((kindAt(head) & L.TRADE_BITS) * LABELS + (label << 1), L.HEADER.ACCOUNT_NUMBERS);
}

// @inline
function countersOf(head: i32): i32 {
  return accounts() + accountOf(head) * ACCOUNT.BYTES;
}

// @inline
function add(counter: i32, amount: u32): void {
  store<f64>(counter, load<f64>(counter) + (amount as f64));
}

/** Adds to a counter of the bot's family, such as `ACCOUNT.sun`. */
// @inline
export function tally(head: i32, counter: i32, amount: i32): void {
  if (isCounting()) add(countersOf(head) + counter, amount);
}

/** Both bots must be alive. */
// @inline
export function tallyMeal(head: i32, victim: i32, amount: i32): void {
  if (isCounting()) add(countersOf(head) + ACCOUNT.MEALS + (accountOf(victim) << 3), amount);
}

// @inline
export function tallyDeath(head: i32, cause: i32): void {
  if (!isCounting()) return;
  const row = countersOf(head);
  const young = youngOf(head);
  add(row + ACCOUNT.starved + (cause << 3), 1);
  add(row + ACCOUNT.ages, load<u32>(recordOf(head), L.AGE));
  add(row + ACCOUNT.young, young);
  add(row + ACCOUNT.parents, u32(young !== 0));
}
