import * as z from 'zod/mini';
import { ByteWriter } from '../../core/bytes.ts';
import { Calendar } from '../../core/changes/calendar.ts';
import type { Descent } from '../../core/descent.ts';
import { InputError } from '../../core/errors.ts';
import type { WorldEvent } from '../../core/events.ts';
import type { Lists } from '../../core/lists.ts';
import type { Params } from '../../core/params.ts';
import type { Viewport } from '../../core/picture.ts';
import type { Contents, PlannedAction, Point, Selection, Stats, World, WorldKind } from '../../core/world.ts';
import type { Ancestry } from './ancestry.ts';
import { Board, type Stone } from './board.ts';
import { matrixGuard, type Neighbour, WISH_X, WISH_Y } from './guard.ts';
import { Heredity, type Receiver } from './heredity.ts';
import { Records, type StoneDetails, type StonesMessages } from './messages.ts';
import { Network } from './network.ts';
import { checkStoneCount, type StonesParams, type StonesSetup } from './params.ts';
import { preferencesFor, randomStone, sceneStoneOf } from './scene.ts';
import { type Events, saveStones, writeState } from './snapshot.ts';
import { SimilarityGauge } from './stats.ts';
import type { Store } from './store.ts';
import { closeUpRecords, detailsOf, paintBoard } from './views.ts';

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
  private readonly board: Board;
  private readonly network: Network;
  private readonly heredity: Heredity;
  private readonly gauge: SimilarityGauge;
  private followed: Stone | null = null;
  // The last tick as the window plays it out.
  private wishes: number[] = [];
  private receivers: Receiver[] = [];

  constructor(
    readonly kind: WorldKind,
    public setup: StonesSetup,
    private readonly store: Store,
    private readonly ancestry: Ancestry,
    /** In reading order. */
    private stones: readonly Stone[],
    private eventCounts: Events = { moves: 0, refusals: 0, exchanges: 0 },
  ) {
    this.board = new Board(setup.width);
    this.network = new Network(setup, store);
    this.gauge = new SimilarityGauge(store);
    this.heredity = new Heredity(setup, store);
    for (const stone of stones) this.board.put(stone, stone.cell);
    this.recount();
  }

  step(): number {
    const { setup, board } = this;
    const { moves, refusals } = this.moveAll();
    this.stones = board.stones();
    this.receivers = this.stones
      .map((stone) => ({ stone, donors: board.donorsOf(stone, setup.params) }))
      .filter(({ donors }) => donors.length > 0);
    this.heredity.exchange(setup, this.receivers);
    this.heredity.mutate(setup, this.stones);
    this.eventCounts = { moves, refusals, exchanges: this.receivers.length };
    this.setup = { ...setup, tick: setup.tick + 1 };
    this.ancestry.note(this.setup.tick, this.stones);
    this.calendar.makeDue();
    return moves + refusals;
  }

  private moveAll(): Omit<Events, 'exchanges'> {
    const { board, network } = this;
    const { moveOnce, view } = this.setup.params;
    const neighbours: Neighbour[] = [];
    let moves = 0;
    let refusals = 0;
    network.see(this.stones);
    this.wishes = [];
    // With `moveOnce`, stones wish in the order in which they stood at the start of the tick.
    for (const stone of moveOnce ? this.stones : board.cells) {
      if (!stone) continue;
      const { cell } = stone;
      const wish = network.wishOf(stone, view === 'centred');
      const isGranted = matrixGuard(wish, board.lookRound(cell, neighbours)) === 1;
      this.wishes.push(isGranted ? Records.granted : Records.refused, stone.id, cell, wish);
      if (isGranted) {
        board.put(stone, cell + WISH_Y[wish] * board.side + WISH_X[wish]);
        network.seeMove(cell, stone.cell);
        moves++;
      } else {
        refusals++;
      }
    }
    return { moves, refusals };
  }

  stats(): Stats {
    return { population: this.stones.length, ...this.eventCounts, similarity: this.gauge.measure(this.stones) };
  }

  setParams(params: Params): void {
    const isSwitch = params.exchange !== this.setup.params.exchange;
    this.setup = { ...this.setup, params: params as StonesParams };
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
        this.board.put(this.store.keep({ ...randomStone(this.setup, cell), ...this.ancestry.found() }), cell),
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
    this.stones = this.board.stones();
    this.setup = { ...this.setup, params: { ...this.setup.params, stones: this.stones.length } };
    this.wishes = [];
    this.receivers = [];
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
    return saveStones(this.setup, this.eventCounts, this.ancestry, this.stones);
  }

  paint(view: Viewport, colouring: string, pixels: Int32Array): void {
    paintBoard(this.board, view, colouring, pixels);
  }

  paintCloseUp(view: Viewport, colouring: string, pixels: Int32Array): Int32Array {
    paintBoard(this.board, view, null, pixels);
    return closeUpRecords(
      this.stones,
      colouring,
      this.wishes,
      this.setup.params.exchangeFactor > 0 ? this.receivers : [],
    );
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
        details: detailsOf(followed, this.setup, board, this.network),
      }
    );
  }

  descent(): Descent {
    return this.ancestry.descent(this.setup.tick, this.stones);
  }

  events(): readonly WorldEvent[] {
    return this.ancestry.events(this.setup.tick);
  }

  dispose(): void {}
}
