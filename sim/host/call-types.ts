// The types with which each group of calls is declared.

export type Call<Args, Reply = null> = { readonly args: Args; readonly reply: Reply };
export type CallMap<Calls> = { [Name in keyof Calls]: Call<unknown, unknown> };

export type { Job } from '../jobs/messages.ts';

/** The arguments of a call about one simulation. */
export type On<Args = unknown> = Args & { readonly sim: number };
