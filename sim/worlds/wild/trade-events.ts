// A trade crashes, dies out or comes back. Mutation keeps making single bots of every trade, which mostly starve, so a
// trade counts as living by whether it eats.
import * as z from 'zod/mini';
import type { EventKind, WorldEvent } from '../../core/events.ts';
import { formatCount } from '../../core/numbers.ts';
import { NATURAL } from '../../core/scene-lists.ts';
import type { Stats } from '../../core/world.ts';
import { MUTANT_ORIGIN } from '../../genetics/chronicle/novelties.ts';
import { quietTicks } from '../../genetics/descent/events.ts';
import { SURVEY_TICKS } from '../../genetics/descent/family-history.ts';
import type { Trade } from './traits.ts';

export const TRADE_EVENTS: readonly EventKind[] = [
  { name: 'crash', label: 'A crash of a trade' },
  { name: 'extinction', label: 'The end of a trade' },
  { name: 'arrival', label: 'A trade that arises or comes back' },
];

export const TRADE_NOTES = z.object({
  isLiving: z.boolean(),
  /** Since the last survey. */
  hasFed: z.boolean(),
  /** The surveys in a row at which it was back, while it does not count as living yet. */
  surveysBack: NATURAL,
  /** Its numbers at the latest surveys, oldest first. */
  recent: z.array(NATURAL),
  /** Since it last arose. */
  peak: z.object({ members: NATURAL, tick: NATURAL }),
  /** When the diary last told each. */
  told: z.partialRecord(z.enum(['crash', 'extinction', 'arrival']), NATURAL),
});

type TradeNotes = z.output<typeof TRADE_NOTES>;

export const newTradeNotes = (members: number, tick: number): TradeNotes => ({
  isLiving: members > 0,
  hasFed: false,
  surveysBack: 0,
  recent: [],
  peak: { members, tick },
  told: {},
});

interface Survey {
  readonly tick: number;
  /** The ticks since the world began. */
  readonly age: number;
  readonly stats: Stats;
  /** The birth of the mutant that most of the trade descend from, if there is one. */
  birthOf(trade: Trade): number | null;
}

/** Fewer than this many, or than this share of all bots, may be only mutants. */
const FEWEST_SETTLED = 20;
const LEAST_SETTLED_SHARE = 0.005;
const SURVEYS_TO_SETTLE = 4;
const CRASH_SURVEYS = 10;
const CRASH_TO = 0.25;
const FEWEST_TO_CRASH = 200;
/** A new world booms and crashes as its founders use up the energy that they were given. */
const SETTLING_TICKS = 200;

function extinction(trade: Trade, all: Readonly<Record<Trade, TradeNotes>>, members: number): string {
  const { peak } = all[trade];
  const left = members === 1 ? 'The one that is left has' : `The ${formatCount(members)} that are left have`;
  const isLastAnimal = trade !== 'plant' && all.plant.isLiving && !all.grazer.isLiving && !all.hunter.isLiving;
  return [
    `The ${trade}s have died out, after numbering ${formatCount(peak.members)} at tick ${formatCount(peak.tick)}.`,
    members > 0 && `${left} not fed for ${SURVEY_TICKS} ticks.`,
    isLastAnimal && 'The plants have the world to themselves.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** It is dated to the mutant that began the line, or else to the first survey at which the trade was many. */
function arrival(trade: Trade, { told, surveysBack }: TradeNotes, members: number, survey: Survey): WorldEvent {
  const { tick, age } = survey;
  const since = tick - (surveysBack - 1) * SURVEY_TICKS;
  const born = survey.birthOf(trade) ?? -1;
  const isNewLine = born > (told.extinction ?? tick - age) && born <= since;
  const began = isNewLine ? born : since;
  const text = [
    told.extinction === undefined
      ? `The first ${trade}s have taken hold.`
      : `The ${trade}s are back, ${formatCount(began - told.extinction)} ticks after they died out.`,
    isNewLine && MUTANT_ORIGIN,
    `By tick ${formatCount(tick)} there were ${formatCount(members)}.`,
  ];
  return { kind: 'arrival', text: text.filter(Boolean).join(' '), began };
}

function crash(trade: Trade, { recent }: TradeNotes, members: number): string | undefined {
  const high = Math.max(...recent);
  if (high < FEWEST_TO_CRASH || members > high * CRASH_TO) return undefined;
  const ticks = (recent.length - 1 - recent.lastIndexOf(high)) * SURVEY_TICKS;
  return `The ${trade}s have crashed, from ${formatCount(high)} to ${formatCount(members)} in ${ticks} ticks.`;
}

/** Brings the trade's notes up to date, and returns its event, if it has one. */
export function surveyTrade(
  trade: Trade,
  all: Readonly<Record<Trade, TradeNotes>>,
  survey: Survey,
): WorldEvent | undefined {
  const { tick, age, stats } = survey;
  const notes = all[trade];
  const { hasFed, told } = notes;
  const members = stats[`${trade}s`];
  const isMany = members >= Math.max(FEWEST_SETTLED, stats.population * LEAST_SETTLED_SHARE);
  const isDue = (kind: keyof typeof told): boolean => tick - (told[kind] ?? -Infinity) >= quietTicks(age);
  const tell = (kind: keyof typeof told, text: string): WorldEvent => {
    told[kind] = tick;
    notes.recent = [];
    return { kind, text };
  };
  notes.hasFed = false;
  if (members > notes.peak.members) notes.peak = { members, tick };
  if (age >= SETTLING_TICKS) notes.recent = [...notes.recent.slice(-CRASH_SURVEYS), members];

  if (!notes.isLiving) {
    notes.surveysBack = isMany && hasFed ? notes.surveysBack + 1 : 0;
    if (notes.surveysBack < SURVEYS_TO_SETTLE || !isDue('arrival')) return undefined;
    const { text, began } = arrival(trade, notes, members, survey);
    notes.isLiving = true;
    notes.surveysBack = 0;
    notes.peak = { members, tick };
    return { ...tell('arrival', text), began };
  }
  // A world may begin just before a survey, too soon for anyone to have fed.
  if (members === 0 || (!isMany && !hasFed && age >= SURVEY_TICKS)) {
    notes.isLiving = false;
    return tell('extinction', extinction(trade, all, members));
  }
  const text = isDue('crash') ? crash(trade, notes, members) : undefined;
  return text === undefined ? undefined : tell('crash', text);
}
