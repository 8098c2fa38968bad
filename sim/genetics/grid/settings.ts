// Writes the parameters, and what changes with each tick, where the kernel reads them.
import type { BandOrder } from '../../core/bands.ts';
import { oddsOf, streamOf } from '../../core/random.ts';
import { geneMask, type InstructionSet } from '../instruction-set.ts';
import { type GridSetup, isDay, seasonOf, sunInRow } from './geometry.ts';
import type { Grid } from './grid.ts';
import * as L from './layout.ts';
import { DIRECTIONS, FOR_MUTATING, FOR_MUTATION, FOR_RAIN } from './rules.ts';

/** A life span as the kernel compares it: the largest u32 where there is no limit. */
export const oldestFor = (lifeSpan: number): number => lifeSpan || 0xffffffff;

/** What the shared kernel works out from the parameters. The world writes the parameters themselves. */
export function writeDerived(
  grid: Grid,
  { params }: GridSetup,
  instructions: InstructionSet,
  capPerOrgan: number,
): void {
  grid.view.setBigUint64(L.HEADER.BOT_JUMPS, ~geneMask(instructions.commands), true);
  grid.set(L.HEADER.RAIN_ODDS, oddsOf(params.foodRain / 1_000_000));
  grid.set(L.HEADER.CAP_PER_ORGAN, capPerOrgan);
  grid.set(L.HEADER.OLDEST, oldestFor(params.maxAge));
  grid.set(L.HEADER.ORGAN_LENGTH, instructions.organs?.length ?? 0);
  for (let crowd = 0; crowd <= DIRECTIONS; crowd++)
    grid.bytes[L.HEADER.UNSHADED + crowd] = Math.max(0, 100 - params.shade * crowd);
}

export function writeStream(grid: Grid, { seed, tick }: GridSetup, address: number, purpose: number): void {
  const { shift, mask } = streamOf(seed, tick, purpose);
  grid.set(address, shift);
  grid.set(address + 4, mask);
}

const STREAMS: readonly (readonly [address: number, purpose: number])[] = [
  [L.HEADER.RAIN_STREAM, FOR_RAIN],
  [L.HEADER.MUTATING_STREAM, FOR_MUTATING],
  [L.HEADER.MUTATION_STREAM, FOR_MUTATION],
];

/** `hasNewParams` is for the first tick under these parameters, when food of any age may be overdue. */
export function writeTick(grid: Grid, setup: GridSetup, order: BandOrder, hasNewParams: boolean): void {
  const { tick, params } = setup;
  grid.set(L.HEADER.TICK, tick);
  grid.set(L.HEADER.ROW_STEP, order.rowStep);
  grid.set(L.HEADER.COLUMN_STEP, order.columnStep);
  for (const [address, purpose] of STREAMS) writeStream(grid, setup, address, purpose);
  grid.set(L.HEADER.ROT_MASK, hasNewParams ? L.FOOD : 0xff);
  grid.set(L.HEADER.ROT_KIND, hasNewParams ? L.FOOD : L.FOOD | ((tick + 1 - params.rotTicks) & L.FOOD_TICK_BITS));
  if (hasNewParams || tick % params.sunPace === 0) {
    for (let x = 0; x < setup.width; x++) grid.bytes[L.HEADER.DAY + x] = Number(isDay(setup, x));
  }
  if (hasNewParams || params.year > 0) {
    const season = seasonOf(setup);
    for (let y = 0; y < setup.height; y++) grid.set(L.HEADER.SUN + y * 4, sunInRow(setup, y) * season);
  }
}
