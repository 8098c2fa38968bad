// The planned changes to the cells of a grid: kill, release, ground and wall.

import * as z from 'zod/mini';
import { exactPercent } from '../../core/changes/describe.ts';
import {
  type Area,
  CELL_CHANGE_NAMES,
  type CellChanges,
  type CellOutcome,
  type Change,
  type FoundGround,
} from '../../core/changes/messages.ts';
import type { CellChangeForms } from '../../core/changes/read.ts';
import { InputError, knownName } from '../../core/errors.ts';
import { below, draw, happens, oddsOf, type Stream, streamAt } from '../../core/random.ts';
import { entry, numberFrom, refusing, trueOrFalse, wholeNumber } from '../../core/scene-lists.ts';
import { STRAIN_NAME } from '../../core/strains/strains.ts';
import { counted } from '../../core/words.ts';
import type { Size } from '../../core/world.ts';
import { MOST_STRAINS } from '../strains/layout.ts';
import { areaForm, forEachCellIn, placed } from './areas.ts';
import { genomeOf } from './founders.ts';
import type { GridSetup } from './geometry.ts';
import { type Grid, isHead, isWall } from './grid.ts';
import { LAND_LAYERS } from './land.ts';
import * as L from './layout.ts';
import { releaseOn } from './populate.ts';
import { GENES } from './rules.ts';

type GroundChange = CellChanges['ground'];

function checkGround(change: GroundChange): GroundChange {
  if ((change.value === undefined) !== (change.share === undefined)) return change;
  throw new InputError('It needs either a value or a share.');
}

/** `trades` are those that a kill can be narrowed to. */
export function cellChangeForms(size: Size, trades: readonly string[] = []): CellChangeForms {
  const area = z.optional(areaForm(size));
  const trade =
    trades.length > 0
      ? refusing((given: unknown) => knownName('trade', String(given), trades))
      : z.never({ error: ' cannot be given in this world, whose bots have no trades.' });
  return {
    kill: entry({ share: numberFrom(0, 1), trade: z.optional(trade), area }),
    release: entry({
      genome: genomeOf(GENES),
      count: wholeNumber(1, L.MAX_SIDE * L.MAX_SIDE),
      strain: z.optional(STRAIN_NAME),
      area,
    }),
    ground: z.pipe(
      entry({
        value: z.optional(wholeNumber(LAND_LAYERS.ground.min, LAND_LAYERS.ground.max)),
        share: z.optional(numberFrom(0, 1)),
        area,
      }),
      refusing(checkGround),
    ),
    found: entry({ area, ground: z.base64({ error: ' must be text in base64.' }) }),
    wall: entry({ on: z.optional(trueOrFalse()), water: z.optional(trueOrFalse()), area }),
  };
}

interface ChangeContext {
  readonly grid: Grid;
  readonly setup: GridSetup;
  readonly stream: Stream;
}

function cellsIn(
  { grid, setup }: ChangeContext,
  { area }: CellChanges[keyof CellChanges],
  takes: (cell: number) => boolean,
): number[] {
  const cells: number[] = [];
  forEachCellIn(setup, area, ({ x, y }) => takes(grid.cellAt(x, y)) && cells.push(grid.cellAt(x, y)));
  return cells;
}

const groundAfter = ({ value, share = 1 }: GroundChange, before: number): number => value ?? Math.round(before * share);

/** Sets the ground of each cell, and returns how many there are. */
function mapGround(
  { grid, setup }: ChangeContext,
  area: Area | undefined,
  groundOf: (before: number, index: number) => number,
): number {
  const rows = [...grid.layers.ground.rows()];
  let cells = 0;
  forEachCellIn(setup, area, ({ x, y }) => {
    rows[y][x] = groundOf(rows[y][x], cells++);
  });
  return cells;
}

function findGround({ grid, setup }: ChangeContext, area: Area | undefined): FoundGround {
  const rows = [...grid.layers.ground.rows()];
  const values: number[] = [];
  forEachCellIn(setup, area, ({ x, y }) => values.push(rows[y][x]));
  return { ...(area && { area }), ground: Buffer.from(values).toString('base64') };
}

/** Each cell gets back what it lost, so that droughts which overlap leave no trace, whichever ends first. */
function restoreGround(context: ChangeContext, change: GroundChange, { area, ground }: FoundGround): string {
  const { min, max } = LAND_LAYERS.ground;
  const found = Buffer.from(ground, 'base64');
  const cells = mapGround(context, area, (now, index) => {
    const lost = index < found.length ? found[index] - groundAfter(change, found[index]) : 0;
    return Math.max(min, Math.min(max, now + lost));
  });
  return `restored the ground of ${counted(cells, 'cell')}`;
}

/** Each says what it did. */
const EFFECTS: { readonly [Name in keyof CellChanges]: (context: ChangeContext, change: CellChanges[Name]) => string } =
  {
    kill(context, change) {
      const { grid } = context;
      const { share, trade } = change;
      const heads = cellsIn(
        context,
        change,
        (cell) => isHead(grid.bytes[cell]) && (!trade || grid.tradeOf(cell) === trade),
      );
      // Their number takes part, so that the same change twice in one tick does not spare the same bots.
      const stream = streamAt(context.stream, heads.length);
      const killed = heads.filter((_, index) => happens(stream, index, oddsOf(share)));
      for (const head of killed) grid.clearCell(head);
      return `killed ${counted(killed.length, trade ?? 'bot')}`;
    },

    release(context, change) {
      const { grid, setup, stream } = context;
      const cells = cellsIn(context, change, (cell) => grid.bytes[cell] === L.EMPTY);
      const count = Math.min(change.count, cells.length);
      for (let index = 0; index < count; index++) {
        const other = index + below(draw(stream, index), cells.length - index);
        const chosen = cells[other];
        cells[other] = cells[index];
        cells[index] = chosen;
      }
      const strain = change.strain && grid.strains.hasRoomFor(change.strain) ? change.strain : undefined;
      if (count > 0) releaseOn(grid, setup, cells.slice(0, count), change.genome, strain);
      else grid.strains.enlist(strain);
      const text = `released ${counted(count, 'bot')}`;
      if (strain === change.strain) return strain ? `${text} of ${strain}` : text;
      return `${text} with no strain, since a world holds only ${MOST_STRAINS}`;
    },

    ground(context, change) {
      const cells = mapGround(context, change.area, (before) => groundAfter(change, before));
      const what = `the ground of ${counted(cells, 'cell')}`;
      return change.share === undefined
        ? `set ${what} to ${change.value}`
        : `dimmed ${what} to ${exactPercent(change.share)}`;
    },

    wall(context, change) {
      const { grid } = context;
      const { on = true, water = false } = change;
      const kind = on ? (water ? L.WATER : L.WALL) : L.EMPTY;
      const cells = cellsIn(context, change, (cell) => (on ? grid.bytes[cell] !== kind : isWall(grid.bytes[cell])));
      for (const cell of cells) {
        grid.clearCell(cell);
        grid.bytes[cell] = kind;
      }
      return `${on ? (water ? 'flooded' : 'built a wall on') : 'cleared water and walls from'} ${counted(cells.length, 'cell')}`;
    },
  };

function make<Name extends keyof CellChanges>(name: Name, context: ChangeContext, change: CellChanges[Name]): string {
  return EFFECTS[name](context, change);
}

export function changeCells(grid: Grid, setup: GridSetup, change: Change, stream: Stream): CellOutcome {
  const context = { grid, setup, stream: streamAt(stream, 1) };
  if (change.ground && change.found) return { change, text: restoreGround(context, change.ground, change.found) };
  const name = CELL_CHANGE_NAMES.find((each) => change[each]) as keyof CellChanges;
  const given = change[name] as CellChanges[typeof name];
  const effect = given.area ? { ...given, area: placed(given.area, setup, streamAt(stream, 0)) } : given;
  const found = change.lasts === undefined ? undefined : findGround(context, effect.area);
  return { change: { ...change, [name]: effect }, text: make(name, context, effect), found };
}
