// What a world reports for the diary. No rule reads any of it.

export interface EventKind {
  readonly name: string;
  readonly label: string;
}

export interface WorldEvent {
  readonly kind: string;
  /** One plain sentence, with its numbers. */
  readonly text: string;
  /** The id of the clade that it is about. */
  readonly clade?: number;
  /** The earlier tick at which it began, where it took until now to be sure of it. The diary lists it there. */
  readonly began?: number;
}

/** Its text is the era's name, a full stop, and what marks the era. */
export const ERA: EventKind = { name: 'era', label: 'A new era' };

/** The creature that was seen to be the most of something in a stretch of ticks. */
export interface WorldRecord {
  readonly label: string;
  /** With its unit. */
  readonly amount: string;
  /** When and where it was seen. */
  readonly tick: number;
  readonly x: number;
  readonly y: number;
  /** What it is called, in the singular. */
  readonly noun: string;
  readonly clade: number | null;
  /** Whether it beats all that came before the stretch. */
  readonly isNew: boolean;
}
