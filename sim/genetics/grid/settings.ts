// Writes the parameters, and what changes with each tick, where the kernel reads them.
import type { BandOrder } from '../../core/bands.ts';
import { oddsOf, streamOf } from '../../core/random.ts';
import type { InstructionSet } from '../instruction-set.ts';
import { type GridSetup, isDay, seasonOf, sunInRow } from './geometry.ts';
import { type Grid, ORGAN_DIRECTIONS } from './grid.ts';
import * as L from './layout.ts';
import { DIRECTIONS, FOR_MUTATING, FOR_MUTATION, FOR_RAIN, GENES } from './rules.ts';

/** A life span as the kernel compares it: the largest u32 where there is no limit. */
export const oldestFor = (lifeSpan: number): number => lifeSpan || 0xffffffff;

const fractionOf = (tenThousandths: number): number => Math.ceil((tenThousandths * 2 ** L.FRACTION_BITS) / 10_000);

/** What each world works out from its parameters in its own way. */
interface OwnRules {
  readonly capPerOrgan: number;
  /** The per cent of the light that a head gains. */
  readonly headLight: number;
}

/** What the shared kernel works out from the parameters. The world writes the parameters themselves. */
export function writeDerived(
  grid: Grid,
  { params }: GridSetup,
  instructions: InstructionSet,
  { capPerOrgan, headLight }: OwnRules,
): void {
  for (let gene = 0; gene < GENES; gene++) grid.set(L.HEADER.WALK_STEPS + gene * 4, gene + (1 << L.JUMPS_SHIFT));
  for (const { gene } of instructions.commands) grid.set(L.HEADER.WALK_STEPS + gene * 4, 0);
  grid.set(L.HEADER.RAIN_ODDS, oddsOf(params.foodRain / 1_000_000));
  for (const [organs, { length }] of ORGAN_DIRECTIONS.entries())
    grid.set(L.HEADER.CAPS + organs * 4, params.maxEnergy + length * capPerOrgan);
  grid.set(L.HEADER.OLDEST, oldestFor(params.maxAge));
  grid.set(L.HEADER.ORGAN_LENGTH, instructions.organs?.length ?? 0);
  for (let crowd = 0; crowd <= DIRECTIONS; crowd++) {
    const unshaded = Math.max(0, 100 - params.shade * crowd);
    grid.set(L.HEADER.HEAD_LIGHT + crowd * 4, fractionOf(unshaded * headLight));
    grid.set(L.HEADER.ORGAN_LIGHT + crowd * 4, fractionOf(unshaded * params.organLight));
  }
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
  grid.set(L.HEADER.DUE_HEAD, L.HEAD | ((tick & 1) * L.TURN_BIT));
  grid.set(L.HEADER.NEXT_TURN_BIT, (~tick & 1) * L.TURN_BIT);
  grid.set(L.HEADER.ROW_STEP, order.rowStep);
  grid.set(L.HEADER.COLUMN_STEP, order.columnStep);
  for (const [address, purpose] of STREAMS) writeStream(grid, setup, address, purpose);
  grid.set(L.HEADER.ROT_MASK, hasNewParams ? L.FOOD : 0xff);
  grid.set(L.HEADER.ROT_KIND, hasNewParams ? L.FOOD : L.FOOD | ((tick + 1 - params.rotTicks) & L.FOOD_TICK_BITS));
  if (hasNewParams || tick % params.sunPace === 0) {
    for (let x = 0; x < setup.width; x++) grid.bytes[L.HEADER.DAY + x] = isDay(setup, x) ? 0xff : 0;
  }
  if (hasNewParams || params.year > 0) {
    const season = seasonOf(setup);
    for (let y = 0; y < setup.height; y++) grid.set(L.HEADER.SUN + y * 4, fractionOf(sunInRow(setup, y) * season));
  }
}
