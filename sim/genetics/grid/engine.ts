import * as z from 'zod/mini';
import { bandOrder } from '../../core/bands.ts';
import { Calendar } from '../../core/changes/calendar.ts';
import type { CellOutcome, Change } from '../../core/changes/messages.ts';
import type { Descent, Genealogy } from '../../core/descent.ts';
import type { WorldEvent, WorldRecord } from '../../core/events.ts';
import type { Layers } from '../../core/layers.ts';
import type { Lists } from '../../core/lists.ts';
import type { Params } from '../../core/params.ts';
import type { Viewport } from '../../core/picture.ts';
import { answerInParts } from '../../core/questions.ts';
import type { Stream } from '../../core/random.ts';
import { isRecord } from '../../core/scene-lists.ts';
import { BandSchedule, evenTasks } from '../../core/schedule.ts';
import { finish } from '../../core/steps.ts';
import type { Strains } from '../../core/strains/strains.ts';
import type { Task } from '../../core/task-board.ts';
import { ThreadPool } from '../../core/thread-pool.ts';
import type {
  Chunks,
  Contents,
  Ending,
  Land,
  PlannedAction,
  Point,
  Selection,
  Stats,
  World,
  WorldKind,
} from '../../core/world.ts';
import { accountAnswers } from '../accounts/answers.ts';
import { noteRanges } from '../accounts/ranges.ts';
import { Chronicle } from '../chronicle/chronicle.ts';
import type { ChronicledWorld } from '../chronicle/subject.ts';
import { descentOf } from '../descent/clades.ts';
import type { FoundingRules } from '../descent/creatures.ts';
import { Families } from '../descent/families.ts';
import type { FamilyHistory } from '../descent/family-history.ts';
import { TreeGenealogy } from '../descent/genealogy.ts';
import { setUserNames } from '../descent/identity.ts';
import type { Tree } from '../descent/tree.ts';
import { guideAnswers } from '../guide/living.ts';
import { planBrush } from './brushes.ts';
import { CENSUS_ARGS, takeCensus } from './census/count.ts';
import type { CensusPlan } from './census/measures.ts';
import { changeCells } from './changes.ts';
import { digestChunks, fingerprint, listContents, type StreamedLists } from './contents.ts';
import { copyGrid, type GridCopy } from './copy.ts';
import { creatureColumns } from './creature-columns.ts';
import { type Describer, Follower, nearestHead, type OwnDetails } from './follower.ts';
import type { GridSetup } from './geometry.ts';
import type { Grid } from './grid.ts';
import { landDigestOf, landOf, planLand } from './land-edit.ts';
import { COUNTER, HEADER, TURNS_JOB, WEATHER_JOB } from './layout.ts';
import type { GridDetails, GridMessages } from './messages.ts';
import { FOR_ORDER } from './rules.ts';
import type { SceneBot, SceneOrgan } from './scene.ts';
import { writeTick } from './settings.ts';
import type { TurnReplay } from './turn-replay.ts';

const DIED_OUT: Ending = { text: 'The bots have died out.' };
const NO_BOTS: Ending = {
  text: 'This world has no bots.',
  remedy: 'To sow some, make a new world with a higher density.',
};

/** A grid with its bots, which are new or from a snapshot. */
export interface FilledGrid<WorldGrid extends Grid> {
  readonly grid: WorldGrid;
  readonly tree: Tree;
  readonly history: FamilyHistory;
}

export interface EngineParts<WorldGrid extends Grid> extends FilledGrid<WorldGrid> {
  /** In place of the usual rules. */
  readonly founding?: FoundingRules;
  readonly subject: ChronicledWorld;
}

/** A world on typed arrays and threads. It must match its reference exactly. */
export abstract class GridEngine<WorldSetup extends GridSetup, WorldGrid extends Grid, Details extends GridDetails>
  implements World<GridMessages<Details>>, Describer<Details>
{
  readonly pool: ThreadPool;
  readonly genealogy: Genealogy;
  readonly layers: Layers;
  readonly strains: Strains;
  readonly calendar: Calendar = new Calendar(this);
  readonly lists: Lists = this.calendar.lists;
  /** Only benchmarks and cut-outs turn this off. It cannot be turned on again. */
  tracksDescent = true;
  abstract readonly organLoss: string;
  readonly grid: WorldGrid;
  readonly follower: Follower<Details>;
  readonly families: Families;
  protected readonly chronicle: Chronicle;
  protected lastEvents: readonly WorldEvent[] = [];
  private readonly weatherTasks: readonly Task[];
  private readonly schedule: BandSchedule;
  private hasNewParams = true;

  constructor(
    readonly kind: WorldKind,
    public setup: WorldSetup,
    readonly threads: number,
    { grid, tree, history, founding, subject }: EngineParts<WorldGrid>,
  ) {
    this.grid = grid;
    this.layers = this.grid.layers;
    this.strains = this.grid.strains;
    this.grid.strains.presentTick = (): number => this.setup.tick;
    this.families = new Families(tree, history, setup.tick, founding);
    this.chronicle = new Chronicle(this.families, subject, setup.tick);
    tree.makeRoom(1);
    this.genealogy = new TreeGenealogy(this.families, creatureColumns(grid));
    this.follower = new Follower(grid, tree, this);
    this.weatherTasks = evenTasks(WEATHER_JOB, setup.height, threads);
    const rowPopulations = new Uint16Array(this.grid.bytes.buffer, HEADER.ROW_POPULATION, setup.height);
    this.schedule = new BandSchedule(TURNS_JOB, rowPopulations, setup.width, threads);
    this.pool = new ThreadPool(this.grid.image, this.grid.kernel, threads);
  }

  /** Writes the parameters of `setup` where the kernel reads them. */
  protected abstract writeParams(): void;
  abstract save(): Chunks;
  abstract paint(view: Viewport, colouring: string, pixels: Int32Array): void;
  abstract replayFor(setup: GridSetup): TurnReplay;
  abstract changeByOthers(bot: SceneBot, change: number): string;
  protected abstract censusPlan(): CensusPlan;
  abstract roleOf(organ: SceneOrgan): string;
  /** What a creature or a piece of food is called. */
  abstract nounAt(cell: number): string;
  abstract ownDetails(head: number): OwnDetails<Details>;

  /** Called as each tick begins, after its counters were cleared. */
  protected startTick(): void {}

  /** Called after each tick. Returns its events. */
  protected *survey(): Generator<void, WorldEvent[]> {
    const { grid, families, setup } = this;
    const events = yield* families.survey(setup);
    if (families.isFoundingTick(setup.tick) && !grid.get(HEADER.SKIPS_ACCOUNTS)) noteRanges(grid, families, setup);
    return [...(yield* this.chronicle.survey(setup.tick, events)), ...events];
  }

  /** Called as each tick ends, after its planned changes. */
  protected endTick(): void {}

  step(): number {
    return finish(this.stepInParts(Number.POSITIVE_INFINITY));
  }

  *stepInParts(cells: number): Generator<void, number> {
    const { grid, setup } = this;
    this.follower.beforeTick();
    grid.strains.takeSample();
    const order = bandOrder(setup, grid.plan.reach, FOR_ORDER);
    if (this.tracksDescent) this.families.tree.makeRoom(this.threads);
    else this.families.tree.stopTracking();
    yield;
    grid.counters.startTick();
    this.startTick();
    writeTick(grid, setup, order, this.hasNewParams);
    this.pool.run(this.weatherTasks);
    const bandsPerPart = Math.ceil((cells * order.bands.length) / (setup.width * setup.height));
    yield* this.pool.runInParts(this.schedule.tasks(order), bandsPerPart);
    this.hasNewParams = false;
    this.setup = { ...setup, tick: setup.tick + 1 };
    if (this.tracksDescent) this.lastEvents = yield* this.survey();
    this.follower.afterTick();
    this.calendar.makeDue();
    this.endTick();
    return grid.counters.take(COUNTER.turns);
  }

  stats(): Stats {
    return this.grid.counters.stats();
  }

  setParams(params: Params): void {
    this.setup = { ...this.setup, params };
    this.hasNewParams = true;
    this.writeParams();
    this.grid.kernel.cutAllToCap();
  }

  plan(action: unknown): PlannedAction {
    const planner = isRecord(action) && 'land' in action ? planLand : planBrush;
    const { text, apply } = planner(this.grid, this.setup, action, this.families.tree);
    return {
      text,
      apply: (): void => {
        const wasEmpty = this.isEmpty;
        if (isRecord(action) && action.beneath) this.calendar.beneathChanges(apply);
        else apply();
        this.families.admitNewcomers(this.setup.tick);
        if (this.isEmpty !== wasEmpty) this.families.history.isEmptiedByHand = this.isEmpty;
      },
    };
  }

  changeCells(change: Change, stream: Stream): CellOutcome {
    const outcome = changeCells(this.grid, this.setup, change, stream);
    this.families.admitNewcomers(this.setup.tick);
    return outcome;
  }

  private get isEmpty(): boolean {
    return this.grid.population === 0;
  }

  ending(): Ending | null {
    if (!this.isEmpty || this.calendar.pending.some(({ release }) => release)) return null;
    const { isEmptiedByHand, samples } = this.families.history;
    return (isEmptiedByHand ?? samples[0].population === 0) ? NO_BOTS : DIED_OUT;
  }

  carryOver(recipe: Contents): Contents {
    const { relief, lakes } = this.setup.params;
    const { ground } = this.layers;
    // A scene without ground would make new land.
    const hasLand = relief > 0 || lakes > 0 || !ground.isOff;
    return {
      ...recipe,
      walls: Array.from(this.contents().walls),
      ...(hasLand && { ground: Array.from(ground.rows(), (row) => Array.from(row)) }),
    };
  }

  landDigest(): string {
    return landDigestOf(this.grid, this.setup);
  }

  land(): Land {
    return landOf(this.grid, this.setup);
  }

  contents(): StreamedLists {
    return listContents(this.grid, this.setup);
  }

  digestChunks(): Chunks {
    return digestChunks(this.grid, this.setup);
  }

  copy(): GridCopy {
    return copyGrid(this.grid, this.families, this.setup, this.threads);
  }

  select(point: Point | null, reach: number): void {
    this.follower.select(point, reach);
  }

  selection(): Selection<Details> | null {
    return this.follower.selection();
  }

  descent(): Descent {
    return descentOf(this.families, this.setup.tick);
  }

  nameFamilies(names: ReadonlyMap<number, string>): void {
    setUserNames(this.families, names);
  }

  /** The head that a click there means, or 0. */
  headNear(point: Point, reach: number): number {
    return nearestHead(this.grid, this.setup, point, reach);
  }

  events(): readonly WorldEvent[] {
    return this.lastEvents;
  }

  records(from: number): readonly WorldRecord[] {
    return this.chronicle.records(from);
  }

  fingerprint(view: Viewport, prints: Int32Array): void {
    fingerprint(this.grid, view, prints);
  }

  query(question: unknown): unknown {
    return finish(this.queryInParts(question));
  }

  queryInParts(question: unknown): Generator<void, unknown> {
    const { grid, families, setup } = this;
    return answerInParts<GridMessages['questions']>(question, {
      turn: { args: z.object({ tick: z.number() }), answer: ({ tick }) => this.follower.turnAt(tick) },
      ...accountAnswers(grid, families, setup),
      ...guideAnswers(this, families),
      followed: { args: z.object({}), answer: () => (grid.followed ? grid.pointOf(grid.followed) : null) },
      strains: {
        args: z.object({ from: z.number() }),
        answer: ({ from }) => ({
          strains: this.strains.list(),
          samples: this.strains.samples().filter(({ tick }) => tick >= from),
        }),
      },
      census: {
        args: CENSUS_ARGS,
        answer: ({ box }) => takeCensus({ grid, families, setup }, this.censusPlan(), box),
      },
    });
  }

  dispose(): void {
    this.pool.dispose();
  }
}
