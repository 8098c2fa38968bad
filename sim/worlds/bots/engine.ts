import type { Params } from '../../core/params.ts';
import type { Viewport } from '../../core/picture.ts';
import { ThreadPool } from '../../core/thread-pool.ts';
import type { Contents, PlannedAction, Point, Selection, Stats, World, WorldKind } from '../../core/world.ts';
import { planBrush } from './brushes.ts';
import { digestChunks, listContents } from './contents.ts';
import { Follower } from './follower.ts';
import type { BotsSetup } from './geometry.ts';
import { Grid } from './grid.ts';
import { POPULATION, TURNS } from './layout.ts';
import { paint, paintCloseUp } from './painter.ts';
import type { BotsParams } from './params.ts';
import { Schedule } from './schedule.ts';
import { writeParams, writeTick } from './settings.ts';
import { saveGrid } from './snapshot.ts';
import { BOTS_STATS } from './stats.ts';
import { turnOrder } from './turn-order.ts';

/** The bots world on typed arrays and threads. It must match reference.ts exactly. */
export class BotsEngine implements World {
  readonly pool: ThreadPool;
  private readonly grid: Grid;
  private readonly follower: Follower;
  private readonly schedule: Schedule;
  private hasNewParams = true;

  constructor(
    readonly kind: WorldKind,
    public setup: BotsSetup,
    readonly threads: number,
    fill: (grid: Grid) => void,
  ) {
    this.grid = new Grid(setup, threads);
    writeParams(this.grid, setup);
    fill(this.grid);
    this.follower = new Follower(this.grid);
    this.schedule = new Schedule(this.grid, setup.width, setup.height, threads);
    this.pool = new ThreadPool(this.grid.image, this.grid.kernel, threads);
  }

  step(): number {
    const { grid, setup } = this;
    this.follower.beforeTick(setup);
    const order = turnOrder(setup.seed, setup.tick, setup.height);
    grid.clearEvents();
    writeTick(grid, setup, order, this.hasNewParams);
    this.pool.run(this.schedule.weatherTasks);
    this.pool.run(this.schedule.turnTasks(order));
    this.hasNewParams = false;
    this.setup = { ...setup, tick: setup.tick + 1 };
    return grid.counter(TURNS);
  }

  stats(): Stats {
    const stats: Record<string, number> = {};
    for (const [index, { name }] of BOTS_STATS.entries()) stats[name] = this.grid.counter(index);
    return stats;
  }

  setParams(params: Params): void {
    this.setup = { ...this.setup, params: params as BotsParams };
    this.hasNewParams = true;
    writeParams(this.grid, this.setup);
    this.grid.kernel.cutAllToCap();
  }

  plan(action: unknown): PlannedAction {
    return planBrush(this.grid, this.setup, action);
  }

  ending(): string | null {
    return this.grid.counter(POPULATION) === 0 ? 'The bots have died out.' : null;
  }

  contents(): Contents {
    return listContents(this.grid, this.setup);
  }

  digestChunks(): Iterable<Uint8Array> {
    return digestChunks(this.grid, this.setup);
  }

  save(): Iterable<Uint8Array> {
    return saveGrid(this.grid, this.setup);
  }

  paint(view: Viewport, colouring: string, pixels: Int32Array): void {
    paint(this.grid, this.setup, view, colouring, pixels);
  }

  paintCloseUp(view: Viewport, colouring: string, pixels: Int32Array): Int32Array {
    return paintCloseUp(this.grid, this.setup, view, colouring, pixels);
  }

  select(point: Point | null, reach: number): void {
    this.follower.select(this.setup, point, reach);
  }

  selection(): Selection | null {
    return this.follower.selection(this.setup);
  }

  query(question: unknown): unknown {
    return this.follower.query(this.setup, question);
  }

  dispose(): void {
    this.pool.dispose();
  }
}
