// What the chronicle remembers between its looks. It goes into each snapshot as JSON, so its keys never change.
import * as z from 'zod/mini';

export const RECORD_KINDS = ['body', 'age', 'young'] as const;
export type RecordKind = (typeof RECORD_KINDS)[number];

const count = z.int().check(z.gte(0));

/** A novelty that has been common at each look for a while, and is not told yet. */
const RISE = z.object({
  /** The first of those looks. */
  since: count,
  looks: count,
  /** The birth of the mutant whose line had it then, if one line did. */
  born: z.nullable(count),
  isFromTheStart: z.boolean(),
});

const ERAS = z.object({
  began: count,
  /** The way of life of the present era. */
  way: z.nullable(z.string()),
  /** Another way, which has held at each look since then. */
  next: z.nullable(z.object({ way: z.string(), since: count })),
  /** By way of life: the eras that it has had. */
  counts: z.record(z.string(), count),
});

const HOLDER = z.object({
  value: count,
  tick: count,
  /** When this value was first reached. */
  firstTick: count,
  x: count,
  y: count,
  noun: z.string(),
  family: z.nullable(count),
});

export const CHRONICLE_NOTES = z.object({
  /** By kind of event. */
  rises: z.record(z.string(), RISE),
  eras: ERAS,
  /** Those that nothing has matched since, so the first from any tick on is the best since that tick. */
  holders: z.record(z.enum(RECORD_KINDS), z.array(HOLDER)),
});

export type Rise = z.output<typeof RISE>;
export type EraNotes = z.output<typeof ERAS>;
export type Holder = z.output<typeof HOLDER>;
export type ChronicleNotes = z.output<typeof CHRONICLE_NOTES>;

export const newChronicleNotes = (tick: number): ChronicleNotes => ({
  rises: {},
  eras: { began: tick, way: null, next: null, counts: {} },
  holders: { body: [], age: [], young: [] },
});
