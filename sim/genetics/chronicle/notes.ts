// What the chronicle remembers between its looks. It goes into each snapshot as JSON, so its keys never change.
import * as z from 'zod/mini';
import { NATURAL } from '../../core/scene-lists.ts';

export const RECORD_KINDS = ['body', 'age', 'young'] as const;
export type RecordKind = (typeof RECORD_KINDS)[number];

/** A novelty that has been common at each look for a while, and is not told yet. */
const RISE = z.object({
  /** The first of those looks. */
  since: NATURAL,
  looks: NATURAL,
  /** The birth of the mutant whose line had it then, if one line did. */
  born: z.nullable(NATURAL),
  isFromTheStart: z.boolean(),
});

const ERAS = z.object({
  began: NATURAL,
  /** The way of life of the present era. */
  way: z.nullable(z.string()),
  /** Another way, which has held at each look since then. */
  next: z.nullable(z.object({ way: z.string(), since: NATURAL })),
  /** By way of life: the eras that it has had. */
  counts: z.record(z.string(), NATURAL),
});

const HOLDER = z.object({
  value: NATURAL,
  tick: NATURAL,
  /** When this value was first reached. */
  firstTick: NATURAL,
  x: NATURAL,
  y: NATURAL,
  noun: z.string(),
  family: z.nullable(NATURAL),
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
