// All that is remembered of the families. It goes into each snapshot as JSON, so its keys never change.
import * as z from 'zod/mini';
import { NATURAL } from '../../core/scene-lists.ts';
import { STORED_ACCOUNTS } from '../accounts/stored.ts';
import { CHRONICLE_NOTES } from '../chronicle/notes.ts';
import { UNKNOWN_FAMILY } from './layout.ts';

/** The id that stands for the creatures in no family. */
export const NO_FAMILY_ID = 0;
/** A label is a byte, and two of its values are reserved. */
export const MOST_FAMILIES: number = UNKNOWN_FAMILY - 1;

const HEADCOUNT = z.object({ members: NATURAL, share: z.number(), tick: NATURAL });

const FAMILY = z.object({
  id: NATURAL,
  name: z.string(),
  /** A genotype, or in a snapshot its number. */
  founder: NATURAL,
  /** The family of the founder's parent. */
  parent: NATURAL,
  hue: NATURAL.check(z.lte(255)),
  /** Its own members, at the last survey. */
  members: NATURAL,
  ended: z.nullable(NATURAL),
  peak: HEADCOUNT,
  /** Its share of its trade or of the population, summed over the surveys. */
  weight: z.number(),
  /** Counted with its descendants, and within its trade: when it was named, and at its greatest share. */
  start: HEADCOUNT,
  height: HEADCOUNT,
  /** Whether it or a descendant has members. */
  lastsOn: z.boolean(),
  /** The name under which the user released it. */
  releasedAs: z.optional(z.string()),
  /** The other genotypes that were released as this family, until their lines die out. They are stored as `founder` is. */
  cofounders: z.optional(z.array(NATURAL)),
  /** In a world with trades. */
  trade: z.optional(z.string()),
});

const SAMPLE = z.object({
  tick: NATURAL,
  population: NATURAL,
  ids: z.array(NATURAL),
  members: z.array(NATURAL),
  /** In a world with trades: the population of each. */
  trades: z.optional(z.array(NATURAL)),
});

export const FAMILY_HISTORY = z.object({
  families: z.array(FAMILY).check(z.maxLength(MOST_FAMILIES)),
  lastId: NATURAL,
  firstTick: NATURAL,
  samples: z.array(SAMPLE),
  /** How many creatures the commonest genotypes of the first tick had, by their place. Older snapshots lack it. */
  firstCounts: z.optional(z.record(z.string(), NATURAL)),
  /** The ticks between the older samples. */
  interval: NATURAL.check(z.gte(1)),
  /** By kind of event: when it was last in the diary. */
  told: z.record(z.string(), NATURAL),
  chronicle: z.optional(CHRONICLE_NOTES),
  /** Older snapshots lack it. */
  accounts: z.optional(STORED_ACCOUNTS),
  /** Set once a brush has removed the last creature (true), or has put some into an empty world (false). */
  isEmptiedByHand: z.optional(z.boolean()),
});

export type Headcount = z.output<typeof HEADCOUNT>;
export type Family = z.output<typeof FAMILY>;
export type Sample = z.output<typeof SAMPLE>;
export type FamilyHistory = z.output<typeof FAMILY_HISTORY>;

export const SURVEY_TICKS = 50;
const RECENT_SAMPLES = 100;
const MOST_SAMPLES = 300;

export const newFamilyHistory = (tick: number, population: number): FamilyHistory => ({
  families: [],
  lastId: NO_FAMILY_ID,
  firstTick: tick,
  samples: [{ tick, population, ids: [NO_FAMILY_ID], members: [population] }],
  interval: SURVEY_TICKS,
  told: {},
});

/** Adds a family at the end of the list. Its place in the tree and its numbers are yet to be filled in. */
export function addFamily(
  history: FamilyHistory,
  tick: number,
  { name, founder, hue }: Pick<Family, 'name' | 'founder' | 'hue'>,
): Family {
  const none = { members: 0, share: 0, tick };
  const family = {
    id: ++history.lastId,
    name,
    founder,
    parent: NO_FAMILY_ID,
    hue,
    members: 0,
    ended: null,
    peak: none,
    weight: 0,
    start: none,
    height: none,
    lastsOn: true,
  };
  history.families.push(family);
  return family;
}

export const foundersOf = ({ founder, cofounders = [] }: Family): number[] => [founder, ...cofounders];

/** A copy in which each of its founders is converted. */
export const withFounders = (family: Family, convert: (founder: number) => number): Family => ({
  ...family,
  founder: convert(family.founder),
  ...(family.cofounders && { cofounders: family.cofounders.map(convert) }),
});

/** Keeps all recent samples, and thins the older ones by doubling their interval. */
export function addSample(history: FamilyHistory, sample: Sample): void {
  history.samples.push(sample);
  const isKept = ({ tick }: Sample, index: number, all: Sample[]): boolean =>
    index === 0 || index >= all.length - RECENT_SAMPLES || tick % history.interval === 0;
  for (history.samples = history.samples.filter(isKept); history.samples.length > MOST_SAMPLES; ) {
    history.interval *= 2;
    history.samples = history.samples.filter(isKept);
  }
}

/** From now on the family counts as having been part of its parent, or of no family if that has another trade. Returns that id. */
export function mergeIntoParent(history: FamilyHistory, merged: Family): number {
  history.families = history.families.filter((family) => family !== merged);
  for (const family of history.families) if (family.parent === merged.id) family.parent = merged.parent;
  const heir = history.families.find(({ id, trade }) => id === merged.parent && trade === merged.trade);
  const heirId = heir?.id ?? NO_FAMILY_ID;
  if (heir) {
    heir.weight += merged.weight;
    if (heir.ended !== null) heir.ended = Math.max(heir.ended, merged.ended ?? 0);
  }
  for (const { ids, members } of history.samples) {
    const own = ids.indexOf(merged.id);
    const parent = ids.indexOf(heirId);
    if (own < 0) continue;
    if (parent < 0) {
      ids[own] = heirId;
    } else {
      members[parent] += members[own];
      for (const list of [ids, members]) list.splice(own, 1);
    }
  }
  return heirId;
}
