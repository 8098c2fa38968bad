// Drawing, stamping and filling by hand.
import * as z from 'zod/mini';
import { InputError } from '../../core/errors.ts';
import { formatCount } from '../../core/numbers.ts';
import { streamOf } from '../../core/random.ts';
import { wholeNumber } from '../../core/scene-lists.ts';
import type { PlannedAction, Point } from '../../core/world.ts';
import type { Grid } from './grid.ts';
import { type Growth, growthFor } from './growth.ts';
import {
  type Box,
  brushBox,
  clippedTo,
  type LifeAction,
  type LifeMessages,
  MAX_BRUSH,
  MAX_STATES,
  stamped,
} from './messages.ts';
import { type LifeSetup, MAX_SIDE } from './params.ts';
import { pastTheLimit } from './patterns/pattern.ts';
import { rleRuns } from './patterns/rle.ts';
import { boxRound } from './patterns/runs.ts';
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
  const shape = z.union([
    z.object({
      type: z.literal('draw'),
      state: wholeNumber(0, MAX_STATES - 1),
      brush: wholeNumber(1, MAX_BRUSH),
      path: z.array(place).check(z.refine(({ length }) => length > 0 && length % 2 === 0)),
    }),
    z.object({
      type: z.literal('stamp'),
      name: z.string().check(z.maxLength(200)),
      rle: z.string(),
      states: wholeNumber(2, MAX_STATES),
      x: place,
      y: place,
      flipped: z.boolean(),
      turns: wholeNumber(0, 3),
    }),
    z.object({
      type: z.literal('fill'),
      density: z.number().check(z.gte(0), z.lte(1)),
      salt: wholeNumber(0, 0xffff),
      x: place,
      y: place,
      width: side,
      height: side,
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
  const left = Math.max(0, -x);
  const top = Math.max(0, -y);
  const right = Math.max(0, x + width - shape.width);
  const bottom = Math.max(0, y + height - shape.height);
  const mustGrow = addsCells && shape.edges === 'open' && left + top + right + bottom > 0;
  const growth = mustGrow ? growthFor(shape, { left, top, right, bottom }) : null;
  if (mustGrow && !growth) throw new InputError(pastTheLimit('That place'));
  if (!growth && !clippedTo(shape, { x, y, width, height })) throw new InputError('That is off the grid.');
  return {
    text,
    apply() {
      if (growth) canvas.grow(growth);
      write();
      canvas.grid.settle();
    },
  };
}

function planStroke(canvas: Canvas, { state, brush, path }: ActionOf<'draw'>): PlannedAction {
  const { grid } = canvas;
  if (state >= grid.shape.rule.states) throw new InputError(`The rule has no state ${state}.`);
  const dabs = Array.from({ length: path.length / 2 }, (_, index) =>
    brushBox({ x: path[2 * index], y: path[2 * index + 1] }, brush),
  );
  const corners = boxRound((visit) => {
    for (const { x, y } of dabs) visit(x, y, brush, 1);
  }) as Box;
  const { x, y } = onGrid(canvas, { x: path[0], y: path[1] });
  const text = `${state === 0 ? 'Erased' : 'Drew'} ${dabs.length > 1 ? 'from' : 'at'} (${x}, ${y})`;
  return planned(canvas, { ...corners, height: corners.height + brush - 1 }, state > 0, text, () => {
    for (const dab of dabs) grid.fillWithin(onGrid(canvas, dab), state);
  });
}

function planStamp(canvas: Canvas, action: ActionOf<'stamp'>): PlannedAction {
  const { grid } = canvas;
  const runs = rleRuns(action.rle, 0, action.states);
  const cells = boxRound(runs);
  if (!cells) throw new InputError('The pattern has no cells.');
  const size = { width: cells.x + cells.width, height: cells.y + cells.height };
  const box = stamped({ x: 0, y: 0, ...size }, size, action, action);
  const { width, height, edges } = grid.shape;
  if (edges !== 'open' && (box.width > width || box.height > height)) {
    throw new InputError(
      `The pattern is ${formatCount(box.width)} x ${formatCount(box.height)}, and does not fit this grid. Make the edges open, or open it as a world of its own.`,
    );
  }
  // On a torus, what passes one edge comes in at the other.
  const laps = edges === 'wrap' ? [-1, 0, 1] : [0];
  const middle = onGrid(canvas, action);
  return planned(canvas, box, true, `Stamped ${action.name} at (${middle.x}, ${middle.y})`, () =>
    runs((x, y, length, state) => {
      const part = onGrid(canvas, stamped({ x, y, width: length, height: 1 }, size, action, action));
      for (const down of laps) {
        for (const across of laps)
          grid.fillWithin({ ...part, x: part.x + across * width, y: part.y + down * height }, state);
      }
    }),
  );
}

function planFill(canvas: Canvas, action: ActionOf<'fill'>): PlannedAction {
  const { grid, setup } = canvas;
  const { x, y, width, height, density, salt } = onGrid(canvas, action);
  const text = `${density === 0 ? 'Cleared' : 'Filled'} ${width} × ${height} cells at (${x}, ${y})`;
  return planned(canvas, action, density > 0, text, () =>
    sow(
      grid,
      clippedTo(grid.shape, onGrid(canvas, action)) as Box,
      density,
      streamOf(setup.seed, setup.tick, 1 + salt),
    ),
  );
}

export function planEdit(canvas: Canvas, given: unknown): PlannedAction {
  const action = readAction(given);
  if (action.type === 'draw') return planStroke(canvas, action);
  return action.type === 'stamp' ? planStamp(canvas, action) : planFill(canvas, action);
}
