// What the page is told of a background job.

/** How far a background job has come. */
export interface Progress<Interim = unknown> {
  /** From 0 to 1. */
  readonly share: number;
  readonly text?: string;
  readonly interim?: Interim;
}

export type JobState =
  | ({ readonly state: 'running' } & Progress)
  | { readonly state: 'done'; readonly result: unknown }
  | { readonly state: 'failed'; readonly error: string }
  | { readonly state: 'cancelled' };

/** The reply of a call that starts a job. The optional fields are never sent: they only carry the types. */
export interface Job<Result = null, Interim = unknown> {
  readonly job: number;
  readonly result?: Result;
  readonly interim?: Interim;
}
