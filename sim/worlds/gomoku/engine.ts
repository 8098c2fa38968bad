import { Calendar } from '../../core/changes/calendar.ts';
import type { WorldEvent } from '../../core/events.ts';
import type { Lists } from '../../core/lists.ts';
import type { Params } from '../../core/params.ts';
import type { Look, Viewport } from '../../core/picture.ts';
import { answerQuestion } from '../../core/questions.ts';
import type { Contents, NextMove, PlannedAction, Stats, World, WorldKind } from '../../core/world.ts';
import { Arena, type Fixture } from './arena.ts';
import { breed } from './breeding.ts';
import { Referee, tableFor } from './game.ts';
import { cellName, type GomokuMessages } from './messages.ts';
import { BARE_WOOD, BoardPainter, HEAT } from './painter.ts';
import type { GomokuParams, GomokuSetup } from './params.ts';
import { answersOf, heatOf, matchOf } from './questions.ts';
import { outcomeOf, pointOf } from './rules.ts';
import { contentsOf } from './scene.ts';
import { type State, saveState, stateBytes } from './snapshot.ts';
import { eventsOf, statsOf } from './stats.ts';
import { tallyWith } from './tally.ts';
import { championOf, fixturesOf, havePlayed, playTournament } from './tournament.ts';
import { measuringFixtures, shareAgainstClassic } from './yardstick.ts';

/** At tick n it holds generation n, with the results of its games. The first is the random tables themselves. */
export class GomokuEngine implements World<GomokuMessages> {
  readonly calendar: Calendar = new Calendar(this);
  readonly lists: Lists = this.calendar.lists;
  private readonly arena: Arena;
  private readonly referee: Referee;
  private readonly measuring: readonly Fixture[];
  private championScore = 0;
  private lastEvents: readonly WorldEvent[] = [];

  constructor(
    readonly kind: WorldKind,
    public setup: GomokuSetup,
    private state: State,
    readonly threads: number,
  ) {
    this.arena = new Arena(setup.width, threads);
    this.referee = new Referee(this.arena, setup.seed);
    this.measuring = measuringFixtures(setup.seed, setup.width);
    this.measure();
  }

  step(): number {
    const { players, record } = this.state;
    this.setup = { ...this.setup, tick: this.setup.tick + 1 };
    const tables = havePlayed(players) ? breed(this.setup, players) : players.map(({ table }) => table);
    const fixtures = fixturesOf(this.setup);
    this.state = { ...this.state, players: playTournament(this.arena, tables, fixtures) };
    this.measure();
    this.lastEvents = eventsOf(this.setup.tick, this.championScore, record);
    this.calendar.makeDue();
    return fixtures.length + this.measuring.length;
  }

  private measure(): void {
    const champion = championOf(this.state.players);
    this.championScore = champion ? shareAgainstClassic(this.arena, champion.table, this.measuring) : 0;
    this.state = { ...this.state, record: Math.max(this.state.record, this.championScore) };
  }

  stats(): Stats {
    const { players } = this.state;
    return statsOf(players.length, this.championScore, championOf(players)?.table);
  }

  events(): readonly WorldEvent[] {
    return this.lastEvents;
  }

  setParams(params: Params): void {
    this.setup = { ...this.setup, params: params as GomokuParams };
  }

  plan(action: unknown): PlannedAction {
    const { game, text, isNew } = this.referee.after(this.state.game, action);
    return {
      text,
      apply: (): void => {
        const { tally, game: last } = this.state;
        this.state = { ...this.state, game, tally: isNew ? tallyWith(tally, last, this.arena.side) : tally };
      },
    };
  }

  query(question: unknown): unknown {
    const answers = answersOf(this.arena, this.referee, this.setup, this.state);
    return answerQuestion(question, answers);
  }

  nextMove(): NextMove {
    const { moves } = this.state.game;
    const { side } = this.arena;
    const winner = outcomeOf(moves, side)?.winner;
    if (winner) {
      return {
        json: { winner },
        text: `The game is over: ${winner === 'draw' ? 'it is a draw' : `${winner} has won`}.`,
      };
    }
    const cell = this.referee.reply('classic', moves);
    const point = pointOf(cell, side);
    return { json: point, text: `The classic player takes x ${point.x}, y ${point.y} (${cellName(cell, side)}).` };
  }

  ending(): null {
    return null;
  }

  contents(): Contents {
    return contentsOf(this.setup.width, this.state.players, this.state.game);
  }

  digestChunks(): Uint8Array[] {
    return [stateBytes(this.state)];
  }

  save(): Uint8Array[] {
    return [saveState(this.state)];
  }

  paint(view: Viewport, colouring: string, pixels: Int32Array): void {
    this.painter(colouring).paint(view, 1, pixels);
  }

  draw(view: Viewport, { colouring, scale }: Look, pixels: Int32Array): void {
    this.painter(colouring).paint(view, scale, pixels);
  }

  paintCloseUp(_view: Viewport, _colouring: string, pixels: Int32Array): Int32Array {
    pixels.fill(BARE_WOOD);
    return Int32Array.from(this.shownMoves());
  }

  private painter(colouring: string): BoardPainter {
    const { arena } = this;
    const moves = this.shownMoves();
    return new BoardPainter(arena.side, moves, colouring === HEAT ? heatOf(arena, tableFor('classic'), moves) : []);
  }

  /** The person's game once it has a move, and until then the champion's first. */
  private shownMoves(): readonly number[] {
    const { game, players } = this.state;
    if (game.moves.length > 0) return game.moves;
    return matchOf(this.arena, this.setup, players, { index: 0, ofChampion: true })?.moves ?? [];
  }

  select(): void {}

  selection(): null {
    return null;
  }

  dispose(): void {
    this.arena.pool.dispose();
  }
}
