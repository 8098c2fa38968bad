// What a survey finds that is worth a line in the diary.
import { formatCount } from '../../../core/numbers.ts';
import type { EventKind, WorldEvent } from '../../../core/story.ts';
import { formatShare } from '../../../core/words.ts';
import type { Family, High, Saga } from './saga.ts';
import type { Tally } from './tally.ts';

export const BOTS_EVENTS: readonly EventKind[] = [
  { name: 'hunters', label: 'The first hunters' },
  { name: 'scavengers', label: 'The first scavengers' },
  { name: 'organs', label: 'The first working organs' },
  { name: 'wanderers', label: 'The first wanderers' },
  { name: 'takeover', label: 'A takeover' },
  { name: 'crash', label: 'A crash' },
  { name: 'fall', label: 'The end of a great family' },
];

export interface Finding {
  readonly family: Family;
  readonly counts: Tally;
  /** With its descendants. */
  readonly clade: High;
  workingOrgans(): number;
}

/** A habit is a family's once more than half of its bots have it, and this many. */
const FEWEST_WITH_HABIT = 20;
const TAKEOVER_FROM = 0.25;
const TAKEOVER_TO = 2 / 3;
const GREAT_SHARE = 0.25;
const CRASH_TICKS = 500;
const CRASH_TO = 0.5;
const FEWEST_TO_CRASH = 50;

const hasHabit = (count: number, { members }: Tally): boolean => count >= FEWEST_WITH_HABIT && 2 * count > members;

const FIRSTS: Readonly<Record<string, { count(finding: Finding): number; what: string; how: string }>> = {
  hunters: {
    count: ({ counts }) => counts.hunters,
    what: 'to live by biting',
    how: 'get most of their energy from other bots',
  },
  scavengers: {
    count: ({ counts }) => counts.scavengers,
    what: 'to live on food',
    how: 'get most of their energy from what lies about',
  },
  organs: {
    count: ({ counts, workingOrgans }) => (hasHabit(counts.organBearers, counts) ? workingOrgans() : 0),
    what: 'with working organs',
    how: 'have one',
  },
  wanderers: { count: ({ counts }) => counts.wanderers, what: 'to wander', how: 'moved in this tick' },
};

export const KINDS_OF_FIRSTS: readonly string[] = Object.keys(FIRSTS);

function first(kind: string, findings: readonly Finding[]): WorldEvent | undefined {
  const { count, what, how } = FIRSTS[kind];
  for (const finding of findings) {
    const [{ family, counts }, having] = [finding, count(finding)];
    if (!hasHabit(having, counts)) continue;
    const numbers = `${formatCount(having)} of its ${formatCount(counts.members)} bots`;
    return { kind, band: family.id, text: `${family.name} is the first family ${what}: ${numbers} ${how}.` };
  }
  return undefined;
}

function takeover(findings: readonly Finding[]): WorldEvent | undefined {
  const risen = findings.findLast(
    ({ family, clade }) =>
      family.start.share <= TAKEOVER_FROM && family.height.share < TAKEOVER_TO && clade.share >= TAKEOVER_TO,
  );
  if (!risen) return undefined;
  const { id, name, start } = risen.family;
  const rise = `from ${formatShare(start.share)} of the bots to ${formatShare(risen.clade.share)}`;
  const text = `${name} and its offshoots have taken over, ${rise} in ${formatCount(risen.clade.tick - start.tick)} ticks.`;
  return { kind: 'takeover', band: id, text };
}

function fall(findings: readonly Finding[]): WorldEvent | undefined {
  const [fallen] = findings
    .filter(({ family, clade }) => family.lastsOn && clade.members === 0 && family.height.share >= GREAT_SHARE)
    .sort((a, b) => b.family.height.share - a.family.height.share);
  if (!fallen) return undefined;
  const { id, name, height } = fallen.family;
  const glory = `${formatCount(height.members)} bots at tick ${formatCount(height.tick)}, ${formatShare(height.share)} of all`;
  return { kind: 'fall', band: id, text: `The line of ${name} has died out, after numbering ${glory}.` };
}

function crash({ samples }: Saga): WorldEvent | undefined {
  const now = samples[samples.length - 1];
  const recent = samples.filter(({ tick }) => tick >= now.tick - CRASH_TICKS);
  const high = recent.reduce((best, sample) => (sample.population >= best.population ? sample : best));
  if (high.population < FEWEST_TO_CRASH || now.population > high.population * CRASH_TO) return undefined;
  const drop = `from ${formatCount(high.population)} bots to ${formatCount(now.population)}`;
  return { kind: 'crash', text: `The population has crashed, ${drop} in ${formatCount(now.tick - high.tick)} ticks.` };
}

/** An older world waits longer before it tells of the same kind of event again. */
const quietTicks = (age: number): number => Math.min(10_000, Math.max(1000, age / 6));

/** Call it after the sample is added, and before the families are brought up to date. It notes what it has told. */
export function tellNews(saga: Saga, tick: number, findings: readonly Finding[]): WorldEvent[] {
  const firsts = KINDS_OF_FIRSTS.map((kind) => (kind in saga.told ? undefined : first(kind, findings)));
  const events = [...firsts, takeover(findings), fall(findings), crash(saga)]
    .filter((event) => event !== undefined)
    .filter(({ kind }) => !(kind in saga.told) || tick - saga.told[kind] >= quietTicks(tick - saga.firstTick));
  for (const { kind } of events) saga.told[kind] = tick;
  return events;
}
