// Keeps each family's account. The kernel counts by label, and labels change, so its counters are moved into the ledger
// before they do. There a *key* stands for a family by its id, or for those of one trade that are in no family.
import type { Creatures } from '../descent/creatures.ts';
import { type Family, type FamilyHistory, NO_FAMILY_ID } from '../descent/family-history.ts';
import { MOST_TRADES } from './layout.ts';
import { addEntry, type Ledger, moveEntry, newBook, newLedger, sumOfBooks } from './ledger.ts';
import type { Party, Stretch, Tally } from './messages.ts';
import { Statement } from './statement.ts';

/** The recent stretch is the last whole period of this many ticks, and the one that is running. */
const PERIOD_TICKS = 100;

const keyOf = (family: number, trade: number = 0): number => (family === NO_FAMILY_ID ? trade : MOST_TRADES + family);

export class Accounts {
  readonly ledger: Ledger;
  /** By the number of the kernel's account. */
  private keys: readonly number[] = [];

  /** A history that has no accounts gets ones that start at `tick`. */
  constructor(
    private readonly creatures: Creatures,
    private readonly history: FamilyHistory,
    /** The last that was run. */
    private tick: number,
  ) {
    history.ledger ??= newLedger(tick);
    this.ledger = history.ledger;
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

  /** Brings the ledger up to date. Nothing that can be seen depends on how often this is done. */
  collect(): void {
    const { keys, ledger } = this;
    for (const [account, key] of keys.entries()) {
      const entry = this.creatures.accountCounters?.take(account, keys);
      if (entry) for (const book of [ledger.total, ledger.latest]) addEntry(book, key, entry);
    }
  }

  /** Call it after each tick. */
  advance(tick: number): void {
    this.tick = tick;
    if (tick % PERIOD_TICKS !== 0) return;
    this.collect();
    this.ledger.earlier = this.ledger.latest;
    this.ledger.latest = newBook(tick);
  }

  /** The ledger must be up to date. */
  merge(family: Family, heir: number): void {
    const { total, earlier, latest, ranges } = this.ledger;
    for (const book of [total, earlier, latest]) moveEntry(book, keyOf(family.id), keyOf(heir, this.tradeOf(family)));
    delete ranges[family.id];
  }

  /** The totals start again from this tick. It is for a replay that measures a stretch, and is never stored. */
  restart(): void {
    this.collect();
    this.ledger.total = newBook(this.tick);
  }

  /** All that was counted in a stretch, as it stands now. */
  statement(stretch: 'recent' | 'total'): Statement {
    const { ledger, history, creatures } = this;
    this.collect();
    const parties = new Map<number, Party>();
    for (const [index, trade] of (creatures.trades?.names ?? [null]).entries())
      parties.set(keyOf(NO_FAMILY_ID, index), { family: NO_FAMILY_ID, trade });
    for (const { id, trade = null } of history.families) parties.set(keyOf(id), { family: id, trade });
    const book = stretch === 'total' ? ledger.total : sumOfBooks([ledger.earlier, ledger.latest]);
    return new Statement(book, this.tick, parties, history.families);
  }

  /** For one family. To read many, take one `statement`. */
  recentOf(family: number): Stretch & Tally {
    return this.statement('recent').of(family);
  }
}
