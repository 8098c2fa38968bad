import * as z from 'zod/mini';
import { ByteWriter } from '../../core/bytes.ts';
import { Calendar } from '../../core/changes/calendar.ts';
import type { Descent } from '../../core/descent.ts';
import { InputError } from '../../core/errors.ts';
import type { WorldEvent } from '../../core/events.ts';
import type { Lists } from '../../core/lists.ts';
import type { Params } from '../../core/params.ts';
import type { Viewport } from '../../core/picture.ts';
import { answerQuestion } from '../../core/questions.ts';
import { mean } from '../../core/sums.ts';
import type { Contents, PlannedAction, Point, Selection, Stats, World, WorldKind } from '../../core/world.ts';
import type { Board, Stone } from './board.ts';
import { paintBoard, paletteOf, type StonePalette } from './colourings.ts';
import type { StoneDetails, StonesMessages } from './messages.ts';
import { checkStoneCount, type StonesParams, type StonesSetup } from './params.ts';
import { type Events, Population } from './population.ts';
import { LearningQuestions } from './questions.ts';
import { preferencesFor, randomStone, sceneStoneOf } from './scene.ts';
import { type LastTick, type Observers, saveStones, writeState } from './snapshot.ts';
import { meanPreferences, SimilarityGauge } from './stats.ts';
import type { Store } from './store.ts';
import { closeUpRecords, detailsOf } from './views.ts';

const POINT = z.strictObject({ x: z.int(), y: z.int() });
const ACTION: z.ZodMiniType<StonesMessages['action']> = z.union([
  z.strictObject({ do: z.enum(['add', 'remove']), at: POINT }),
  z.strictObject({ do: z.literal('move'), at: POINT, to: POINT }),
]);

const named = ({ x, y }: Point): string => `(${x}, ${y})`;

/** The stones world. It must match reference.ts exactly. */
export class StonesEngine implements World<StonesMessages> {
  /** Each wish depends on the moves before it, so the world runs on one thread. */
  readonly threads = 1;
  readonly calendar: Calendar = new Calendar(this);
  readonly lists: Lists = this.calendar.lists;
  private readonly population: Population;
  private readonly board: Board;
  private readonly gauge: SimilarityGauge;
  private readonly questions: LearningQuestions;
  private eventCounts: Events;
  private followed: Stone | null = null;

  constructor(
    readonly kind: WorldKind,
    public setup: StonesSetup,
    private readonly store: Store,
    private readonly observers: Observers,
    stones: readonly Stone[],
    lastTick?: LastTick,
  ) {
    this.population = new Population(setup, store, stones);
    this.board = this.population.board;
    this.gauge = new SimilarityGauge(store);
    this.questions = new LearningQuestions(this.population, observers.archive);
    this.recount();
    this.eventCounts = lastTick?.events ?? { moves: 0, refusals: 0, exchanges: 0 };
    if (lastTick?.met) this.population.met.set(lastTick.met);
  }

  /** In reading order. */
  private get stones(): readonly Stone[] {
    return this.population.stones;
  }

  step(): number {
    const { setup } = this;
    const { ancestry, jams } = this.observers;
    ancestry.foundLinesIfDue(setup.tick, this.stones);
    this.eventCounts = this.population.step(setup);
    this.setup = { ...setup, tick: setup.tick + 1 };
    this.observe();
    jams.note(this.setup.tick, this.eventCounts.exchanges / this.stones.length);
    this.calendar.makeDue();
    return this.eventCounts.moves + this.eventCounts.refusals;
  }

  /** Shows the stones to the observers that sample them: at the start, and after each tick. */
  observe(): this {
    const { tick, params } = this.setup;
    this.observers.ancestry.note(tick, this.stones);
    if (params.view === 'near') this.observers.archive.note(tick, this.population);
    return this;
  }

  stats(): Stats {
    const { stones, eventCounts } = this;
    const { moves, refusals, exchanges } = eventCounts;
    const preferences = meanPreferences(stones);
    return {
      population: stones.length,
      ...eventCounts,
      similarity: this.gauge.measure(stones),
      granted: moves / (moves + refusals || 1),
      // Stones may have been removed by hand since the tick.
      caught: Math.min(1, exchanges / stones.length),
      preference: mean(preferences),
    };
  }

  setParams(params: Params): void {
    const isSwitch = params.exchange !== this.setup.params.exchange;
    this.setup = { ...this.setup, params: params as StonesParams };
    this.board.wraps = this.setup.params.wrap;
    if (isSwitch) for (const stone of this.stones) stone.preferences = preferencesFor(this.setup, stone.cell);
  }

  plan(json: unknown): PlannedAction {
    const { data: action } = ACTION.safeParse(json);
    if (!action) throw new InputError('Stones can be added, moved and removed, and no more.');
    const planned = (text: string, change: () => void): PlannedAction => ({
      text,
      apply: (): void => {
        change();
        this.recount();
      },
    });
    if (action.do === 'add') {
      const cell = this.emptyCell(action.at);
      checkStoneCount(this.setup, this.stones.length + 1);
      return planned(`Added a stone at ${named(action.at)}`, () =>
        this.board.put(this.store.keep({ ...randomStone(this.setup, cell), ...this.observers.ancestry.found() }), cell),
      );
    }
    const stone = this.board.cells[this.cellAt(action.at)];
    if (!stone) throw new InputError(`There is no stone at ${named(action.at)}.`);
    if (action.do === 'move') {
      const cell = this.emptyCell(action.to);
      return planned(`Moved a stone from ${named(action.at)} to ${named(action.to)}`, () =>
        this.board.put(stone, cell),
      );
    }
    checkStoneCount(this.setup, this.stones.length - 1);
    return planned(`Removed the stone at ${named(action.at)}`, () => {
      this.board.cells[stone.cell] = null;
      this.store.release(stone);
      if (this.followed === stone) this.followed = null;
    });
  }

  private cellAt(point: Point): number {
    const { side } = this.board;
    if (Math.min(point.x, point.y) < 0 || Math.max(point.x, point.y) >= side)
      throw new InputError(`${named(point)} is off the board.`);
    return point.y * side + point.x;
  }

  private emptyCell(point: Point): number {
    const cell = this.cellAt(point);
    if (this.board.cells[cell]) throw new InputError(`There is a stone at ${named(point)} already.`);
    return cell;
  }

  /** After the board was set by hand. The parameter follows the count, as it does for a scene with the same stones. */
  private recount(): void {
    this.population.recount();
    this.setup = { ...this.setup, params: { ...this.setup.params, stones: this.stones.length } };
  }

  ending(): null {
    return null;
  }

  contents(): Contents {
    return { stones: this.listed() };
  }

  private *listed(): Generator<unknown> {
    for (const stone of this.stones) yield sceneStoneOf(stone, this.board.side);
  }

  *digestChunks(): Generator<Uint8Array> {
    const out = new ByteWriter();
    for (const stone of this.stones) {
      writeState(out, stone);
      yield out.take();
    }
  }

  save(): Iterable<Uint8Array> {
    return saveStones(this.setup, this.eventCounts, this.observers, this.population);
  }

  paint(view: Viewport, colouring: string, pixels: Int32Array): void {
    paintBoard(this.board, view, this.paletteOf(colouring), pixels);
  }

  paintCloseUp(view: Viewport, colouring: string, pixels: Int32Array): Int32Array {
    const { squares, colourOf } = this.paletteOf(colouring);
    paintBoard(this.board, view, { squares }, pixels);
    return closeUpRecords(this.population, this.setup.params, colourOf);
  }

  private paletteOf(colouring: string): StonePalette {
    return paletteOf(colouring, this.population, this.setup.params, this.observers.ancestry);
  }

  select(point: Point | null, reach: number): void {
    const distance = ({ cell }: Stone): number => {
      const { x, y } = this.board.pointOf(cell);
      return point ? Math.max(Math.abs(x - point.x), Math.abs(y - point.y)) : Number.POSITIVE_INFINITY;
    };
    const nearest = this.stones.reduce((best, stone) => (distance(stone) < distance(best) ? stone : best));
    this.followed = distance(nearest) <= reach ? nearest : null;
  }

  selection(): Selection<StoneDetails> | null {
    const { followed, board } = this;
    return (
      followed && {
        ...board.pointOf(followed.cell),
        alive: true,
        details: detailsOf(followed, this.setup, this.population, this.observers.ancestry),
      }
    );
  }

  descent(): Descent {
    return this.observers.ancestry.descent(this.setup.tick, this.stones);
  }

  events(): readonly WorldEvent[] {
    return [...this.observers.ancestry.events, ...this.observers.jams.events];
  }

  query(question: unknown): unknown {
    const answers = this.questions.answers(this.setup, this.followed);
    return answerQuestion(question, answers);
  }

  dispose(): void {}
}
