// The kernel's counters for each family, as the main thread sees them between ticks.
import { HEADER } from '../descent/layout.ts';
import type { GeneticMemory } from '../descent/memory.ts';
import { ACCOUNT, COUNTS, LABELS, MOST_ACCOUNTS, MOST_TRADES, THREAD_BYTES } from './layout.ts';
import { type AccountEntry, newEntry } from './stored.ts';

const COUNTER_BYTES = Float64Array.BYTES_PER_ELEMENT;
const ROW_LENGTH = ACCOUNT.BYTES / COUNTER_BYTES;
const FIRST_MEAL = ACCOUNT.MEALS / COUNTER_BYTES;

export class AccountCounters {
  private readonly table: Uint16Array;
  private readonly byThread: readonly Float64Array[];

  /** `table` is the address of the accounts' numbers. */
  constructor(memory: GeneticMemory, table: number, threads: number) {
    const { buffer } = memory.bytes;
    const first = memory.get(HEADER.ACCOUNTS);
    this.table = new Uint16Array(buffer, table, MOST_TRADES * LABELS);
    this.byThread = Array.from(
      { length: threads },
      (_, thread) => new Float64Array(buffer, first + thread * THREAD_BYTES, MOST_ACCOUNTS * ROW_LENGTH),
    );
  }

  /** Opens an account for each family, from the number of its trade. They are in the order of their labels. */
  assign(trades: readonly number[]): void {
    for (let trade = 0; trade < MOST_TRADES; trade++) this.table.fill(trade, trade * LABELS, (trade + 1) * LABELS);
    for (const [index, trade] of trades.entries()) this.table[trade * LABELS + index + 1] = MOST_TRADES + index;
  }

  /** Reads an account's counters and clears them. `keys` names each account. Null if it counted nothing. */
  take(account: number, keys: readonly number[]): AccountEntry | null {
    const first = account * ROW_LENGTH;
    let entry: AccountEntry | null = null;
    for (const counters of this.byThread) {
      for (let column = 0; column < FIRST_MEAL + keys.length; column++) {
        const amount = counters[first + column];
        if (amount === 0) continue;
        counters[first + column] = 0;
        entry ??= newEntry();
        if (column < FIRST_MEAL) entry.counts[COUNTS[column]] += amount;
        else entry.meals[keys[column - FIRST_MEAL]] = (entry.meals[keys[column - FIRST_MEAL]] ?? 0) + amount;
      }
    }
    return entry;
  }
}
