// All that is remembered of the families. It goes into each snapshot as JSON.
import * as z from 'zod/mini';
import { UNKNOWN_FAMILY } from '../layout.ts';

/** The id of the band of bots that are in no family. */
export const UNNAMED = 0;
/** A label is a byte, and two of its values are taken. */
export const MOST_FAMILIES: number = UNKNOWN_FAMILY - 1;

const count = z.int().check(z.gte(0));
const HIGH = z.object({ members: count, share: z.number(), tick: count });

const FAMILY = z.object({
  id: count,
  name: z.string(),
  /** A genotype, or in a snapshot its number. */
  founder: count,
  /** The family of the founder's parent. */
  parent: count,
  hue: count.check(z.lte(255)),
  /** Its own bots, at the last survey. */
  members: count,
  ended: z.nullable(count),
  peak: HIGH,
  habits: z.string(),
  /** Its share of the bots, summed over the surveys. */
  weight: z.number(),
  /** With its descendants: when it was named, and at its height. */
  start: HIGH,
  height: HIGH,
  /** Whether it or a descendant has bots. */
  lastsOn: z.boolean(),
});

const SAMPLE = z.object({ tick: count, population: count, ids: z.array(count), members: z.array(count) });

export const SAGA = z.object({
  families: z.array(FAMILY).check(z.maxLength(MOST_FAMILIES)),
  lastId: count,
  firstTick: count,
  samples: z.array(SAMPLE),
  /** The ticks between the older samples. */
  interval: count.check(z.gte(1)),
  /** By kind of event: when it was last in the diary. */
  told: z.record(z.string(), count),
  /** Set once a brush has removed the last bot (true), or has put bots into an empty world (false). */
  isEmptiedByHand: z.optional(z.boolean()),
});

export type High = z.output<typeof HIGH>;
export type Family = z.output<typeof FAMILY>;
export type Sample = z.output<typeof SAMPLE>;
export type Saga = z.output<typeof SAGA>;

export const SURVEY_TICKS = 50;
const RECENT_SAMPLES = 100;
const MOST_SAMPLES = 300;

export const newSaga = (tick: number, population: number): Saga => ({
  families: [],
  lastId: UNNAMED,
  firstTick: tick,
  samples: [{ tick, population, ids: [UNNAMED], members: [population] }],
  interval: SURVEY_TICKS,
  told: {},
});

/** The recent samples all stay. The others lie ever further apart. */
export function addSample(saga: Saga, sample: Sample): void {
  saga.samples.push(sample);
  const isKept = ({ tick }: Sample, index: number, all: Sample[]): boolean =>
    index === 0 || index >= all.length - RECENT_SAMPLES || tick % saga.interval === 0;
  for (saga.samples = saga.samples.filter(isKept); saga.samples.length > MOST_SAMPLES; ) {
    saga.interval *= 2;
    saga.samples = saga.samples.filter(isKept);
  }
}

/** From now on the family counts as having been part of its parent. */
export function foldFamily(saga: Saga, folded: Family): void {
  saga.families = saga.families.filter((family) => family !== folded);
  for (const family of saga.families) {
    if (family.parent === folded.id) family.parent = folded.parent;
    if (family.id !== folded.parent) continue;
    family.weight += folded.weight;
    if (family.ended !== null) family.ended = Math.max(family.ended, folded.ended ?? 0);
  }
  for (const { ids, members } of saga.samples) {
    const [own, parent] = [ids.indexOf(folded.id), ids.indexOf(folded.parent)];
    if (own < 0) continue;
    if (parent < 0) {
      ids[own] = folded.parent;
    } else {
      members[parent] += members[own];
      for (const list of [ids, members]) list.splice(own, 1);
    }
  }
}
