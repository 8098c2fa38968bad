// Drawing, stamping, moving and filling by hand.
import * as z from 'zod/mini';
import { InputError } from '../../core/errors.ts';
import { formatCount } from '../../core/numbers.ts';
import { streamOf } from '../../core/random.ts';
import { wholeNumber } from '../../core/scene-lists.ts';
import type { PlannedAction, Point, Size } from '../../core/world.ts';
import { clippedTo, fits, lapsOf, openAxes, partsOf } from './edges.ts';
import type { Grid } from './grid.ts';
import { type Growth, growthFor } from './growth.ts';
import {
  type Box,
  brushBox,
  type LifeAction,
  type LifeMessages,
  MAX_BRUSH,
  MAX_STATES,
  moveText,
  type Orientation,
  stamped,
} from './messages.ts';
import { type LifeSetup, MAX_SIDE } from './params.ts';
import { pastTheLimit } from './patterns/pattern.ts';
import { rleRuns } from './patterns/rle.ts';
import { boxRound, type Runs } from './patterns/runs.ts';
import { cellsText, selectionText, trimmed } from './patterns/write.ts';
import { sow } from './start.ts';

/** What an edit needs of the world. */
export interface Canvas {
  readonly grid: Grid;
  readonly setup: LifeSetup;
  readonly origin: Point;
  grow(growth: Growth): void;
}

type ActionOf<Type> = Extract<LifeAction, { type: Type }>;

function readAction(action: unknown): LifeMessages['action'] {
  const place = wholeNumber(-1e7, 1e7);
  const side = wholeNumber(1, MAX_SIDE);
  const box = { x: place, y: place, width: side, height: side };
  const orientation = { flipped: z.boolean(), turns: wholeNumber(0, 3) };
  const shape = z.union([
    z.object({
      type: z.literal('draw'),
      state: wholeNumber(0, MAX_STATES - 1),
      brush: wholeNumber(1, MAX_BRUSH),
      path: z.array(place).check(z.refine(({ length }) => length > 0 && length % 2 === 0)),
      toggles: z.optional(z.boolean()),
    }),
    z.object({
      type: z.literal('stamp'),
      name: z.string().check(z.maxLength(200)),
      rle: z.string(),
      states: wholeNumber(2, MAX_STATES),
      x: place,
      y: place,
      ...orientation,
    }),
    z.object({ type: z.literal('move'), to: z.object({ x: place, y: place }), ...box, ...orientation }),
    z.object({
      type: z.literal('fill'),
      density: z.number().check(z.gte(0), z.lte(1)),
      salt: wholeNumber(0, 0xffff),
      wraps: z.optional(z.boolean()),
      ...box,
    }),
  ]);
  const result = shape.safeParse(action);
  if (!result.success) throw new InputError('That is no change that a Life world knows.');
  return result.data;
}

const onGrid = <Place extends Point>({ origin }: Canvas, place: Place): Place => ({
  ...place,
  x: place.x + origin.x,
  y: place.y + origin.y,
});

/** An edit within `box`. An open grid grows to hold cells that it adds, and otherwise some of it must be on the grid. */
function planned(canvas: Canvas, box: Box, addsCells: boolean, text: string, write: () => void): PlannedAction {
  const { x, y, width, height } = onGrid(canvas, box);
  const { shape } = canvas.grid;
  const open = openAxes(shape.edges);
  const left = open.x ? Math.max(0, -x) : 0;
  const top = open.y ? Math.max(0, -y) : 0;
  const right = open.x ? Math.max(0, x + width - shape.width) : 0;
  const bottom = open.y ? Math.max(0, y + height - shape.height) : 0;
  const mustGrow = addsCells && left + top + right + bottom > 0;
  const growth = mustGrow ? growthFor(shape, { left, top, right, bottom }) : null;
  if (mustGrow && !growth) throw new InputError(pastTheLimit('That place'));
  const missesAcross = !open.x && (x >= shape.width || x + width <= 0);
  const missesDown = !open.y && (y >= shape.height || y + height <= 0);
  if (missesAcross || missesDown) throw new InputError('That is off the grid.');
  return {
    text,
    apply() {
      if (growth) canvas.grow(growth);
      write();
      canvas.grid.settle();
    },
  };
}

/** The part of a box that is on the grid, counted from the grid's top left. */
const partOnGrid = (canvas: Canvas, box: Box): Box | null => clippedTo(canvas.grid.shape, onGrid(canvas, box));

/** Whether giving a box that state would change nothing. */
function isAll(canvas: Canvas, box: Box, state: number): boolean {
  const { grid } = canvas;
  const part = partOnGrid(canvas, box) ?? { x: 0, y: 0, width: 0, height: 0 };
  const open = openAxes(grid.shape.edges);
  if (state === 0) {
    for (let y = part.y; y < part.y + part.height; y++) {
      if (trimmed(grid, { ...part, y, height: 1 }).width > 0) return false;
    }
    return true;
  }
  if ((open.x && part.width < box.width) || (open.y && part.height < box.height)) return false;
  for (let y = part.y; y < part.y + part.height; y++) {
    for (let x = part.x; x < part.x + part.width; x++) if (grid.get(x, y) !== state) return false;
  }
  return true;
}

function planStroke(canvas: Canvas, action: ActionOf<'draw'>): PlannedAction {
  const { grid } = canvas;
  const { state, brush, path, toggles } = action;
  if (state >= grid.shape.rule.states) throw new InputError(`The rule has no state ${state}.`);
  const dabs = Array.from({ length: path.length / 2 }, (_, index) =>
    brushBox({ x: path[2 * index], y: path[2 * index + 1] }, brush),
  );
  const changesNothing = dabs.every((dab) => isAll(canvas, dab, state));
  if (changesNothing && toggles) return planStroke(canvas, { ...action, state: 0, toggles: false });
  const corners = boxRound((visit) => {
    for (const { x, y } of dabs) visit(x, y, brush, 1);
  }) as Box;
  const text = `${state === 0 ? 'Erased' : 'Drew'} ${dabs.length > 1 ? 'from' : 'at'} (${path[0]}, ${path[1]})`;
  const plan = planned(canvas, { ...corners, height: corners.height + brush - 1 }, state > 0, text, () => {
    for (const dab of dabs) grid.fillWithin(onGrid(canvas, dab), state);
  });
  return { ...plan, changesNothing };
}

/** Where an edge is joined, what passes it comes in at the other. */
function putDown(canvas: Canvas, runs: Runs, size: Size, middle: Point, orientation: Orientation): void {
  const { grid } = canvas;
  const laps = lapsOf(grid.shape);
  runs((x, y, length, state) => {
    const part = onGrid(canvas, stamped({ x, y, width: length, height: 1 }, size, middle, orientation));
    for (const lap of laps) grid.fillWithin({ ...part, x: part.x + lap.x, y: part.y + lap.y }, state);
  });
}

function checkFit(canvas: Canvas, { width, height }: Size): void {
  if (fits(canvas.grid.shape, { width, height })) return;
  throw new InputError(
    `The pattern is ${formatCount(width)} x ${formatCount(height)}, and does not fit this grid. Make the edges open, or open it as a world of its own.`,
  );
}

function planStamp(canvas: Canvas, action: ActionOf<'stamp'>): PlannedAction {
  const runs = rleRuns(action.rle, 0, action.states);
  const cells = boxRound(runs);
  if (!cells) throw new InputError('The pattern has no cells.');
  const size = { width: cells.x + cells.width, height: cells.y + cells.height };
  const box = stamped({ x: 0, y: 0, ...size }, size, action, action);
  checkFit(canvas, box);
  const text = `Stamped ${action.name} at (${action.x}, ${action.y})`;
  return planned(canvas, box, true, text, () => putDown(canvas, runs, size, action, action));
}

/** The parts of a box that are on the grid, also round its joined edges. Like it, they are counted from the origin. */
function boxesOnGrid(canvas: Canvas, whole: Box): Box[] {
  const { grid, origin } = canvas;
  return partsOf(grid.shape, onGrid(canvas, whole)).map(({ box }) => ({
    ...box,
    x: box.x - origin.x,
    y: box.y - origin.y,
  }));
}

function planMove(canvas: Canvas, action: ActionOf<'move'>): PlannedAction {
  const { grid } = canvas;
  const { to } = action;
  const text = moveText(action);
  const runs = rleRuns(selectionText(cellsText(grid, onGrid(canvas, action))), 0, grid.shape.rule.states);
  const inside = boxRound(runs);
  if (!inside) return { text, changesNothing: true, apply() {} };
  const target = stamped(inside, action, to, action);
  checkFit(canvas, target);
  const kept = partOnGrid(canvas, target);
  if (grid.shape.edges === 'dead' && (kept?.width !== target.width || kept.height !== target.height)) {
    throw new InputError('That would push cells off the grid.');
  }
  const lifted = boxesOnGrid(canvas, { ...inside, x: action.x + inside.x, y: action.y + inside.y });
  return planned(canvas, target, true, text, () => {
    for (const box of lifted) grid.fillWithin(onGrid(canvas, box), 0);
    putDown(canvas, runs, action, to, action);
  });
}

function planFill(canvas: Canvas, action: ActionOf<'fill'>): PlannedAction {
  const { grid, setup } = canvas;
  const { x, y, width, height, density, salt, wraps } = action;
  const text = `${density === 0 ? 'Cleared' : 'Filled'} ${width} × ${height} cells at (${x}, ${y})`;
  const boxes = (): Box[] => (wraps ? boxesOnGrid(canvas, action) : [action]);
  const plan = planned(canvas, action, density > 0, text, () => {
    for (const part of boxes().flatMap((box) => partOnGrid(canvas, box) ?? []))
      sow(grid, part, density, streamOf(setup.seed, setup.tick, 1 + salt));
  });
  return { ...plan, changesNothing: density === 0 && boxes().every((box) => isAll(canvas, box, 0)) };
}

export function planEdit(canvas: Canvas, given: unknown): PlannedAction {
  const action = readAction(given);
  if (action.type === 'draw') return planStroke(canvas, action);
  if (action.type === 'move') return planMove(canvas, action);
  return action.type === 'stamp' ? planStamp(canvas, action) : planFill(canvas, action);
}
