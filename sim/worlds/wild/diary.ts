// The diary's events in the wild. No rule reads any of it, and its notes go into each snapshot as JSON.
import * as z from 'zod/mini';
import type { EventKind, WorldEvent } from '../../core/events.ts';
import { formatCount } from '../../core/numbers.ts';
import { counted, formatShare } from '../../core/words.ts';
import type { Setup } from '../../core/world.ts';
import { FAMILY_EVENTS } from '../../genetics/descent/events.ts';
import type { Families } from '../../genetics/descent/families.ts';
import { SURVEY_TICKS } from '../../genetics/descent/family-history.ts';
import { largestBody } from './bodies.ts';
import { densestWood } from './forest.ts';
import type { WildGrid } from './grid.ts';
import { COUNTER } from './layout.ts';
import { newTradeNotes, surveyTrade, TRADE_EVENTS, TRADE_NOTES } from './trade-events.ts';
import { TRADES } from './traits.ts';

export const WILD_EVENTS: readonly EventKind[] = [
  { name: 'forest', label: 'The first forest' },
  { name: 'thorns', label: 'The first thorns' },
  { name: 'record', label: 'A record body' },
  ...TRADE_EVENTS,
  ...FAMILY_EVENTS,
];

const NOTES = z.object({
  /** The surveys in a row that have found a dense stand of wood, until they make a forest. */
  denseSurveys: z.int().check(z.gte(0)),
  hasThorns: z.boolean(),
  /** The cells of the largest body that was told of, or that the world began with. */
  record: z.int().check(z.gte(0)),
  trades: z.record(z.enum(TRADES), TRADE_NOTES),
});

export type DiaryNotes = z.output<typeof NOTES>;

export const readDiaryNotes = (chunk: Uint8Array): DiaryNotes =>
  NOTES.parse(JSON.parse(new TextDecoder().decode(chunk)));

/** The share of a stand's cells that are wood in a forest. Wood keeps apart, so it seldom reaches 0.4. */
const FOREST_SHARE = 0.25;
/** A forest lasts. Sown shrubs are as dense for a moment, until the grazers come. */
const FOREST_SURVEYS = 8;
/** Of all organs. Mutation alone keeps a few in a thousand. */
const THORN_SHARE = 0.05;
const FEWEST_THORNS = 50;
const SMALLEST_RECORD = 50;
/** A record is told once it is this many times the last that was. */
const RECORD_STEP = 1.5;
/** Finding the bodies is the costly part. */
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
    const diary = new WildDiary(grid, {
      denseSurveys: densestWood(grid, setup).share < FOREST_SHARE ? 0 : FOREST_SURVEYS,
      hasThorns: false,
      record: largestBody(grid).length,
      trades: {
        plant: newTradeNotes(stats.plants, setup.tick),
        grazer: newTradeNotes(stats.grazers, setup.tick),
        hunter: newTradeNotes(stats.hunters, setup.tick),
      },
    });
    diary.thorns();
    return diary;
  }

  save(): Uint8Array {
    return new TextEncoder().encode(JSON.stringify(this.notes));
  }

  private forest(setup: Setup): WorldEvent | undefined {
    const { notes } = this;
    if (notes.denseSurveys >= FOREST_SURVEYS) return undefined;
    const { x, y, share } = densestWood(this.grid, setup);
    notes.denseSurveys = share < FOREST_SHARE ? 0 : notes.denseSurveys + 1;
    if (notes.denseSurveys < FOREST_SURVEYS) return undefined;
    const { plants, wood: allWood } = this.grid.counters.stats();
    const stand = `wood covers ${formatShare(share)} of the ground around ${x}, ${y}`;
    return {
      kind: 'forest',
      text: `The first forest has taken hold: ${stand}. In all, ${formatShare(allWood / plants)} of the plants are wood.`,
    };
  }

  private thorns(): WorldEvent | undefined {
    const { leaves, spikes, muscles } = this.grid.counters.stats();
    const share = spikes / (leaves + spikes + muscles);
    if (this.notes.hasThorns || spikes < FEWEST_THORNS || share < THORN_SHARE) return undefined;
    this.notes.hasThorns = true;
    const numbers = `there are ${formatCount(spikes)} spikes, ${formatShare(share)} of all organs`;
    return { kind: 'thorns', text: `The first thorns have spread: ${numbers}. Grazers cannot eat or trample them.` };
  }

  private record(families: Families): WorldEvent | undefined {
    const { grid, notes } = this;
    const body = largestBody(grid);
    if (body.length < Math.max(SMALLEST_RECORD, notes.record * RECORD_STEP)) return undefined;
    notes.record = body.length;
    const { x, y } = grid.pointOf(body[0]);
    const family = families.familyOf(grid.genotypeOf(body[0]));
    const tree = `A tree ${family ? `of the family ${family.name} ` : ''}at ${x}, ${y}`;
    const text = `${tree} has grown to a record ${counted(body.length, 'cell')}.`;
    return { kind: 'record', text, ...(family && { clade: family.id }) };
  }

  /** Call it after each tick. Returns the tick's events. */
  survey(setup: Setup, families: Families): WorldEvent[] {
    const { grid, notes } = this;
    const { tick } = setup;
    for (const trade of TRADES) notes.trades[trade].hasFed ||= grid.counters.sum(MEALS[trade]) > 0;
    if (tick % SURVEY_TICKS !== 0) return [];
    const stats = grid.counters.stats();
    const age = tick - families.history.firstTick;
    return [
      ...TRADES.map((trade) => surveyTrade(trade, notes.trades, { tick, age, stats })),
      this.forest(setup),
      this.thorns(),
      tick % RECORD_TICKS === 0 ? this.record(families) : undefined,
    ].filter((event) => event !== undefined);
  }
}
