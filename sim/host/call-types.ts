// The types with which each group of calls is declared.

export type Call<Args, Reply = null> = { readonly args: Args; readonly reply: Reply };
export type CallMap<Calls> = { [Name in keyof Calls]: Call<unknown, unknown> };

/** The reply of a call that starts a job. The optional fields are never sent: they only carry the types. */
export interface Job<Result = null, Interim = unknown> {
  readonly job: number;
  readonly result?: Result;
  readonly interim?: Interim;
}

/** The arguments of a call about one simulation. */
export type On<Args = unknown> = Args & { readonly sim: number };
