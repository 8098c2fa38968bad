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
