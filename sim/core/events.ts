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
}
