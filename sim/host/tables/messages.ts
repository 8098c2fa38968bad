import type { Ancestor } from '../../core/descent.ts';
import type { MadeTable, TableOffer, TickRange } from '../../export/messages.ts';
import type { Call, Job, On } from '../call-types.ts';

export interface TableRequest extends Partial<TickRange<string>> {
  readonly what: string;
}

/** A table ends at the present tick, unless it is told otherwise. */
export interface TableCalls {
  /** Those that the world has. */
  tables: Call<On, readonly TableOffer[]>;
  /** Refuses wrong ticks, so that this happens before a file is chosen. */
  checkTable: Call<On<TableRequest>>;
  /** The rows go to the file, and not into the result. */
  exportTable: Call<On<TableRequest & { readonly ticket: number; readonly isNewick: boolean }>, Job<MadeTable>>;
  readTable: Call<On<TableRequest>, Job<MadeTable>>;
  /** Takes a genotype and its ancestors that are kept, and adds those in between. */
  refillLine: Call<On<{ readonly kept: readonly Ancestor[] }>, Job<readonly Ancestor[]>>;
}
