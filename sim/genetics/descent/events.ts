// The diary's events about families. Each survey looks for them.

import type { EventKind, WorldEvent } from '../../core/events.ts';
import { formatCount } from '../../core/numbers.ts';
import { formatShare } from '../../core/words.ts';
import type { Census } from './creatures.ts';
import type { Family, FamilyHistory, Headcount } from './family-history.ts';

export const TAKEOVER: EventKind = { name: 'takeover', label: 'A takeover' };
export const CRASH: EventKind = { name: 'crash', label: 'A crash' };
export const FALL: EventKind = { name: 'fall', label: 'The end of a great family' };

/** One family in a survey. */
export interface SurveyedFamily {
  readonly family: Family;
  readonly census: Census;
  /** Includes its descendants. */
  readonly clade: Headcount;
  /** The same within its trade, and as a share of that. */
  readonly ofTrade: Headcount;
}

export interface Survey {
  readonly tick: number;
  /** The families that had members or living descendants at the previous survey, parents first. */
  readonly families: readonly SurveyedFamily[];
  /** What the creatures are called, in the plural. */
  readonly creatures: string;
}

const TAKEOVER_FROM = 0.25;
const TAKEOVER_TO = 2 / 3;
const GREAT_SHARE = 0.25;
const CRASH_TICKS = 500;
const CRASH_TO = 0.5;
const FEWEST_TO_CRASH = 50;

function takeover({ families, creatures }: Survey): WorldEvent | undefined {
  const risen = families.findLast(
    ({ family, clade }) =>
      family.start.share <= TAKEOVER_FROM && family.height.share < TAKEOVER_TO && clade.share >= TAKEOVER_TO,
  );
  if (!risen) return undefined;
  const { id, name, start } = risen.family;
  const rise = `from ${formatShare(start.share)} of the ${creatures} to ${formatShare(risen.clade.share)}`;
  const text = `${name} and its offshoots have taken over, ${rise} in ${formatCount(risen.clade.tick - start.tick)} ticks.`;
  return { kind: 'takeover', clade: id, text };
}

function fall({ families, creatures }: Survey): WorldEvent | undefined {
  const [fallen] = families
    .filter(({ family, clade }) => family.lastsOn && clade.members === 0 && family.height.share >= GREAT_SHARE)
    .sort((a, b) => b.family.height.share - a.family.height.share);
  if (!fallen) return undefined;
  const { id, name, height } = fallen.family;
  const peak = `${formatCount(height.members)} ${creatures} at tick ${formatCount(height.tick)}, ${formatShare(height.share)} of all`;
  return { kind: 'fall', clade: id, text: `The line of ${name} has died out, after numbering ${peak}.` };
}

function crash({ samples }: FamilyHistory, { creatures }: Survey): WorldEvent | undefined {
  const now = samples[samples.length - 1];
  const recent = samples.filter(({ tick }) => tick >= now.tick - CRASH_TICKS);
  const high = recent.reduce((best, sample) => (sample.population >= best.population ? sample : best));
  if (high.population < FEWEST_TO_CRASH || now.population > high.population * CRASH_TO) return undefined;
  const drop = `from ${formatCount(high.population)} ${creatures} to ${formatCount(now.population)}`;
  return { kind: 'crash', text: `The population has crashed, ${drop} in ${formatCount(now.tick - high.tick)} ticks.` };
}

/** An older world waits longer before it reports the same kind of event again. */
export const quietTicks = (age: number): number => Math.min(10_000, Math.max(1000, age / 6));

/** Call it after the survey's sample is added, and before the families are updated. It records the events in `told`. */
export function findEvents(history: FamilyHistory, survey: Survey): WorldEvent[] {
  const { tick } = survey;
  const events = [takeover(survey), fall(survey), crash(history, survey)]
    .filter((event) => event !== undefined)
    .filter(({ kind }) => !(kind in history.told) || tick - history.told[kind] >= quietTicks(tick - history.firstTick));
  for (const { kind } of events) history.told[kind] = tick;
  return events;
}
