// Keeps each family's account. The kernel counts by label, and labels change, so its counters are moved into the
// stored accounts before they do. There a *key* stands for a family by its id, or for those of one trade that are in
// no family.
import type { Creatures } from '../descent/creatures.ts';
import { type Family, type FamilyHistory, NO_FAMILY_ID } from '../descent/family-history.ts';
import { MOST_TRADES } from './layout.ts';
import type { LifeCounts, Party, Stretch } from './messages.ts';
import { Statement } from './statement.ts';
import { addEntry, moveEntry, newPeriod, newStoredAccounts, type StoredAccounts, sumOfPeriods } from './stored.ts';

/** The recent stretch is the last whole period of this many ticks, and the one that is running. */
const PERIOD_TICKS = 100;

const keyOf = (family: number, trade: number = 0): number => (family === NO_FAMILY_ID ? trade : MOST_TRADES + family);

export class Accounts {
  readonly stored: StoredAccounts;
  /** By the number of the kernel's account. */
  private keys: readonly number[] = [];

  /** A history that has no accounts gets ones that start at `tick`. */
  constructor(
    private readonly creatures: Creatures,
    private readonly history: FamilyHistory,
    /** The last that was run. */
    private tick: number,
  ) {
    history.accounts ??= newStoredAccounts(tick);
    this.stored = history.accounts;
    this.assign();
  }

  private tradeOf({ trade }: Family): number {
    return Math.max(0, this.creatures.trades?.names.indexOf(trade ?? '') ?? 0);
  }

  /** Call it whenever the labels have changed. */
  assign(): void {
    const { families } = this.history;
    const unnamed = Array.from({ length: MOST_TRADES }, (_, trade) => keyOf(NO_FAMILY_ID, trade));
    this.keys = [...unnamed, ...families.map(({ id }) => keyOf(id))];
    this.creatures.accountCounters?.assign(families.map((family) => this.tradeOf(family)));
  }

  /** Brings the stored accounts up to date. Nothing that can be seen depends on how often this is done. */
  collect(): void {
    const { keys, stored } = this;
    for (const [account, key] of keys.entries()) {
      const entry = this.creatures.accountCounters?.take(account, keys);
      if (entry) for (const period of [stored.total, stored.latest]) addEntry(period, key, entry);
    }
  }

  /** Call it after each tick. */
  advance(tick: number): void {
    this.tick = tick;
    if (tick % PERIOD_TICKS !== 0) return;
    this.collect();
    this.stored.earlier = this.stored.latest;
    this.stored.latest = newPeriod(tick);
  }

  /** The stored accounts must be up to date. */
  merge(family: Family, heir: number): void {
    const { total, earlier, latest, ranges } = this.stored;
    for (const period of [total, earlier, latest])
      moveEntry(period, keyOf(family.id), keyOf(heir, this.tradeOf(family)));
    delete ranges[family.id];
  }

  /** The totals start again from this tick. It is for a replay that measures a stretch, and is never stored. */
  restart(): void {
    this.collect();
    this.stored.total = newPeriod(this.tick);
  }

  /** All that was counted in a stretch, as it stands now. */
  statement(stretch: 'recent' | 'total'): Statement {
    const { stored, history, creatures } = this;
    this.collect();
    const parties = new Map<number, Party>();
    for (const [index, trade] of (creatures.trades?.names ?? [null]).entries())
      parties.set(keyOf(NO_FAMILY_ID, index), { family: NO_FAMILY_ID, trade });
    for (const { id, trade = null } of history.families) parties.set(keyOf(id), { family: id, trade });
    const period = stretch === 'total' ? stored.total : sumOfPeriods([stored.earlier, stored.latest]);
    return new Statement(period, this.tick, parties, history.families);
  }

  /** For one family. To read many, take one `statement`. */
  recentOf(family: number): Stretch & LifeCounts {
    return this.statement('recent').of(family);
  }
}
