import * as z from 'zod/mini';
import type { Descent, Genealogy } from '../../core/descent.ts';
import type { WorldEvent } from '../../core/events.ts';
import type { Layers } from '../../core/layers.ts';
import type { Params } from '../../core/params.ts';
import type { Viewport } from '../../core/picture.ts';
import { answerQuestion } from '../../core/questions.ts';
import { BandSchedule, evenTasks } from '../../core/schedule.ts';
import type { Task } from '../../core/task-board.ts';
import { ThreadPool } from '../../core/thread-pool.ts';
import type { Contents, Ending, PlannedAction, Point, Selection, Stats, World, WorldKind } from '../../core/world.ts';
import { descentOf } from '../../genetics/descent/clades.ts';
import { Families } from '../../genetics/descent/families.ts';
import type { FamilyHistory } from '../../genetics/descent/family-history.ts';
import { TreeGenealogy } from '../../genetics/descent/genealogy.ts';
import { Tree } from '../../genetics/descent/tree.ts';
import { planBrush } from './brushes.ts';
import { digestChunks, fingerprint, listContents } from './contents.ts';
import { Follower } from './follower.ts';
import type { BotsSetup } from './geometry.ts';
import { Grid } from './grid.ts';
import { BotsHabits } from './habits.ts';
import { COUNTER, HEADER, TURNS_JOB, WEATHER_JOB } from './layout.ts';
import type { BotDetails, BotsMessages } from './messages.ts';
import { closeUpThings, colourer, paint, paintGround } from './painter.ts';
import type { BotsParams } from './params.ts';
import { writeParams, writeTick } from './settings.ts';
import { saveGrid } from './snapshot.ts';
import { turnOrder } from './turn-order.ts';

const DIED_OUT: Ending = { text: 'The bots have died out.' };
const NO_BOTS: Ending = {
  text: 'This world has no bots.',
  remedy: 'To sow some, make a new world with a higher density.',
};

/** The bots world on typed arrays and threads. It must match reference.ts exactly. */
export class BotsEngine implements World<BotsMessages> {
  readonly pool: ThreadPool;
  readonly genealogy: Genealogy;
  readonly layers: Layers;
  /** Only a benchmark turns this off. It cannot be turned on again. */
  tracksDescent = true;
  private readonly grid: Grid;
  private readonly families: Families;
  private lastEvents: readonly WorldEvent[] = [];
  private readonly follower: Follower;
  private readonly weatherTasks: readonly Task[];
  private readonly schedule: BandSchedule;
  private hasNewParams = true;

  constructor(
    readonly kind: WorldKind,
    public setup: BotsSetup,
    readonly threads: number,
    fill: (grid: Grid, tree: Tree) => FamilyHistory,
  ) {
    this.grid = new Grid(setup, threads);
    this.layers = this.grid.layers;
    writeParams(this.grid, setup);
    const tree = new Tree(this.grid, this.grid);
    this.families = new Families(tree, fill(this.grid, tree), new BotsHabits(this.grid, setup));
    tree.makeRoom(1);
    this.genealogy = new TreeGenealogy(this.families);
    this.follower = new Follower(this.grid, tree);
    this.weatherTasks = evenTasks(WEATHER_JOB, setup.height, threads);
    const rowPopulations = new Uint16Array(this.grid.bytes.buffer, HEADER.ROW_POPULATION, setup.height);
    this.schedule = new BandSchedule(TURNS_JOB, rowPopulations, setup.width, threads);
    this.pool = new ThreadPool(this.grid.image, this.grid.kernel, threads);
  }

  step(): number {
    const { grid, setup } = this;
    this.follower.beforeTick(setup);
    const order = turnOrder(setup);
    if (this.tracksDescent) this.families.tree.makeRoom(this.threads);
    else this.families.tree.stopTracking();
    grid.counters.startTick();
    writeTick(grid, setup, order, this.hasNewParams);
    this.pool.run(this.weatherTasks);
    this.pool.run(this.schedule.tasks(order));
    this.hasNewParams = false;
    this.setup = { ...setup, tick: setup.tick + 1 };
    if (this.tracksDescent) this.lastEvents = this.families.survey(this.setup);
    this.follower.afterTick();
    return grid.counters.take(COUNTER.turns);
  }

  stats(): Stats {
    return this.grid.counters.stats();
  }

  setParams(params: Params): void {
    this.setup = { ...this.setup, params: params as BotsParams };
    this.hasNewParams = true;
    writeParams(this.grid, this.setup);
    this.grid.kernel.cutAllToCap();
  }

  plan(action: unknown): PlannedAction {
    const { text, apply } = planBrush(this.grid, this.setup, action);
    return {
      text,
      apply: (): void => {
        const wasEmpty = this.isEmpty;
        apply();
        if (this.isEmpty !== wasEmpty) this.families.history.isEmptiedByHand = this.isEmpty;
      },
    };
  }

  private get isEmpty(): boolean {
    return this.grid.population === 0;
  }

  ending(): Ending | null {
    if (!this.isEmpty) return null;
    const { isEmptiedByHand, samples } = this.families.history;
    return (isEmptiedByHand ?? samples[0].population === 0) ? NO_BOTS : DIED_OUT;
  }

  carryOver(recipe: Contents): Contents {
    return { ...recipe, walls: Array.from(this.contents().walls as Iterable<Point>) };
  }

  contents(): Contents {
    return listContents(this.grid, this.setup);
  }

  digestChunks(): Iterable<Uint8Array> {
    return digestChunks(this.grid, this.setup);
  }

  save(): Iterable<Uint8Array> {
    return saveGrid(this.grid, this.families, this.setup);
  }

  paint(view: Viewport, colouring: string, pixels: Int32Array): void {
    const layer = this.layers[colouring];
    if (layer) layer.paint(view, pixels);
    else paint(this.grid, this.setup, view, colourer(this.grid, this.families, this.setup, colouring), pixels);
  }

  paintCloseUp(view: Viewport, colouring: string, pixels: Int32Array): Int32Array {
    const layer = this.layers[colouring];
    if (layer) layer.paint(view, pixels);
    else paintGround(this.setup, view, pixels);
    return closeUpThings(this.grid, this.setup, view, colourer(this.grid, this.families, this.setup, colouring));
  }

  select(point: Point | null, reach: number): void {
    this.follower.select(this.setup, point, reach);
  }

  selection(): Selection<BotDetails> | null {
    return this.follower.selection(this.setup);
  }

  descent(): Descent {
    return descentOf(this.families, this.setup.tick);
  }

  events(): readonly WorldEvent[] {
    return this.lastEvents;
  }

  fingerprint(view: Viewport, prints: Int32Array): void {
    fingerprint(this.grid, view, prints);
  }

  query(question: unknown): unknown {
    return answerQuestion<BotsMessages['questions']>(
      question,
      { turn: { args: z.object({ tick: z.number() }), answer: ({ tick }) => this.follower.turnAt(tick) } },
      'A bots world can be asked only for a turn of the followed bot.',
    );
  }

  dispose(): void {
    this.pool.dispose();
  }
}
