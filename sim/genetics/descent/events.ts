// The diary's events about families. Each survey looks for them.

import type { EventKind, WorldEvent } from '../../core/events.ts';
import { formatCount } from '../../core/numbers.ts';
import { formatShare } from '../../core/words.ts';
import type { Family, FamilyHistory, Headcount } from './family-history.ts';

export const TAKEOVER: EventKind = { name: 'takeover', label: 'A takeover' };
export const CRASH: EventKind = { name: 'crash', label: 'A crash' };
export const FALL: EventKind = { name: 'fall', label: 'The end of a great family' };

/** One family in a survey. */
export interface SurveyedFamily {
  readonly family: Family;
  readonly members: number;
  /** With those of its descendants that have kept its trade, and as a share of that trade. */
  readonly clade: Headcount;
  /** Whether it or any descendant has members. */
  readonly lastsOn: boolean;
}

export interface Survey {
  readonly tick: number;
  /** The families that had members or living descendants at the previous survey, parents first. */
  readonly families: readonly SurveyedFamily[];
  /** What the creatures are called, in the singular. */
  readonly noun: string;
}

const TAKEOVER_FROM = 0.25;
const TAKEOVER_TO = 2 / 3;
const GREAT_SHARE = 0.25;
const CRASH_TICKS = 500;
const CRASH_TO = 0.5;
const FEWEST_TO_CRASH = 50;
/** Fewer can hold most of a rare trade by chance. */
const FEWEST_IN_TRADE = 30;

const isSizeable = ({ trade }: Family, { members }: Headcount): boolean => !trade || members >= FEWEST_IN_TRADE;

function takeover({ families, noun }: Survey): WorldEvent | undefined {
  const risen = families.findLast(
    ({ family, clade }) =>
      family.start.share <= TAKEOVER_FROM &&
      family.height.share < TAKEOVER_TO &&
      clade.share >= TAKEOVER_TO &&
      isSizeable(family, clade),
  );
  if (!risen) return undefined;
  const { id, name, start } = risen.family;
  const rise = `from ${formatShare(start.share)} of the ${noun}s to ${formatShare(risen.clade.share)}`;
  const text = `${name} and its offshoots have taken over, ${rise} in ${formatCount(risen.clade.tick - start.tick)} ticks.`;
  return { kind: 'takeover', clade: id, text };
}

function fall({ families, noun }: Survey): WorldEvent | undefined {
  const [fallen] = families
    .filter(({ family, lastsOn }) => family.lastsOn && !lastsOn)
    .filter(({ family }) => family.height.share >= GREAT_SHARE && isSizeable(family, family.height))
    .sort((a, b) => b.family.height.share - a.family.height.share);
  if (!fallen) return undefined;
  const { id, name, height, trade } = fallen.family;
  const peak = `${formatCount(height.members)} ${noun}s at tick ${formatCount(height.tick)}, ${formatShare(height.share)} of all${trade ? ` ${trade}s` : ''}`;
  return { kind: 'fall', clade: id, text: `The line of ${name} has died out, after numbering ${peak}.` };
}

function crash({ samples }: FamilyHistory, { noun }: Survey): WorldEvent | undefined {
  const now = samples[samples.length - 1];
  const recent = samples.filter(({ tick }) => tick >= now.tick - CRASH_TICKS);
  const high = recent.reduce((best, sample) => (sample.population >= best.population ? sample : best));
  if (high.population < FEWEST_TO_CRASH || now.population > high.population * CRASH_TO) return undefined;
  const drop = `from ${formatCount(high.population)} ${noun}s to ${formatCount(now.population)}`;
  return { kind: 'crash', text: `The population has crashed, ${drop} in ${formatCount(now.tick - high.tick)} ticks.` };
}

/** An older world waits longer before it reports the same kind of event again. */
export const quietTicks = (age: number): number => Math.min(10_000, Math.max(1000, age / 6));

/** Call it after the survey's sample is added, and before the families are updated. It records the events in `told`. */
export function findEvents(history: FamilyHistory, survey: Survey): WorldEvent[] {
  const { tick } = survey;
  const quiet = quietTicks(tick - history.firstTick);
  const isNews = (topic: string): boolean => {
    if (topic in history.told && tick - history.told[topic] < quiet) return false;
    history.told[topic] = tick;
    return true;
  };
  const ofFamilies = [...Map.groupBy(survey.families, ({ family }) => family.trade)].flatMap(([trade, families]) =>
    [takeover, fall]
      .flatMap((find) => find({ tick, families, noun: trade ?? survey.noun }) ?? [])
      .filter(({ kind }) => isNews(trade ? `${kind} ${trade}` : kind)),
  );
  const crashed = crash(history, survey);
  return crashed && isNews(crashed.kind) ? [...ofFamilies, crashed] : ofFamilies;
}
