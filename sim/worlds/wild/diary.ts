// The diary's events in the wild. No rule reads any of it, and its notes go into each snapshot as JSON.
import * as z from 'zod/mini';
import { ERA, type EventKind, type WorldEvent } from '../../core/events.ts';
import { formatCount } from '../../core/numbers.ts';
import { NATURAL } from '../../core/scene-lists.ts';
import { finish } from '../../core/steps.ts';
import { counted, formatShare } from '../../core/words.ts';
import type { Setup } from '../../core/world.ts';
import type { Chronicle } from '../../genetics/chronicle/chronicle.ts';
import { FALL, TAKEOVER } from '../../genetics/descent/events.ts';
import type { Families } from '../../genetics/descent/families.ts';
import { SURVEY_TICKS } from '../../genetics/descent/family-history.ts';
import { largestBody } from './bodies.ts';
import { NOVELTY_EVENTS } from './chronicle.ts';
import { densestWood } from './forest.ts';
import type { WildGrid } from './grid.ts';
import { COUNTER } from './layout.ts';
import { newTradeNotes, surveyTrade, TRADE_EVENTS, TRADE_NOTES } from './trade-events.ts';
import { TRADES, type Trade } from './traits.ts';

export const WILD_EVENTS: readonly EventKind[] = [
  ...NOVELTY_EVENTS,
  { name: 'forest', label: 'The first forest' },
  { name: 'record', label: 'A record body' },
  ...TRADE_EVENTS,
  TAKEOVER,
  FALL,
  ERA,
];

const NOTES = z.object({
  /** The surveys in a row that have found a dense stand of wood, until they make a forest. */
  denseSurveys: NATURAL,
  /** The cells of the largest body that was told of, or that the world began with. */
  record: NATURAL,
  trades: z.record(z.enum(TRADES), TRADE_NOTES),
});

export type DiaryNotes = z.output<typeof NOTES>;

export const readDiaryNotes = (chunk: Uint8Array): DiaryNotes =>
  NOTES.parse(JSON.parse(new TextDecoder().decode(chunk)));

/** The share of a stand's cells that are wood in a forest. Wood keeps apart, so it seldom reaches 0.4. */
const FOREST_SHARE = 0.25;
/** A forest lasts. Sown shrubs are as dense for a moment, until the grazers come. */
const FOREST_SURVEYS = 8;
const SMALLEST_RECORD = 50;
/** A record is told once it is this many times the last that was. */
const RECORD_STEP = 1.5;
/** A young world is looked at more often, and its trees would break a record each time. */
const RECORD_TICKS = 5 * SURVEY_TICKS;

const MEALS = { plant: COUNTER.energyFromSun, grazer: COUNTER.energyFromGrazing, hunter: COUNTER.energyFromHunting };

export class WildDiary {
  constructor(
    private readonly grid: WildGrid,
    private readonly notes: DiaryNotes,
  ) {}

  /** For a grid that has just been filled. What it starts with is no news. */
  static begin(grid: WildGrid, setup: Setup): WildDiary {
    const stats = grid.counters.stats();
    return new WildDiary(grid, {
      denseSurveys: finish(densestWood(grid, setup)).share < FOREST_SHARE ? 0 : FOREST_SURVEYS,
      record: largestBody(grid).length,
      trades: {
        plant: newTradeNotes(stats.plants, setup.tick),
        grazer: newTradeNotes(stats.grazers, setup.tick),
        hunter: newTradeNotes(stats.hunters, setup.tick),
      },
    });
  }

  save(): Uint8Array {
    return new TextEncoder().encode(JSON.stringify(this.notes));
  }

  private *forest(setup: Setup): Generator<void, WorldEvent | undefined> {
    const { notes } = this;
    if (notes.denseSurveys >= FOREST_SURVEYS) return undefined;
    const { x, y, share } = yield* densestWood(this.grid, setup);
    notes.denseSurveys = share < FOREST_SHARE ? 0 : notes.denseSurveys + 1;
    if (notes.denseSurveys < FOREST_SURVEYS) return undefined;
    const stand = `wood covered ${formatShare(share)} of the ground around ${x}, ${y}`;
    return {
      kind: 'forest',
      text: `The first forest has taken hold. By tick ${formatCount(setup.tick)}, ${stand}.`,
      began: setup.tick - (FOREST_SURVEYS - 1) * SURVEY_TICKS,
    };
  }

  private record(tick: number, families: Families, chronicle: Chronicle): WorldEvent | undefined {
    const body = tick % RECORD_TICKS === 0 && chronicle.holderAt('body', tick);
    if (!body || body.value < Math.max(SMALLEST_RECORD, this.notes.record * RECORD_STEP)) return undefined;
    this.notes.record = body.value;
    const family = families.history.families.find(({ id }) => id === body.family);
    const tree = `A tree ${family ? `of the family ${family.name} ` : ''}has grown to a record ${counted(body.value, 'cell')}`;
    return {
      kind: 'record',
      text: `${tree}. Its root is at ${body.x}, ${body.y}.`,
      ...(family && { clade: family.id }),
    };
  }

  /** Call it after each tick. Returns the tick's events. */
  *survey(setup: Setup, families: Families, chronicle: Chronicle): Generator<void, WorldEvent[]> {
    const { grid, notes } = this;
    const { tick } = setup;
    for (const trade of TRADES) notes.trades[trade].hasFed ||= grid.counters.sum(MEALS[trade]) > 0;
    if (tick % SURVEY_TICKS !== 0) return [];
    const stats = grid.counters.stats();
    const age = tick - families.history.firstTick;
    const birthOf = (trade: Trade): number | null =>
      chronicle.birthOfLine((head) => grid.tradeOf(head) === trade, tick);
    return [
      ...TRADES.map((trade) => surveyTrade(trade, notes.trades, { tick, age, stats, birthOf })),
      yield* this.forest(setup),
      this.record(tick, families, chronicle),
    ].filter((event) => event !== undefined);
  }
}
