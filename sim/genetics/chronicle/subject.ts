// What a world supplies so that its novelties, eras and records can be told.
import type { EventKind } from '../../core/events.ts';
import type { HeadTest, Inspection } from './look.ts';
import type { RecordKind } from './notes.ts';

/** A trait that the diary reports once, when it has first taken hold. */
export interface Novelty extends EventKind {
  /** The words that follow "… is the first family". */
  readonly what: string;
  /** The words that follow "12% of the". */
  readonly how: string;
  /** Whether it is told even if the world began with it. */
  readonly isNewsInFounders?: boolean;
  /** How long it must have lasted, where the usual looks are not enough. */
  readonly leastTicks?: number;
  /** The creatures that could have it, where that is not all. */
  readonly isAmong?: HeadTest;
  has(head: number, look: Inspection): boolean;
}

/** How most of the world lives. */
export interface WayOfLife {
  /** The words that follow "The age of". */
  readonly name: string;
  /** What shows it, as a clause in the past tense. */
  readonly evidence: string;
}

export interface ChronicledWorld {
  readonly novelties: readonly Novelty[];
  /** In cells, ticks and young. */
  readonly measures: Readonly<Record<RecordKind, (head: number) => number>>;
  /** What this creature is called, in the singular. */
  nounOf(head: number): string;
  wayOfLife(look: Inspection): WayOfLife;
}
