// The cells of a new world.
import { InputError, quoted, within } from '../../core/errors.ts';
import { readNumber } from '../../core/numbers.ts';
import { draw, type Stream, streamOf } from '../../core/random.ts';
import type { Contents } from '../../core/world.ts';
import { usualNewestRow } from './elementary.ts';
import { bitsWithin, type Grid } from './grid.ts';
import type { LifeSetup } from './params.ts';
import { withPlainLineEnds } from './patterns/pattern.ts';
import { rleRuns } from './patterns/rle.ts';
import type { Box, Runs } from './patterns/runs.ts';
import { isElementary } from './rule.ts';

const DENSITY_DIGITS = 24;

/** 32 cells. Each binary digit of the odds, from the lowest, halves the chance that a cell lives, or that it does not. */
function randomWord(stream: Stream, place: number, odds: number): number {
  if (odds >> DENSITY_DIGITS) return -1;
  let cells = 0;
  for (let digit = odds === 0 ? DENSITY_DIGITS : 31 - Math.clz32(odds & -odds); digit < DENSITY_DIGITS; digit++) {
    const bits = draw(stream, place * DENSITY_DIGITS + digit);
    cells = (odds >> digit) & 1 ? cells | bits : cells & bits;
  }
  return cells;
}

/** Replaces the cells of a box with random ones. `settle` must follow. */
export function sow(grid: Grid, { x, y, width, height }: Box, density: number, stream: Stream): void {
  const odds = Math.round(density * (1 << DENSITY_DIGITS));
  const first = x >> 5;
  const last = (x + width - 1) >> 5;
  for (let row = y; row < y + height; row++) {
    // An empty row that stays empty is not touched, so that the system need not provide its memory.
    if (odds === 0 && grid.nextOccupied(row, first, last + 1) > last) continue;
    grid.fill(x, row, width, 1);
    const start = grid.rowStart(0, row);
    for (let word = first; word <= last; word++) {
      const outside = ~bitsWithin(word, x, width);
      grid.words[start + word] &= randomWord(stream, row * grid.rowWords + word, odds) | outside;
    }
  }
}

function startAtRandom(grid: Grid, { seed, tick, width, height, params }: LifeSetup): void {
  const stream = streamOf(seed, tick, 0);
  const row = Math.min(tick, height - 1);
  if (!isElementary(grid.shape.rule)) sow(grid, { x: 0, y: 0, width, height }, params.density, stream);
  else if (params.firstRow === 'random') sow(grid, { x: 0, y: row, width, height: 1 }, params.density, stream);
  else grid.fill(width >> 1, row, 1, 1);
}

function startFromScene(grid: Grid, rle: unknown): void {
  if (typeof rle !== 'string') throw new InputError(`rle must be text, such as "bo$2bo$3o!", not ${quoted(rle)}.`);
  const { width, height, rule } = grid.shape;
  within('rle', () =>
    rleRuns(
      withPlainLineEnds(rle),
      0,
      rule.states,
    )((x, y, length, state) => {
      if (x + length > width || y >= height) {
        const first = y < height ? Math.max(x, width) : x;
        throw new InputError(`the cell (${first}, ${y}) is off the grid of ${width}x${height}.`);
      }
      grid.fill(x, y, length, state);
    }),
  );
}

/** `runs` come from a pattern or a preset, and what the grid or the rule has no room for is left out. */
export function fillGrid(grid: Grid, setup: LifeSetup, { rle, runs }: Contents): void {
  if (rle !== undefined) startFromScene(grid, rle);
  else if (runs === undefined) startAtRandom(grid, setup);
  else (runs as Runs)((x, y, length, state) => grid.fillWithin({ x, y, width: length, height: 1 }, state));
  grid.settle();
}

export function newestRowOf(grid: Grid, { tick, height }: LifeSetup, { row }: Contents): number {
  if (row === undefined) return usualNewestRow(grid, tick);
  return readNumber('row', row, { min: 0, max: height - 1, whole: true });
}
