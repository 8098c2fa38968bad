import { ByteWriter } from '../../core/bytes.ts';
import { Calendar } from '../../core/changes/calendar.ts';
import type { Lists } from '../../core/lists.ts';
import { formatCount } from '../../core/numbers.ts';
import type { Params } from '../../core/params.ts';
import type { Look, Palette, Viewport } from '../../core/picture.ts';
import { answerQuestion } from '../../core/questions.ts';
import { StreamedText } from '../../core/streamed-text.ts';
import type { Task } from '../../core/task-board.ts';
import { ThreadPool } from '../../core/thread-pool.ts';
import type { Contents, PlannedAction, Point, Stats, World, WorldKind } from '../../core/world.ts';
import { coloursOf } from './colours.ts';
import { surfaceOf } from './edges.ts';
import { type Canvas, planEdit } from './edits.ts';
import { addRow, sidesOfRow, usualNewestRow } from './elementary.ts';
import type { Grid, GridShape } from './grid.ts';
import { type Growth, growthFor, overhangAt } from './growth.ts';
import { HEADER } from './layout.ts';
import type { Box, LifeMessages } from './messages.ts';
import { fateOf, paint } from './painter.ts';
import { type LifeParams, type LifeSetup, MAX_SIDE } from './params.ts';
import { cellsText, patternText, wholeOf } from './patterns/write.ts';
import { answersOf, onGrid } from './questions.ts';
import { isElementary, readRule } from './rule.ts';
import { enlarge, reshape, spansOf } from './spans.ts';
import { drawCells } from './styles.ts';
import { tasksFor } from './tasks.ts';

/** With fewer active tiles, one thread finishes before another could be woken. */
const LEAST_TILES_TO_SHARE = 48;
/** Rows are shared out again only rarely, since a band that changes threads loses its cache. */
const TICKS_BETWEEN_SHARINGS = 64;

/** The first number of a snapshot. Files and pictures keep them, so an older layout must stay readable. */
export const SNAPSHOT_LAYOUT = 1;

export const shapeOf = (setup: LifeSetup): GridShape => ({
  ...surfaceOf(setup),
  rule: readRule(setup.params.rule).rule,
});

/** The Life world on planes of bits and threads. It must match reference.ts exactly. */
export class LifeEngine implements World<LifeMessages>, Canvas {
  pool: ThreadPool;
  readonly calendar: Calendar = new Calendar(this);
  readonly lists: Lists = this.calendar.lists;
  private tasks: Task[][] | null = null;

  constructor(
    readonly kind: WorldKind,
    public setup: LifeSetup,
    readonly threads: number,
    readonly grid: Grid,
    /** Under an elementary rule: the row that the next follows from. */
    private newestRow: number,
    public origin: Point = { x: 0, y: 0 },
  ) {
    this.pool = new ThreadPool(grid.image, grid.kernel, threads);
  }

  step(): number {
    const work = this.runRule();
    this.calendar.makeDue();
    return work;
  }

  private runRule(): number {
    const { grid } = this;
    const sides = this.sidesToGrow();
    if (sides !== 0) {
      const growth = growthFor(this.setup, overhangAt(sides));
      if (!growth) throw new Error(this.obstacle() ?? undefined);
      this.grow(growth);
    }
    const { rule, width, height } = grid.shape;
    this.setup = { ...this.setup, tick: this.setup.tick + 1 };
    if (isElementary(rule)) {
      this.newestRow = addRow(grid, rule.wolfram, this.newestRow);
      return width;
    }
    if (this.threads === 1 || grid.read(HEADER.RESTLESS_TILES) < LEAST_TILES_TO_SHARE) {
      grid.kernel.runTask(grid.now, 0, grid.bands);
    } else {
      if (!this.tasks || this.setup.tick % TICKS_BETWEEN_SHARINGS === 0) this.tasks = tasksFor(grid, this.threads);
      this.pool.run(this.tasks[grid.now]);
    }
    grid.flip();
    return width * height;
  }

  private sidesToGrow(): number {
    const { grid } = this;
    if (!isElementary(grid.shape.rule)) return grid.read(HEADER.TOUCHED_SIDES);
    return sidesOfRow(grid, this.newestRow) & grid.read(HEADER.OPEN_SIDES);
  }

  obstacle(): string | null {
    const sides = this.sidesToGrow();
    if (sides === 0 || growthFor(this.setup, overhangAt(sides))) return null;
    return `The pattern has reached the edge of the grid, which is at its size limit of ${formatCount(MAX_SIDE)} cells a side. To go on, erase what is there or choose other edges.`;
  }

  grow({ width, height, shift }: Growth): void {
    this.setup = { ...this.setup, width, height };
    this.origin = { x: this.origin.x + shift.x, y: this.origin.y + shift.y };
    this.newestRow += shift.y;
    enlarge(this.grid, { width, height }, shift);
    this.tasks = null;
  }

  stats(): Stats {
    return { population: this.grid.read(HEADER.POPULATION) };
  }

  setParams(params: Params): void {
    if (!this.hasRows) this.newestRow = usualNewestRow(this.grid, this.setup.tick);
    this.setup = { ...this.setup, params: params as LifeParams };
    const { grid } = this;
    const { kernel } = grid;
    reshape(grid, shapeOf(this.setup), { x: 0, y: 0 });
    if (grid.kernel === kernel) return;
    this.pool.dispose();
    this.pool = new ThreadPool(grid.image, grid.kernel, this.threads);
  }

  plan(action: unknown): PlannedAction {
    return planEdit(this, action);
  }

  query(question: unknown): unknown {
    return answerQuestion(question, answersOf(this));
  }

  patternText(box?: Box): Iterable<string> {
    return patternText(this.grid, box && onGrid(this, box));
  }

  /** An empty grid is not an ending, since the user may draw on it. */
  ending(): null {
    return null;
  }

  private get hasRows(): boolean {
    return isElementary(this.grid.shape.rule);
  }

  contents(): Contents {
    const rle = new StreamedText(cellsText(this.grid, wholeOf(this.grid)));
    return this.hasRows ? { rle, row: this.newestRow } : { rle };
  }

  digestChunks(): Iterable<Uint8Array> {
    return this.chunksAfter([]);
  }

  save(): Iterable<Uint8Array> {
    return this.chunksAfter([SNAPSHOT_LAYOUT, this.origin.x, this.origin.y]);
  }

  private *chunksAfter(numbers: readonly number[]): Generator<Uint8Array> {
    const head = new ByteWriter();
    for (const number of [...numbers, this.hasRows ? this.newestRow : 0]) head.u32(number);
    yield head.take();
    for (const { buffer, byteLength } of spansOf(this.grid)) yield new Uint8Array(buffer, 0, byteLength);
  }

  paint(view: Viewport, colouring: string, pixels: Int32Array, palette?: Palette): void {
    const { grid } = this;
    const { rule } = grid.shape;
    // Under an elementary rule no cell changes, so colouring by fate is the same as colouring by state.
    const indexOf =
      colouring === 'fate' && !isElementary(rule)
        ? (x: number, y: number): number => fateOf(grid, rule, x, y)
        : (x: number, y: number): number => grid.get(x, y);
    paint(grid, view, coloursOf(colouring, rule.states, palette), indexOf, pixels);
  }

  draw(view: Viewport, { colouring, style, scale, palette }: Look, pixels: Int32Array): void {
    const cells = new Int32Array(view.columns * view.rows);
    this.paint(view, colouring, cells, palette);
    drawCells(cells, view.columns, { style, scale, ground: coloursOf(colouring, 2, palette)[0] }, pixels);
  }

  textRows(alive: string = 'O'): string[] {
    const { width, height } = this.setup;
    const characters = ['.', alive, '+'];
    const characterAt = (x: number, y: number): string => characters[Math.min(this.grid.get(x, y), 2)];
    return Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => characterAt(x, y)).join(''),
    );
  }

  /** Cells cannot be followed. */
  select(): void {}

  selection(): null {
    return null;
  }

  dispose(): void {
    this.pool.dispose();
  }
}
